#include "engine/graphics/font.hpp"

#include <utf8.h>

#include "core/text.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/graphics/truetype.hpp"

namespace {

constexpr int sheet_columns = 16;
constexpr int sheet_rows = 14;
constexpr int extra_sheet_rows = 9;
constexpr std::u32string_view last_extra_row = U"ȘșȚț–—‘’‚“”„•…€−";
constexpr int space_width = 3;

// The size of a TrueType font, and where it sits in its line, in pixels of the pixel font. These
// make its capitals about as tall as the pixel font's, and put both on the same baseline.
constexpr float truetype_em = 10;
constexpr float truetype_baseline = 10;
constexpr int truetype_line_height = 12;

Tiles to_tiles(int pixels) { return static_cast<float>(pixels) * sprite_pixel; }

// Decodes UTF-8. Bytes that are not UTF-8 become U+FFFD.
std::u32string letters_of(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

std::u32string letters_between(char32_t first, char32_t last) {
  std::u32string letters;
  for (char32_t letter = first; letter <= last; ++letter) letters += letter;
  return letters;
}

// True for the letters and punctuation of Japanese and Chinese.
bool is_written_without_spaces(char32_t letter) {
  return (letter >= 0x2E80 && letter <= 0x9FFF) || (letter >= 0xFF00 && letter <= 0xFFEF) ||
         (letter >= 0x20000 && letter <= 0x3FFFF);
}

// True if a line may end between two characters that have no space between them.
bool can_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view never_last = U"([‘“（［「『【〈《";
  constexpr std::u32string_view never_first =
      U")],.:;!?’”…）］」』】〉》、。，．・：；！？ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
  return (is_written_without_spaces(before) || is_written_without_spaces(after)) &&
         std::ranges::count(never_last, before) == 0 && std::ranges::count(never_first, after) == 0;
}

// Splits a word wherever a line may end. An English word stays in one piece.
std::vector<std::string> split_at_breaks(std::string_view word) {
  const std::u32string letters = letters_of(word);
  std::vector<std::string> pieces;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (i == 0 || can_break_between(letters[i - 1], letters[i])) pieces.emplace_back();
    utf8::append(letters[i], pieces.back());
  }
  return pieces;
}

}  // namespace

std::vector<Path> font_files(const Path& assets) {
  std::vector<Path> files{assets / "font.png", assets / "font_extra.png"};
  for (const char* name : truetype_names) files.push_back(assets / name);
  return files;
}

Font::Font(Art& art) : Font(art.assets(), art.warnings) {
  for (const Path& file : font_files(assets_)) art.watch(file);
}

Font::Font(Path assets, Warnings& warnings) : assets_(std::move(assets)) {
  for (const auto read :
       {&Font::read_truetype, &Font::read_pixel_font, &Font::read_extra_letters}) {
    try {
      (this->*read)();
    } catch (const Error& error) {
      warnings.emplace_back(error.what());
    }
  }
}

void Font::reload(const Path& file) {
  if (std::ranges::count(font_files(assets_), file) == 0) return;
  if (file.extension() != ".png") return read_truetype();
  read_pixel_font();
  read_extra_letters();
}

void Font::read_truetype() {
  truetype_.reset();
  for (const char* name : truetype_names) {
    const Path file = assets_ / name;
    if (!truetype_ && file_exists(file)) truetype_ = std::make_shared<TrueType>(file);
  }
}

void Font::read_pixel_font() {
  const Path file = assets_ / "font.png";
  if (truetype_ && !file_exists(file)) return;
  const auto sheet = read_picture({file});
  cell_ = {sheet->w / sheet_columns, sheet->h / sheet_rows};
  glyphs_.clear();
  add_glyphs(*sheet, letters_between(U' ', 0xFF));
  glyphs_[U' '].width = space_width;
  glyphs_[U'\u00A0'].width = space_width;  // the no-break space
}

// If font.png has been replaced by one of another size, these letters would not line up with it, so
// they are left out.
void Font::read_extra_letters() {
  const Path file = assets_ / "font_extra.png";
  if (!file_exists(file)) return;
  const auto sheet = read_picture({file});
  if (sheet->w / sheet_columns != cell_.x || sheet->h / extra_sheet_rows != cell_.y) return;
  add_glyphs(*sheet, letters_between(0x100, 0x17F).append(last_extra_row));
}

// Reads one cell for each of `letters`. An empty cell adds no glyph. Each glyph's width is measured
// from its pixels, so a new font needs no table of widths.
void Font::add_glyphs(SDL_Surface& sheet, std::u32string_view letters) {
  for (int index = 0; index < std::ssize(letters); ++index) {
    for (int y = 0; y < cell_.y; ++y) {
      const auto row = pixels_of(sheet).subspan((index / sheet_columns * cell_.y + y) * sheet.w +
                                                index % sheet_columns * cell_.x);
      for (int x = 0, end = 0; x < cell_.x; x = end + 1) {
        end = x;
        while (end < cell_.x && row[end].a >= 128) ++end;
        if (end > x) glyphs_[letters[index]].add_run({x, y, end - x, 1});
      }
    }
  }
}

