#include "engine/graphics/page.hpp"

namespace {

constexpr Dots icon_width = 14;

// Window pixels per dot. It aims for a page about 270 dots high, and at least 290 wide.
float page_scale(Vec2 area) {
  const float by_height = std::max(std::round(area.y / 270), area.y >= 360 ? 2.0F : 1.0F);
  return std::max(1.0F, std::min(by_height, std::floor(area.x / 290)));
}

Vec2 dots_to_tiles(Vec2 at) { return Vec2{std::floor(at.x), std::floor(at.y)} * sprite_pixel; }
Box dots_to_tiles(const Box& box) { return {dots_to_tiles(box.min), dots_to_tiles(box.max)}; }

std::optional<Vec2> arrow_for(std::string_view label) {
  for (const auto& [name, way] :
       {std::pair{"Left", Vec2{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
    if (label == name) return way;
  }
  return std::nullopt;
}

}  // namespace

Page::Page(Art& art, const Font& font, Vec2 area, float pixels_per_point)
    : art_(art),
      font_(font),
      pixels_per_point_(pixels_per_point),
      scale_(page_scale(area)),
      canvas_{art.renderer(), Vec2{scale_, scale_} * sprite_pixels_per_tile, {}, area} {}

Page Page::part(const Box& area, float scale) const {
  Page page = *this;
  page.scale_ = scale;
  page.canvas_.pixels_per_tile = Vec2{scale, scale} * sprite_pixels_per_tile;
  page.canvas_.corner = -Vec2{std::round(area.min.x), std::round(area.min.y)};
  page.canvas_.size = area.size();
  return page;
}

Page Page::readable() const {
  const Vec2 area = canvas_.size;
  const Vec2 most = area / (area.y > area.x ? Vec2{180, 180} : Vec2{290, 180});
  const float wanted = std::round(2 * pixels_per_point_);
  const float scale = std::max(scale_, std::floor(std::min({wanted, most.x, most.y})));
  return part({-canvas_.corner, area - canvas_.corner}, scale);
}

void Page::fill(const Box& box, Color color) const { canvas_.fill(dots_to_tiles(box), color); }

void Page::rounded(const Box& box, Color color) const {
  const auto [min, max] = box;
  fill({{min.x + 1, min.y}, {max.x - 1, min.y + 1}}, color);
  fill({{min.x, min.y + 1}, {max.x, max.y - 1}}, color);
  fill({{min.x + 1, max.y - 1}, {max.x - 1, max.y}}, color);
}

void Page::panel(const Box& box) const {
  rounded({{box.min.x, box.max.y}, box.max + Vec2{0, 5}}, faded(colors::ink, 0.35F));
  rounded(box.grown(2), colors::ink);
  rounded(box.grown(1), colors::rust);
  fill({box.min + Vec2{0, -1}, {box.max.x, box.min.y}}, colors::sand);
  rounded(box, colors::ink);
  for (const Vec2 corner : Box{box.min + Vec2{2, 2}, box.max - Vec2{3, 3}}.corners()) {
    fill({corner, corner + Vec2{1, 1}}, colors::rust);
  }
}

void Page::arrow(Vec2 tip, Vec2 way, Color color) const {
  const Vec2 across{std::abs(way.y), std::abs(way.x)};
  for (const float step : {0.0F, 1.0F, 2.0F, 3.0F}) {
    const Vec2 middle = tip - way * step;
    fill({middle - across * step, middle + across * step + Vec2{1, 1}}, color);
  }
}

Dots Page::write(std::string_view text, Vec2 at, const Lettering& style) const {
  const Dots wide = width(text, style.zoom);
  if (style.align == Lettering::Align::left) at.x += wide / 2;
  if (style.align == Lettering::Align::right) at.x -= wide / 2;
  if (style.outlined) {
    for (const float y : {-1.0F, 0.0F, 1.0F, 2.0F}) {
      for (const float x : {-1.0F, 0.0F, 1.0F}) {
        font_.draw(canvas_, text, dots_to_tiles(at + Vec2{x, y}), colors::ink, style.zoom);
      }
    }
  }
  font_.draw(canvas_, text, dots_to_tiles(at), style.color, style.zoom);
  return wide;
}

Dots Page::stat(const Stat& stat, Vec2 at) const {
  icon(stat.icon, at + Vec2{6, 7});
  write(stat.text, at + Vec2{width(stat) - width(stat.text), 0}, {stat.color});
  return width(stat);
}

Dots Page::key(std::string_view label, Vec2 at) const {
  const Box cap{at + Vec2{0, 1}, at + Vec2{key_width(label), 13}};
  rounded(cap.grown(1), colors::ink);
  rounded(cap, colors::faint);
  rounded({cap.min, cap.max - Vec2{0, 1}}, colors::cream);
  if (const auto way = arrow_for(label)) {
    arrow(cap.min + Vec2{5, 5} + *way * 1.5F + Vec2{0.5F, 0.5F}, *way, colors::ink);
  } else {
    write(label, {cap.center().x + 1, at.y}, {colors::ink, Lettering::Align::middle});
  }
  return cap.size().x;
}

// Draws the text many times at small offsets: the outline, the shadow, and then a bold face in
// three bands of colour.
void Page::logo(std::string_view text, Vec2 top_middle, float zoom) const {
  const Dots bold = std::floor(zoom / 3);
  const auto draw_twice = [&](Dots down, Dots margin, Color color, float from = 0) {
    for (const Dots across : {-margin, bold + margin}) {
      font_.draw(canvas_, text, dots_to_tiles(top_middle + Vec2{across, down}), color, zoom, from);
    }
  };
  if (bold > 0) {
    draw_twice(-1, 1, colors::ink);
    draw_twice(3, 1, colors::ink);
    draw_twice(2, 0, colors::rust);
  } else {  // Small letters get only an outline, because a shadow would clog them.
    write(text, top_middle, {colors::ink, Lettering::Align::middle, zoom, true});
  }
  draw_twice(0, 0, colors::cream);
  draw_twice(0, 0, colors::straw, 0.5F);
  draw_twice(0, 0, colors::sand, 0.67F);
}

void Page::icon(std::string_view tag, Vec2 center) const {
  const auto& [texture, sprite] = art_.sheet("icons");
  if (texture == nullptr || sprite.find(tag) == nullptr) return;
  const PixelRect source = sprite.frame(tag, 0).source;
  const Vec2 half = Vec2{static_cast<float>(source.width), static_cast<float>(source.height)} / 2;
  canvas_.copy(texture, source, dots_to_tiles({center - half, center + half}));
}

Vec2 Page::sprite_size(const std::string& name, std::string_view animation) const {
  const Art::Sheet& sheet = art_.sheet(name);
  if (sheet.texture == nullptr) return {9, 9};
  const PixelRect source = sheet.sprite.frame(animation, 0).source;
  return {static_cast<float>(source.width), static_cast<float>(source.height)};
}

void Page::sprite(const std::string& name, std::string_view animation, Vec2 at) const {
  const Art::Sheet& sheet = art_.sheet(name);
  const PixelRect source = sheet.texture ? sheet.sprite.frame(animation, 0).source : PixelRect{};
  canvas_.copy(sheet.texture, source, dots_to_tiles({at, at + sprite_size(name, animation)}));
}

bool Page::picture(std::string_view name, float focus) const {
  const Art::Texture& found =
      art_.optional_texture(art_.assets() / "screens" / to_path(fmt::format("{}.png", name)));
  SDL_Texture* texture = found.texture.get();
  const Vec2 whole = found.size;
  if (texture == nullptr) return false;
  // Small art is scaled up by a whole number and cropped. Art larger than the window is scaled
  // down. A wide picture covers only the top of a tall window, so that more of its width shows.
  const Vec2 area = canvas_.size;
  const float height = whole.x > whole.y ? std::min(area.y, area.x * 1.35F) : area.y;
  const float exact = std::max(area.x / whole.x, height / whole.y);
  const Vec2 drawn = whole * (exact < 1 ? exact : std::ceil(exact));
  const Vec2 corner{std::min(std::max(area.x / 2 - drawn.x * focus, area.x - drawn.x), 0.0F),
                    std::min((area.y - drawn.y) * 0.6F, 0.0F)};
  SDL_SetTextureBlendMode(texture,
                          found.opaque_from == 0 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  const Canvas pixels{canvas_.renderer, {1, 1}, {}, area};
  if (drawn.y < area.y) pixels.fill({{0, drawn.y}, area}, colors::ink);
  pixels.copy(texture, {0, 0, static_cast<int>(whole.x), static_cast<int>(whole.y)},
              {corner, corner + drawn});
  return true;
}

Dots Page::width(std::string_view text, float zoom) const {
  return font_.width(text, zoom) / sprite_pixel;
}

Dots Page::width(const Stat& stat) const {
  return width(stat.text) + (stat.icon.empty() ? 0 : icon_width);
}

Dots Page::key_width(std::string_view label) const {
  return arrow_for(label) ? 11 : std::max(width(label) + 5, 11.0F);
}

std::vector<std::string> Page::wrap(std::string_view text, Dots widest) const {
  return text.empty() ? std::vector<std::string>{} : font_.wrap(text, widest * sprite_pixel);
}

std::string Page::shortened(std::string text, Dots widest) const {
  if (width(text) <= widest) return text;
  text.resize(font_.fitting(text, (widest - width("...")) * sprite_pixel));
  return text + "...";
}
