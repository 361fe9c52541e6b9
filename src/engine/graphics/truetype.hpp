// A TrueType or OpenType font, read with stb_truetype. Font uses it for assets/font.ttf.
//
// Each letter is rendered at the size that it has in the window, and kept as a texture. That is
// much finer than the pixel font's grid, on which a kanji would be unreadable.
#pragma once

#include "engine/graphics/canvas.hpp"

struct stbtt_fontinfo;

class TrueType {
 public:
  // Reads the file, or the first font in it if it has several. Throws an Error if it is broken.
  explicit TrueType(const Path& file);
  ~TrueType();

  bool has(char32_t letter) const;

  // How far the pen moves on after a letter, in ems. An em is the font's size.
  float advance(char32_t letter) const;

  // Draws a letter with the left end of its baseline at `pen`, and leaves out any part that is
  // above `top`. All three lengths are in tiles. The canvas's renderer must outlive this object.
  void draw(const Canvas& canvas, char32_t letter, Vec2 pen, Tiles em, Color color, Tiles top);

 private:
  struct Rendered {
    Sdl<SDL_Texture> texture;  // null for a letter with no ink, such as a space
    SDL_Rect place{};          // in pixels from the pen
  };

  Rendered render(SDL_Renderer& renderer, char32_t letter, Vec2 pixels_per_em) const;
  const Rendered& find_or_render(SDL_Renderer& renderer, char32_t letter, Vec2 pixels_per_em);

  std::string bytes_;
  std::unique_ptr<stbtt_fontinfo> info_;  // it points into bytes_
  std::map<std::tuple<SDL_Renderer*, char32_t, float, float>, Rendered> cache_;
  int cached_pixels_ = 0;
};
