// Draws a Look somewhere between the last two ticks.
#pragma once

#include "game/look.hpp"
#include "view/font.hpp"

// Where its feet are drawn, or its top left if it does not stand.
Vec2 anchor_of(const Look& look, float blend);

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend);

// Draws a standing look stretched, or in one flat colour. It goes by way of a texture at the art's
// resolution, so that a stretch gains or loses whole pixels and they all stay square.
class Cel {
 public:
  void draw(const Canvas& canvas, const Art::Sheet& sheet, const Look& look, float blend,
            Vec2 stretch, std::optional<Color> silhouette = {});

 private:
  Sdl<SDL_Texture> texture_;
  int side_ = 0;
};

// `text` in a bubble above the look, or in its place if it has no sprite.
void draw_speech(const Canvas& canvas, const Font& font, const Look& look, std::string_view text);
