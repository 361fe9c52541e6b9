#include "view/hud.hpp"

namespace {

constexpr Dots hud_margin = 6;

// Slides down, stays a moment, and slides away.
void draw_level_title(const Page& page, const World& world) {
  const Seconds age = to_seconds(world.tick());
  const float shown = std::clamp(std::min(age - 0.15F, 2.6F - age) / 0.3F, 0.0F, 1.0F);
  if (shown == 0) return;
  const std::string title = title_of(world.stage().level);
  const float zoom = page.width(title, 2) < page.size().x - 2 * hud_margin ? 2 : 1;
  page.write(title, {page.size().x / 2, -28 + 52 * ease(Easing::cubic_out, shown)},
             {colors::cream, Lettering::Align::middle, zoom, true});
}

}  // namespace

void draw_hud(const Page& page, const World& world) {
  const Progress& progress = world.progress();
  Vec2 pen{hud_margin, hud_margin - 2};
  if (const int all = coins_in(world.stage()); all > 0) {
    const Color color = progress.coins >= all ? colors::gold : colors::cream;
    pen.x += page.stat({"coin", fmt::format("{}/{}", progress.coins, all), color}, pen, true) + 8;
  }
  if (progress.deaths > 0) page.stat({"skull", std::to_string(progress.deaths)}, pen, true);

  // Its place is set by zeros, so that it does not shuffle as the digits change.
  const Stat clock{"clock", clock_text(world.state().finished_at.value_or(world.tick()))};
  Stat widest = clock;
  std::ranges::replace(widest.text, '1', '0');
  page.stat(clock, {page.size().x - hud_margin - page.width(widest), pen.y}, true);
  draw_level_title(page, world);
}

Dots draw_notice(const Page& page, std::string_view text, Dots top, Color color) {
  auto lines = page.wrap(text, page.size().x - 4 * hud_margin);
  if (lines.empty()) return top;
  lines.resize(std::min<std::size_t>(lines.size(), 8));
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
  const std::string title = level.meaning.text("title");
  return title.empty() ? to_text(level.file.stem()) : title;
}

std::string clock_text(Ticks time) {
  const int seconds = time / ticks_per_second;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     time % ticks_per_second * 100 / ticks_per_second);
}

int coins_in(const Stage& stage) {
  return static_cast<int>(std::ranges::count_if(
      stage.entities, [](const auto& entity) { return entity->class_name == "coin"; }));
}
