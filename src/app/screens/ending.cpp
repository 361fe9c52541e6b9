#include "app/screens/screens.hpp"
#include "core/about.hpp"

Menu ending_screen(App& app) {
  Record total;
  for (const Path& level : app.campaign().story()) {
    const Record* best = app.records().find(app.campaign(), level);
    if (best == nullptr) continue;
    total.time += best->time;
    total.coins += best->coins;
    total.deaths += best->deaths;
    total.marks.assisted |= best->marks.assisted;
    total.marks.tuned |= best->marks.tuned;
  }
  const auto paint = [](const Page& page) {
    const Vec2 middle{page.size().x / 2, page.size().y * 0.16F};
    page.logo("The End", middle - Vec2{0, 26}, 4);
    page.write(fmt::format("Thank you for playing {}.", game_name), middle + Vec2{0, 22},
               {.align = Lettering::Align::middle, .outlined = true});
  };
  std::vector<Stat> facts = stats_of(total, 0);
  facts.push_back({"coin", std::to_string(total.coins)});
  return {
      .facts = facts,
      .remark = total.marks.any() ? "* with " + total.marks.text() : "",
      .rows = {{"Back to the title", goes_to(app, title_screen), {}, "Your best runs, added up."}},
      .place = {0.5F, 1},
      .dim = 0,
      .paint = paint,
      .picture = "ending",
      .tune = "title"};
}
