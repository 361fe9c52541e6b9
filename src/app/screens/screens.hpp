// Every screen. To add one, write a function like these and give some menu a row that opens it.
#pragma once

#include "app/app.hpp"

struct Result {
  Record record;
  std::optional<Path> level;  // as the campaign lists it; none if the run does not count
  std::optional<Record> best_before;
};

Menu title_screen(App& app);
Menu pause_screen(App& app);
Menu options_screen(App& app);
Menu assists_screen(App& app);
Menu controls_screen(App& app);
Screen ending_screen(App& app);
Screen results_screen(const Result& result);
Screen notice_screen(const std::string& title, const std::string& text);

// Opens the level select at that level, or at the first if it is not listed.
void show_levels(App& app, const Path& level);

// What rows often do.
inline auto opens(App& app, const Screen& screen) {
  return [&app, screen] { app.screens().open(screen); };
}
inline auto closes(App& app) {
  return [&app] { app.screens().close(); };
}
inline auto wipes(App& app, const std::function<void()>& change) {
  return [&app, change] { app.wipe_to(change); };
}
inline auto goes_to(App& app, const Screen& screen) {
  return wipes(app, [&app, screen] { app.screens().show(screen); });
}
inline auto plays(App& app, const Path& level) {
  return wipes(app, [&app, level] { app.open_level(level); });
}

// The way out of a level: to the level select, or to the title if there is nothing to select.
Row leave_row(App& app);

// Null if the level is broken, which playing it then explains.
std::shared_ptr<const Stage> try_loading(const Path& level);

// A time, deaths, and coins out of `all_coins`. A marked time has an asterisk.
std::vector<Stat> stats_of(const Record& record, int all_coins);