// Adds a horizontal run of pixels. If the rectangle just above it lines up, that one grows instead.
void Font::Glyph::add_run(PixelRect run) {
  width = std::max(width, run.x + run.width);
  const auto above = std::ranges::find_if(rects, [&](const PixelRect& rect) {
    return rect.x == run.x && rect.width == run.width && rect.y + rect.height == run.y;
  });
  if (above == rects.end()) {
    rects.push_back(run);
  } else {
    ++above->height;
  }
}

bool Font::has(char32_t letter) const { return glyphs_.contains(letter) || is_truetype(letter); }

bool Font::is_truetype(char32_t letter) const { return truetype_ && truetype_->has(letter); }

const Font::Glyph& Font::glyph_of(char32_t letter) const {
  static const Glyph blank;
  const auto found = glyphs_.find(letter);
  return found == glyphs_.end() ? blank : found->second;
}

// Decodes the text, and puts "?" in place of each character that the font lacks.
std::u32string Font::drawn_letters(std::string_view text) const {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (!has(letter)) letter = U'?';
  }
  return letters;
}

// How far the pen moves on after a letter, in pixels of the pixel font.
float Font::advance(char32_t letter) const {
  if (is_truetype(letter)) return truetype_->advance(letter) * truetype_em;
  return static_cast<float>(glyph_of(letter).width + 1);
}

Tiles Font::width(std::string_view text, float zoom) const {
  float pixels = 0;
  for (const char32_t letter : drawn_letters(text)) pixels += advance(letter);
  return std::ceil(pixels / 2) * 2 * sprite_pixel * zoom;  // even, so that its middle is on a pixel
}

Tiles Font::line_height() const { return to_tiles(truetype_ ? truetype_line_height : cell_.y); }

void Font::draw(const Canvas& canvas, std::string_view text, Vec2 top_middle, Color color,
                float zoom, float from) const {
  const Tiles pixel = sprite_pixel * zoom;
  const auto skipped = static_cast<int>(line_height() / sprite_pixel * from);
  // Accents in a TrueType font can rise above the line, so cut a letter only when asked to.
  const Tiles cut = top_middle.y + (from > 0 ? to_tiles(skipped) : -line_height()) * zoom;
  Vec2 pen = top_middle - Vec2{width(text, zoom) / 2, 0};
  std::vector<Box> boxes;
  for (const char32_t letter : drawn_letters(text)) {
    if (is_truetype(letter)) {
      const Vec2 baseline = pen + Vec2{0, truetype_baseline * pixel};
      truetype_->draw(canvas, letter, baseline, truetype_em * pixel, color, cut);
    } else {
      for (const auto [x, y, wide, high] : glyph_of(letter).rects) {
        const int top = std::max(y, skipped);
        const auto [min, max] = cell_box(x, top, wide, y + high - top);
        boxes.push_back({pen + min * pixel, pen + max * pixel});
      }
    }
    pen.x += advance(letter) * pixel;
  }
  canvas.fill_all(boxes, color);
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
  // Adds a piece to the last line, after `gap`, or starts a new line if it does not fit there.
  const auto add = [&](std::string_view gap, std::string_view piece) {
    if (!lines.back().empty() && width(lines.back() + std::string(gap)) + width(piece) > widest)
      lines.emplace_back();
    while (width(piece) > widest && fitting(piece, widest) < piece.size()) {
      lines.back() = piece.substr(0, fitting(piece, widest));
      piece.remove_prefix(lines.back().size());
      lines.emplace_back();
    }
    lines.back().append(lines.back().empty() ? "" : gap).append(piece);
  };
  for (const std::string_view paragraph : split_lines(text)) {
    lines.emplace_back();
    for (const std::string_view word : split_words(paragraph)) {
      const std::vector<std::string> pieces = split_at_breaks(word);
      for (std::size_t i = 0; i < pieces.size(); ++i) add(i == 0 ? " " : "", pieces[i]);
    }
  }
  return lines;
}

std::vector<std::string> Font::missing_letters(std::string_view text) const {
  std::vector<std::string> names;
  for (const char32_t letter : letters_of(text)) {
    if (has(letter) || letter < U' ') continue;  // line breaks and tabs are not letters
    const std::string name = fmt::format("{} (U+{:04X})", utf8::utf32to8(std::u32string{letter}),
                                         static_cast<std::uint32_t>(letter));
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}
