#include "view/font.hpp"

#include "core/text.hpp"
#include "view/picture.hpp"

namespace {

constexpr int columns = 16;
constexpr int rows = 14;
constexpr int space_width = 3;

Tiles to_tiles(int pixels) { return static_cast<float>(pixels) * sprite_pixel; }

}  // namespace

// A glyph is as wide as its ink, so a new font needs no table.
Font::Font(Art& art) {
  const Image image{art.assets() / "font.png"};
  texture_ = art.texture(image).texture.get();
  if (texture_ == nullptr) return;
  const auto picture = read_picture(image);
  const int width = picture->w / columns;
  const int height = picture->h / rows;
  for (int index = 0; index < columns * rows; ++index) {
    PixelRect& glyph = glyphs_[index + ' '];
    glyph = {index % columns * width, index / columns * height, index == 0 ? space_width : 0,
             height};
    for (int i = 0; i < width * height; ++i) {
      const Color pixel =
          pixels_of(*picture)[(glyph.y + i / width) * picture->w + glyph.x + i % width];
      if (pixel.a > 0) glyph.width = std::max(glyph.width, i % width + 1);
    }
  }
}

std::vector<PixelRect> Font::glyphs_of(std::string_view text) const {
  std::vector<PixelRect> glyphs;
  for (std::size_t i = 0; i < text.size(); ++i) {
    int code = static_cast<unsigned char>(text[i]);
    if ((code & 0xC0) == 0x80) continue;  // the rest of a UTF-8 character
    if (code >= 0x80) {
      const bool latin = code <= 0xC3 && i + 1 < text.size();
      code = latin ? (code & 3) << 6 | (text[i + 1] & 0x3F) : '?';
    }
    glyphs.push_back(glyphs_[glyphs_[code].width > 0 ? code : '?']);
  }
  return glyphs;
}

Tiles Font::width(std::string_view text, float zoom) const {
  int pixels = 0;
  for (const PixelRect& glyph : glyphs_of(text)) pixels += glyph.width + 1;
  return to_tiles(pixels + pixels % 2) * zoom;  // even, so that its middle is on a pixel
}

Tiles Font::line_height() const { return to_tiles(glyphs_[' '].height); }

void Font::draw(const Canvas& canvas, std::string_view text, Vec2 top_middle, Color color,
                float zoom, float from) const {
  if (texture_ == nullptr) return;
  Vec2 pen = top_middle - Vec2{width(text, zoom) / 2, 0};
  const auto skipped = static_cast<int>(static_cast<float>(glyphs_[' '].height) * from);
  pen.y += to_tiles(skipped) * zoom;
  for (PixelRect glyph : glyphs_of(text)) {
    glyph.y += skipped;
    glyph.height -= skipped;
    const Vec2 size = Vec2{to_tiles(glyph.width), to_tiles(glyph.height)} * zoom;
    canvas.copy(texture_, glyph, {pen, pen + size}, {.tint = color});
    pen.x += to_tiles(glyph.width + 1) * zoom;
  }
}

std::size_t Font::fitting(std::string_view text, Tiles widest) const {
  std::size_t fits = 0;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    if (end < text.size() && (text[end] & 0xC0) == 0x80) continue;
    if (fits > 0 && width(text.substr(0, end)) > widest) break;
    fits = end;
  }
  return fits;
}

std::vector<std::string> Font::wrap(std::string_view text, Tiles widest) const {
  std::vector<std::string> lines;
  for (const std::string_view paragraph : split_lines(text)) {
    lines.emplace_back();
    for (std::string_view word : split_words(paragraph)) {
      if (!lines.back().empty() && width(lines.back() + " ") + width(word) > widest)
        lines.emplace_back();
      while (width(word) > widest && fitting(word, widest) < word.size()) {
        lines.back() = word.substr(0, fitting(word, widest));
        word.remove_prefix(lines.back().size());
        lines.emplace_back();
      }
      lines.back() += fmt::format("{}{}", lines.back().empty() ? "" : " ", word);
    }
  }
  return lines;
}
