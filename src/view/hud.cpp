#include "view/hud.hpp"

#include "view/drawing/draw_hud_items.hpp"

namespace {

constexpr Dots hud_margin = 5;
constexpr Dots hud_row_height = 18;
constexpr std::size_t most_notice_lines = 8;

// For a panel that slides in at the time 0, and out again at the time `until`. Returns 0 while it
// is hidden, and 1 while it is fully in.
float slide_in_share(Ticks time, Seconds until) {
  const Seconds age = to_seconds(time);
  return ease(Easing::cubic_out, std::clamp(std::min(age - 0.15F, until - age) / 0.3F, 0.0F, 1.0F));
}

// Shows the level's title as it begins, and a room's own title, if it has one, on entering it.
void draw_level_title(const Page& page, const World& world) {
  const Ticks since = world.state().visit.since;
  const float shown = slide_in_share(world.tick() - since, 2.4F);
  const bool is_titled = world.stage().level.properties.has("title");
  if (shown == 0 || (since > 0 && !is_titled)) return;
  const Level& level = (is_titled ? world.stage() : world.first_stage()).level;
  const std::string title = page.shortened(title_of(level), page.size().x - 34);
  const float zoom = page.width(title, 2) < page.size().x - 160 ? 2 : 1;
  const Vec2 size{page.width(title, zoom) + 24, Page::line * zoom + 4};
  // A title that is too wide to fit between the coins and the clock goes below them.
  const Dots resting_y = size.x > page.size().x - 130 ? 26 : 10;
  const Vec2 top{std::floor(page.size().x / 2), std::floor(-40 + (40 + resting_y) * shown)};
  page.panel(Box::standing_at(top + Vec2{0, size.y}, size));
  page.write(title, top + Vec2{1, 1}, {colors::straw, Lettering::Align::middle, zoom});
}

// A pill is an icon and its text on a dark, rounded background. The narrow 1 is measured as a 0, so
// that the pill keeps its width as the digits change.
Dots pill_width(const Page& page, Stat stat) {
  std::ranges::replace(stat.text, '1', '0');
  return page.width(stat) + 6;
}

void draw_pill(const Page& page, const Stat& stat, Vec2 corner) {
  page.rounded({corner, corner + Vec2{pill_width(page, stat), 15}}, colors::ink);
  page.stat(stat, corner + Vec2{3, 1});
}

// Draws the top left corner: coins and deaths side by side, and then a row for each counter.
// Returns where the next row would go.
Vec2 draw_counts(const Page& page, const World& world) {
  const Progress& progress = world.progress();
  const int all_coins = world.first_stage().count_in_all_rooms("coin");
  Vec2 pen{hud_margin, hud_margin};
  if (all_coins > 0) {
    const Stat coins{"coin", fmt::format("{}/{}", progress.coins, all_coins),
                     progress.coins >= all_coins ? colors::gold : colors::cream};
    draw_pill(page, coins, pen);
    pen.x += pill_width(page, coins) + 3;
  }
  if (progress.deaths > 0) draw_pill(page, {"skull", std::to_string(progress.deaths)}, pen);
  if (all_coins > 0 || progress.deaths > 0) pen = {hud_margin, pen.y + hud_row_height};

  for (const auto& [name, count] : progress.counters) {
    if (count == 0 || name.starts_with('_')) continue;
    draw_pill(page, {"", fmt::format("{} {}", name, count)}, pen);
    pen.y += hud_row_height;
  }
  return pen;
}

void draw_clock(const Page& page, const World& world) {
  const Stat clock{"clock", clock_text(world.clock())};
  draw_pill(page, clock, {page.size().x - hud_margin - pill_width(page, clock), hud_margin});
}

void draw_hint(const Page& page, const World& world, const std::string& hint) {
  const float shown = slide_in_share(world.tick(), 6);
  if (shown == 0 || hint.empty()) return;
  const Vec2 size = page.size();
  const Stat words{"", page.shortened(hint, size.x - 2 * hud_margin)};
  draw_pill(page, words, {(size.x - pill_width(page, words)) / 2, size.y - 20 * shown});
}

}  // namespace

void draw_hud(const Page& page, const World& world, const std::string& hint,
              const ButtonLabels& labels, bool player_is_low) {
  const Vec2 next_row = draw_counts(page, world);
  draw_clock(page, world);
  draw_hint(page, world, hint);
  draw_hud_items(page, world, next_row, labels, player_is_low);
  draw_level_title(page, world);
}

Dots draw_notice(const Page& page, std::string_view text, Dots top, Color color) {
  auto lines = page.wrap(text, page.size().x - 4 * hud_margin);
  if (lines.empty()) return top;
  if (lines.size() > most_notice_lines) {
    lines.resize(most_notice_lines);
    lines.back() = "...";
  }
  const Dots height = static_cast<float>(lines.size()) * Page::line + 7;
  const Box card{{hud_margin, top + 4}, {page.size().x - hud_margin, top + 4 + height}};
  page.rounded(card.grown(1), color);
  page.rounded(card, colors::ink);
  Vec2 pen = card.min + Vec2{hud_margin, 3};
  for (const std::string& line : lines) {
    page.write(line, pen);
    pen.y += Page::line;
  }
  return card.max.y;
}

std::string title_of(const Level& level) {
  const std::string title = level.properties.text("title");
  return title.empty() ? to_text(level.file.stem()) : title;
}

std::string clock_text(Ticks time) {
  const int seconds = time / ticks_per_second;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     time % ticks_per_second * 100 / ticks_per_second);
}
