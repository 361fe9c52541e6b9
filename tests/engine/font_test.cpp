#include "engine/graphics/font.hpp"

#include "engine/graphics/offscreen_target.hpp"
#include "engine/graphics/page.hpp"
#include "engine/graphics/picture.hpp"
#include "support/fonts.hpp"

namespace {

using TextLines = std::vector<std::string>;

// An assets folder whose pixel font has letters that take 4 dots each. TrueType letters take 10.
struct FontFolder : Scratch {
  FontFolder() { write_block_font(*this / "font.png", 14, 3, 12); }

  Font font() { return {*this / "", warnings}; }
  float dots(std::string_view text) { return font().width(text) / sprite_pixel; }

  // Draws the text from the top left, at 4 pixels to a dot, and returns where its ink is.
  std::string ink_of(std::string_view text, float from = 0) {
    const Level level{.grid = {0, 0, 2, 1}, .tile_pixels = {64, 64}};
    const OffscreenTarget target(level);
    font().draw(Canvas::whole(target.renderer(), level), text, {font().width(text) / 2, 0},
                colors::gold, 1, from);
    target.save(*this / "drawn.png");
    const auto drawn = read_picture({*this / "drawn.png"});
    Box ink = Box::around({});
    for (int i = 0; i < drawn->w * drawn->h; ++i) {
      if (pixels_of(*drawn)[i].a < 128) continue;
      REQUIRE(pixels_of(*drawn)[i].b == About{colors::gold.b, 2});
      ink = ink.joined(cell_box(i % drawn->w, i / drawn->w));
    }
    return fmt::format("{} x {} at {}, {}", ink.size().x, ink.size().y, ink.min.x, ink.min.y);
  }

  Warnings warnings;
};

}  // namespace

TEST_CASE("a letter is drawn with exactly the ink of its cell, in the colour asked for") {
  Dice dice(5);
  const Scratch scratch;
  const auto sheet = blank_picture(16 * 8, 14 * 8);
  const auto ink_at = [&](int x, int y) -> Color& {
    return pixels_of(*sheet)[y * sheet->w + 8 + x];
  };
  for (int i = 0; i < 64; ++i) ink_at(i % 8, i / 8).a = i == 7 || dice.one_in(2) ? 255 : 0;
  write_png(*sheet, scratch / "font.png");

  const Level level{.grid = {0, 0, 1, 1}};
  const OffscreenTarget target(level);
  Art art(target.renderer(), scratch / "");
  const Font font(art);
  font.draw(Canvas::whole(target.renderer(), level), "!", {font.width("!", 2) / 2, 0}, colors::gold,
            2);
  target.save(scratch / "drawn.png");
  const auto drawn = read_picture({scratch / "drawn.png"});
  for (int i = 0; i < 16 * 16; ++i) {
    REQUIRE((pixels_of(*drawn)[i] == colors::gold) == (ink_at(i % 16 / 2, i / 16 / 2).a > 0));
  }
}

TEST_CASE_FIXTURE(FontFolder, "font_extra.png adds letters, if its cells are like font.png's") {
  const std::string text = "Głębia… ſ Ș −";
  CHECK(font().missing_letters("Głębia, Głębia\n") == TextLines{"ł (U+0142)", "ę (U+0119)"});
  write_block_font(*this / "font_extra.png", 9, 3, 12);
  CHECK(font().missing_letters(text).empty());
  CHECK(font().missing_letters("ƀ🐺") == TextLines{"ƀ (U+0180)", "🐺 (U+1F43A)"});
  write_block_font(*this / "font.png", 14, 8, 8);
  CHECK(font().missing_letters(text).size() == 6);
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(FontFolder, "a TrueType font comes first, and the pixel font fills its gaps") {
  std::string name;
  SUBCASE("ttf") { name = "font.ttf"; }
  SUBCASE("otf") { name = "font.otf"; }
  SUBCASE("ttc") { name = "font.ttc"; }
  write(name, tiny_truetype(U"Aж日𠮷"));
  CHECK(dots("Aж日𠮷") == 40);
  CHECK(dots("AB") == 14);
  CHECK(dots("本") == dots("?"));
  CHECK(font().missing_letters("ABж日本𠮷") == TextLines{"本 (U+672C)"});

  remove(*this / "font.png");
  CHECK(font().missing_letters("AB") == TextLines{"B (U+0042)"});
  CHECK(font().line_height() == Page::line * sprite_pixel);
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(FontFolder, "a TrueType letter is drawn on the baseline, finer than a dot") {
  write("font.ttf", tiny_truetype(U"日"));
  CHECK(ink_of("日") == "30 x 28 at 0, 12");
  CHECK(ink_of("日日") == "70 x 28 at 0, 12");
  CHECK(ink_of("日", 0.5F) == "30 x 16 at 0, 24");
  CHECK(ink_of("日x") == "52 x 48 at 0, 0");
}

TEST_CASE_FIXTURE(FontFolder, "a broken TrueType font is reported, and the pixel font is used") {
  const std::string whole = tiny_truetype(U"A");
  const auto check_refused = [&](const std::string& bytes, const char* cause) {
    write("font.ttf", bytes);
    warnings.clear();
    CHECK(dots("A") == 4);
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0] == Mentions{"font.ttf", cause});
  };
  check_refused("", "not a TrueType");
  check_refused("<!doctype html><title>Download</title>", "not a TrueType");
  check_refused("wOF2" + whole.substr(4), "WOFF");
  for (std::size_t size = 16; size < whole.size(); size += 7)
    check_refused(whole.substr(0, size), "cut short");
  check_refused(std::string(whole).replace(whole.find("glyf"), 4, "CBDT"), "outlines");
  check_refused(std::string(whole).replace(12 + 7 * 16 + 8, 1, "\x7F"), "'cmap' table");
}

TEST_CASE_FIXTURE(FontFolder, "bytes that are not UTF-8 are drawn as question marks") {
  for (const char* text : {"caf\xE9", "caf\x80", "caf\xE6\x97"}) {
    CHECK(dots(text) == dots("caf?"));
    CHECK(font().missing_letters(text) == TextLines{"\uFFFD (U+FFFD)"});
  }
}

TEST_CASE_FIXTURE(FontFolder, "text is wrapped and shortened between whole letters") {
  write("font.ttf", tiny_truetype(U"ж。「」日本語𠮷"));
  const auto wrapped = [&](std::string_view text) { return font().wrap(text, 40 * sprite_pixel); };
  CHECK(wrapped("one two three") == TextLines{"one two", "three"});
  CHECK(wrapped("a жжжжж") == TextLines{"a", "жжжж", "ж"});
  CHECK(wrapped("a 日本語𠮷日本") == TextLines{"a 日本語", "𠮷日本"});
  CHECK(wrapped("日本語Space") == TextLines{"日本語", "Space"});
  CHECK(wrapped("日本語日。本") == TextLines{"日本語", "日。本"});
  CHECK(wrapped("日本語「日」") == TextLines{"日本語", "「日」"});

  const OffscreenTarget target(Level{.grid = {0, 0, 1, 1}});
  Art art(target.renderer(), *this / "");
  const Font shown(art);
  CHECK(Page(art, shown, {640, 360}).shortened("ж𠮷日本語", 41) == "ж𠮷...");
}
