// The screen after the last level, which adds up the best runs of the whole story.
#include "app/screens/screens.hpp"
#include "core/about.hpp"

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
    const auto stage = try_loading(level);
    const int coins = stage ? stage->count_in_all_rooms("coin") : 0;
    all_coins += coins;
    const Record* best = app.records().find(app.campaign(), level);
    if (best == nullptr) continue;
    total.time += best->time;
    total.coins += std::min(best->coins, coins);  // The level may have had more in the past.
    total.deaths += best->deaths;
    if (best->marks.assisted) total.marks.assisted = true;
    if (best->marks.tuned) total.marks.tuned = true;
  }
  const bool has_every_coin = all_coins > 0 && total.coins == all_coins;
  const bool has_credits = file_exists(screen_file(app, "credits.txt"));
  return [=](App& owner) {
    const float focus = focus_toward(owner, 0.2F);  // where the family sits
    const auto paint = [=](const Page& page) {
      if (has_every_coin) page.picture("ending_all_coins", focus);
      paint_the_end(page);
    };
    Menu menu{.text = has_every_coin ? "You found every coin!" : "",
              .facts = stats_of(total, all_coins),
              .remark = total.marks.footnote(),
              .place = {0.5F, 1},
              .dim = 0,
              .paint = paint,
              .picture = "ending",
              .ambience = "fireflies",
              .tune = "title",
              .focus = focus};
    if (has_credits) menu.rows.push_back({"Credits", [&owner] { roll_credits(owner); }});
    menu.rows.push_back({"Back to the title", goes_to(owner, title_screen)});
    for (Row& row : menu.rows) row.help = "Your best runs, added up.";
    return menu;
  };
}
