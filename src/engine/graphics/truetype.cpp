#include "engine/graphics/truetype.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC                    // Dear ImGui has a copy of its own
#define STBTT_assert(condition) void()  // it asserts on some rare features, which it can skip
#include <stb_truetype.h>

#include "core/text.hpp"
#include "engine/graphics/picture.hpp"

namespace {

constexpr int most_cached_pixels = 8'000'000;
constexpr int longest_letter_side = 2048;  // in pixels; every GPU can hold a texture of this size

// Reads four bytes as a big-endian number. Any that are past the end count as 0.
std::uint32_t number_at(std::string_view bytes, std::size_t at) {
  std::uint32_t number = 0;
  for (std::size_t i = at; i < at + 4; ++i)
    number = number << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0);
  return number;
}

std::uint32_t checksum_of(std::string_view table) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < table.size(); at += 4) sum += number_at(table, at);
  return sum;
}

// stb_truetype trusts the offsets in a font, so a damaged or half-copied file would crash it. This
// checks that each of the font's tables is all there, and that those with offsets are undamaged.
void require_whole_tables(std::string_view bytes, std::size_t start) {
  const auto has_offsets = split_words("cmap,glyf,hhea,loca,maxp,CFF ", ",");
  const std::size_t count = number_at(bytes, start + 4) >> 16;
  const std::size_t end = start + 12 + count * 16;
  if (end > bytes.size()) fail("the file is cut short");
  for (std::size_t entry = start + 12; entry < end; entry += 16) {
    const std::string_view name = bytes.substr(entry, 4);
    const std::size_t offset = number_at(bytes, entry + 8);
    const std::size_t size = number_at(bytes, entry + 12);
    if (offset > bytes.size() || size > bytes.size() - offset) fail("the file is cut short");
    if (std::ranges::count(has_offsets, name) == 0) continue;
    if (checksum_of(bytes.substr(offset, size)) != number_at(bytes, entry + 4))
      fail("the file is damaged: its '{}' table has the wrong checksum", trimmed(name));
  }
}

void open_font(stbtt_fontinfo& info, std::string_view bytes) {
  if (bytes.starts_with("wOF")) fail("it is a WOFF web font; use the font's TTF or OTF file");
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const int start = bytes.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
  if (start < 0) fail("it is not a TrueType or OpenType font");
  require_whole_tables(bytes, start);
  if (stbtt_InitFont(&info, data, start) == 0)
    fail("it has no Unicode letters with TrueType or CFF outlines");
}

}  // namespace

TrueType::TrueType(const Path& file)
    : bytes_(read_file(file)), info_(std::make_unique<stbtt_fontinfo>()) {
  within(to_text(file), [&] { open_font(*info_, bytes_); });
}

TrueType::~TrueType() = default;

bool TrueType::has(char32_t letter) const {
  return stbtt_FindGlyphIndex(info_.get(), static_cast<int>(letter)) != 0;
}

float TrueType::advance(char32_t letter) const {
  int units = 0;
  stbtt_GetCodepointHMetrics(info_.get(), static_cast<int>(letter), &units, nullptr);
  return static_cast<float>(units) * stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
}

// The texture is white, with the letter in its alpha, so that it can be drawn in any colour.
TrueType::Rendered TrueType::render(SDL_Renderer& renderer, char32_t letter,
                                    Vec2 pixels_per_em) const {
  const int code = static_cast<int>(letter);
  const Vec2 scale = pixels_per_em * stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
  SDL_Point min{};
  SDL_Point max{};
  stbtt_GetCodepointBitmapBox(info_.get(), code, scale.x, scale.y, &min.x, &min.y, &max.x, &max.y);
  const int width = std::min(max.x - min.x, longest_letter_side);
  const int height = std::min(max.y - min.y, longest_letter_side);
  if (width <= 0 || height <= 0) return {};

  const auto picture = blank_picture(width, height);
  std::vector<std::uint8_t> alphas(pixels_of(*picture).size());
  stbtt_MakeCodepointBitmap(info_.get(), alphas.data(), width, height, width, scale.x, scale.y,
                            code);
  std::ranges::transform(alphas, pixels_of(*picture).begin(), [](std::uint8_t alpha) {
    return Color{255, 255, 255, alpha};
  });
  return {owned(SDL_CreateTextureFromSurface(&renderer, picture.get()), "draw a letter"),
          {min.x, min.y, width, height}};
}

const TrueType::Rendered& TrueType::find_or_render(SDL_Renderer& renderer, char32_t letter,
                                                   Vec2 pixels_per_em) {
  // Resizing the window makes letters of many sizes, so start again when there are too many.
  if (cached_pixels_ > most_cached_pixels) {
    cache_.clear();
    cached_pixels_ = 0;
  }
  const std::tuple key{&renderer, letter, pixels_per_em.x, pixels_per_em.y};
  if (const auto known = cache_.find(key); known != cache_.end()) return known->second;
  Rendered& rendered = cache_[key];
  rendered = render(renderer, letter, pixels_per_em);
  cached_pixels_ += rendered.place.w * rendered.place.h;
  return rendered;
}

void TrueType::draw(const Canvas& canvas, char32_t letter, Vec2 pen, Tiles em, Color color,
                    Tiles top) {
  if (!Box{pen, pen}.grown(4 * em).overlaps(canvas.view())) return;
  const auto& [texture, place] =
      find_or_render(canvas.renderer, letter, canvas.pixels_per_tile * em);
  const SDL_Point at = canvas.to_pixel(pen);
  const int skipped = std::max(canvas.to_pixel({pen.x, top}).y - (at.y + place.y), 0);
  if (!texture || skipped >= place.h) return;
  const SDL_Rect from{0, skipped, place.w, place.h - skipped};
  const SDL_Rect to{at.x + place.x, at.y + place.y + skipped, from.w, from.h};
  SDL_SetTextureColorMod(texture.get(), color.r, color.g, color.b);
  SDL_SetTextureAlphaMod(texture.get(), color.a);
  SDL_RenderCopy(&canvas.renderer, texture.get(), &from, &to);
}
