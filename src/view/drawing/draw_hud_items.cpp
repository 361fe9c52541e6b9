#include "view/drawing/draw_hud_items.hpp"

namespace {

using HudItem = HudItems::Item;
using HudKind = HudItems::Kind;

constexpr Vec2 small_bar{40, 5};
constexpr Dots panel_margin = 8;

void draw_bar(const Page& page, const Box& box, const HudItem& item) {
  page.fill(box, colors::dusk);
  const float share = item.share > 0 ? std::min(item.share, 1.0F) : 0;
  const Vec2 end{box.min.x + std::ceil(box.size().x * share), box.max.y};
  page.fill({box.min, end}, shaded(item.color));
  page.fill({box.min, end - Vec2{0, 2}}, item.color);
}

Vec2 size_in_row(const Page& page, const HudItem& item) {
  if (item.kind == HudKind::icon) return page.sprite_size(item.name, item.text);
  return item.kind == HudKind::bar ? small_bar : Vec2{page.width(item.text), Page::line};
}

// Returns the row's height.
Dots draw_row(const Page& page, const std::vector<HudItem>& row, Vec2 corner) {
  constexpr Dots gap = 2;
  Vec2 size{4, 15};
  for (const HudItem& item : row) {
    const Vec2 own = size_in_row(page, item);
    size = {size.x + own.x + gap, std::max(size.y, own.y + 2)};
  }
  page.rounded({corner, corner + size}, colors::ink);
  Dots x = corner.x + 3;
  for (const HudItem& item : row) {
    const Vec2 own = size_in_row(page, item);
    const Vec2 at{x, corner.y + std::floor((size.y - own.y) / 2)};
    if (item.kind == HudKind::icon) page.sprite(item.name, item.text, at);
    if (item.kind == HudKind::text) page.write(item.text, at);
    if (item.kind == HudKind::bar) draw_bar(page, {at, at + own}, item);
    x += own.x + gap;
  }
  return size.y;
}

// The bar stands on the height `bottom`. Returns the height of the top of its name.
Dots draw_boss_bar(const Page& page, const HudItem& item, Dots bottom) {
  const Dots width = std::floor(std::min(page.size().x / 2, 200.0F) / 2) * 2;
  const Box bar = Box::standing_at({std::floor(page.size().x / 2), bottom}, {width, 6});
  page.rounded(bar.grown(2), colors::ink);
  draw_bar(page, bar, item);
  const Dots top = bar.min.y - Page::line - 3;
  page.write(page.shortened(item.name, page.size().x), {bar.center().x, top},
             {.align = Lettering::Align::middle, .outlined = true});
  return top;
}

// Returns about the first `bytes` of a line, without cutting a letter in two.
std::string_view typed_part(std::string_view line, std::size_t bytes) {
  const auto is_mid_letter = [&] {
    return (static_cast<unsigned char>(line[bytes]) & 0xC0) == 0x80;
  };
  while (bytes < line.size() && is_mid_letter()) ++bytes;
  return line.substr(0, bytes);
}

// The box stands on the height `bottom`, or else is at the top of the page, under the clock.
void draw_dialogue(const Page& page, const HudItem& item, std::optional<Dots> bottom,
                   const std::string& button) {
  constexpr Dots padding = 6;
  const Dots width = std::floor(std::min(page.size().x - 2 * panel_margin, 280.0F) / 2) * 2;
  const std::vector<std::string> lines = page.wrap(item.text, width - 2 * padding);
  const auto rows =
      static_cast<float>(std::max<std::size_t>(lines.size(), 1) + (item.name.empty() ? 0 : 1));
  const Dots height = rows * Page::line + 2 * padding + 4;
  const Vec2 feet{std::floor(page.size().x / 2), bottom.value_or(height + 26)};
  const Box box = Box::standing_at(feet, {width, height});
  page.panel(box);
  Vec2 pen = box.min + Vec2{padding, padding - 2};
  if (!item.name.empty()) {
    page.write(page.shortened(item.name, width - 2 * padding), pen, {colors::gold});
    pen.y += Page::line;
  }
  const float share = item.share > 0 ? std::min(item.share, 1.0F) : 0;
  auto bytes_left = static_cast<std::size_t>(share * static_cast<float>(item.text.size()));
  for (const std::string& line : lines) {
    page.write(typed_part(line, bytes_left), pen);
    bytes_left -= std::min(bytes_left, line.size());
    pen.y += Page::line;
  }
  if (share == 1) page.key(button, box.max - Vec2{page.key_width(button) + padding, 9});
}

}  // namespace

void draw_hud_items(const Page& page, const World& world, Vec2 first_row,
                    const ButtonLabels& labels, bool dialogue_at_top) {
  Vec2 row_corner = first_row;
  Dots bottom = std::floor(page.size().y) - panel_margin;
  std::optional<HudItem> dialogue;  // There is room for only one, so the last wins.
  for (const auto& entity : world.state().entities) {
    HudItems hud;
    entity->show_hud(world, hud);
    for (HudItem& item : hud.row) item.text = labels.fill_in(item.text);
    if (!hud.row.empty()) row_corner.y += draw_row(page, hud.row, row_corner) + 3;
    for (const HudItem& item : hud.panels) {
      if (item.kind == HudKind::dialogue) dialogue = item;
      if (item.kind == HudKind::boss_bar) bottom = draw_boss_bar(page, item, bottom) - panel_margin;
    }
  }
  if (!dialogue) return;
  dialogue->text = labels.fill_in(dialogue->text);
  draw_dialogue(page, *dialogue, dialogue_at_top ? std::nullopt : std::optional(bottom),
                labels.fill_in("{jump}"));
}
