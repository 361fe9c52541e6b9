// Draws a Look: one sprite, somewhere between the last two ticks.
#pragma once

#include "game/entity.hpp"
#include "view/font.hpp"

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend,
               Vec2 stretch = {1, 1});
