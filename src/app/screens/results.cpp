#include "app/screens/screens.hpp"
#include "view/hud.hpp"

namespace {

std::string verdict_on(const Result& result) {
  const auto& [record, level, best] = result;
  if (record.marks.any()) return record.marks.footnote();
  if (!best) return "";
  if (best->marks.any()) return "New best time!";
  return record.beats(*best)
             ? fmt::format("New best, by {:.2f} s!", to_seconds(best->time - record.time))
             : "Your best is " + clock_text(best->time);
}

}  // namespace

Screen results_screen(const Result& result) {
  return [=](App& app) {
    const World& world = app.session().world();
    const auto again = [&app] { app.restart_level(); };
    Menu menu{.title = "You made it!",
              .text = title_of(world.stage().level),
              .facts = stats_of(result.record, world.stage().count("coin")),
              .remark = verdict_on(result),
              .retry = again,
              .place = {0.5F, 0},
              .dim = 0,
              .live = world.finished()};
    const std::vector<Path> story = app.campaign().story();
    if (const auto at = std::ranges::find(story, result.level); at != story.end()) {
      const auto end = [&app] { app.screens().show(ending_screen(app)); };
      menu.rows.push_back(at + 1 == story.end() ? Row{"Go on", wipes(app, end)}
                                                : Row{"Next level", plays(app, at[1])});
    }
    menu.rows.push_back({"Play again", wipes(app, again)});
    menu.rows.push_back(leave_row(app));
    return menu;
  };
}
