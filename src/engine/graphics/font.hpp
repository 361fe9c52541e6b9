// The game's font. Each letter comes from the first of these files in assets/ that has it:
//
//   font.ttf        any TrueType font, if you add one. It may also be font.otf or font.ttc.
//   font.png        the pixel font: a grid, 16 cells across, from the space to U+00FF
//   font_extra.png  more of the pixel font: U+0100 to U+017F, and curly quotes, dashes and the like
//
// Only the alpha of the images is used. Their letters are drawn as filled rectangles, because the
// software renderer does that much faster than it scales a texture.
#pragma once

#include <array>

#include "engine/graphics/canvas.hpp"

class TrueType;

// The names that a TrueType font may have in assets/. The first of them that exists is used.
inline constexpr std::array truetype_names{"font.ttf", "font.otf", "font.ttc"};

// Every file that the font may be read from, whether or not it exists.
std::vector<Path> font_files(const Path& assets);

class Font {
 public:
  // Reads the font's files. One that is broken is left out, with a warning in `art.warnings`. Once
  // the font has drawn on a renderer, that renderer must outlive it.
  explicit Font(Art& art);

  // The same with no renderer, for measuring and checking text.
  Font(Path assets, Warnings& warnings);

  // Reads a changed file again, if it is one of the font's. If the file is broken this throws, and
  // leaves the last good pixel font in use.
  void reload(const Path& file);

  // Sizes are in tiles. At a `zoom` of 1, a pixel of the font is as large as a sprite's pixel.
  Tiles width(std::string_view text, float zoom = 1) const;
  Tiles line_height() const;

  // Draws one line of UTF-8 text. A character that the font lacks is drawn as "?". `from` leaves
  // out that fraction of each letter from the top, so that a second colour can cover the lower
  // part.
  void draw(const Canvas& canvas, std::string_view text, Vec2 top_middle, Color color,
            float zoom = 1, float from = 0) const;

  // How many bytes of `text` fit in `widest`. It keeps characters whole, and allows at least one.
  std::size_t fitting(std::string_view text, Tiles widest) const;

  // Breaks `text` at its newlines, between words, and within a word that is wider than `widest`.
  // Japanese and Chinese have no spaces, so they are broken between characters.
  std::vector<std::string> wrap(std::string_view text, Tiles widest) const;

  // Lists the characters in `text` that the font lacks, once each, in the form "ж (U+0436)".
  std::vector<std::string> missing_letters(std::string_view text) const;

 private:
  struct Glyph {
    int width = 0;
    std::vector<PixelRect> rects;

    void add_run(PixelRect run);
  };

  void read_truetype();
  void read_pixel_font();
  void read_extra_letters();
  void add_glyphs(SDL_Surface& sheet, std::u32string_view letters);

  bool has(char32_t letter) const;
  bool is_truetype(char32_t letter) const;
  const Glyph& glyph_of(char32_t letter) const;
  std::u32string drawn_letters(std::string_view text) const;
  float advance(char32_t letter) const;

  Path assets_;
  std::shared_ptr<TrueType> truetype_;  // null if there is none
  std::map<char32_t, Glyph> glyphs_;    // the pixel font
  SDL_Point cell_{};                    // the size of a cell in font.png
};
