#include "app/screens/screens.hpp"
#include "core/about.hpp"
#include "view/hud.hpp"

namespace {

void paint_the_end(const Page& whole) {
  const Page page = whole.readable();
  const Vec2 middle{page.size().x / 2, page.size().y * 0.15F};
  page.logo("The End", middle - Vec2{0, 26}, 4);
  const std::string thanks = fmt::format("Thank you for playing {}.", game_title);
  Vec2 at = middle + Vec2{0, 22};
  for (const std::string& line : page.wrap(thanks, page.size().x - 8)) {
    page.write(line, at, {.align = Lettering::Align::middle, .outlined = true});
    at.y += Page::line;
  }
}

}  // namespace

Screen ending_screen(App& app) {
  Record total;
  int all_coins = 0;
  for (const Path& level : app.campaign().story()) {
    if (const auto stage = try_loading(level)) all_coins += stage->count_in_all_rooms("coin");
    const Record* best = app.records().find(app.campaign(), level);
    if (best == nullptr) continue;
    total.time += best->time;
    total.coins += best->coins;
    total.deaths += best->deaths;
    if (best->marks.assisted) total.marks.assisted = true;
    if (best->marks.tuned) total.marks.tuned = true;
  }
  return [=](App& owner) {
    return Menu{.facts = stats_of(total, all_coins),
                .remark = total.marks.footnote(),
                .rows = {{.label = "Back to the title",
                          .choose = goes_to(owner, title_screen),
                          .help = "Your best runs, added up."}},
                .place = {0.5F, 0.62F},
                .dim = 0,
                .paint = paint_the_end,
                .picture = "ending",
                .ambience = "fireflies",
                .tune = "title"};
  };
}
