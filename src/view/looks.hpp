// Draws a Look somewhere between the last two ticks.
#pragma once

#include "game/look.hpp"
#include "view/font.hpp"

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend,
               Vec2 stretch = {1, 1});

// `text` in a bubble above the look, or in its place if it has no sprite.
void draw_speech(const Canvas& canvas, const Font& font, const Look& look, std::string_view text);
