// Draws what entities put on the HUD: their rows of icons and bars, boss bars and dialogue boxes.
#pragma once

#include "engine/graphics/page.hpp"
#include "engine/platform/button_labels.hpp"
#include "game/world.hpp"

// The rows go down the page from `first_row`, which is the top left corner of the first.
void draw_hud_items(const Page& page, const World& world, Vec2 first_row,
                    const ButtonLabels& labels, bool dialogue_at_top);
