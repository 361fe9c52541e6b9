// The screen that follows the goal.
#include "app/screens/screens.hpp"
#include "view/hud.hpp"

namespace {

// Returns a line that compares this run with the best one before it.
std::string compare_with_best(const Result& result) {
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
              .text = title_of(world.first_stage().level),
              .facts = stats_of(result.record, world.first_stage().count_in_all_rooms("coin")),
              .remark = compare_with_best(result),
              .retry = again,
              .place = {0.5F, 0},
              .dim = 0,
              .live = world.finished()};
    const std::vector<Path> story = app.campaign().story();
    const auto current = std::ranges::find(story, result.level);
    if (current != story.end()) {
      const auto next = current + 1;
      const auto show_ending = [&app] { app.screens().show(ending_screen(app)); };
      menu.rows.push_back(next == story.end() ? Row{"Go on", wipes(app, show_ending)}
                                              : Row{"Next level", plays(app, *next)});
    }
    menu.rows.push_back({"Play again", wipes(app, again)});
    menu.rows.push_back(leave_row(app));
    return menu;
  };
}
