// The HUD: coins, deaths, counters, the clock, the level's title, and what entities add.
#pragma once

#include "engine/graphics/page.hpp"
#include "engine/platform/button_labels.hpp"
#include "game/world.hpp"

// Draws the HUD. `hint` is a line of text that shows at the bottom for the first six seconds.
// If `player_is_low`, dialogue goes at the top, so that it does not cover the speakers.
void draw_hud(const Page& page, const World& world, const std::string& hint,
              const ButtonLabels& labels = ButtonLabels::usual(), bool player_is_low = false);

// Draws up to eight lines of text in a card across the page, just below `top`, with a border of
// that colour. Returns the y of the card's bottom edge. If `text` is empty, it only returns `top`.
Dots draw_notice(const Page& page, std::string_view text, Dots top, Color color);

// Returns the map's `title` property, or else its file's name.
std::string title_of(const Level& level);

// Formats a time as "1:02.50".
std::string clock_text(Ticks time);
