// The game's screens. To add one, write a function like options_screen(), declare it here, and give
// some menu a row that opens it: {"Credits", opens(app, credits_screen)}.
#pragma once

#include "app/app.hpp"

// A finished run, for the results screen.
struct Result {
  Record record;
  std::optional<Path> level;  // as the campaign lists it; empty if the run is not saved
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

// Plays the opening over the level, if there is an assets/screens/opening.png.
void show_opening(App& app);

// Plays the lines of assets/screens/credits.txt over the screen that is open.
void roll_credits(App& app);

// Opens the level select with the cursor on that level, or on the first if it is not listed.
void show_levels(App& app, const Path& level);

// Each of these returns a function for Row::choose or Menu::back.

// Opens a screen on top of this one.
inline auto opens(App& app, const Screen& screen) {
  return [&app, screen] { app.screens().open(screen); };
}

// Closes this screen.
inline auto closes(App& app) {
  return [&app] { app.screens().close(); };
}

// Calls `change` behind a screen transition.
inline auto wipes(App& app, const std::function<void()>& change) {
  return [&app, change] { app.wipe_to(change); };
}

// Replaces all the open screens with that one, behind a transition.
inline auto goes_to(App& app, const Screen& screen) {
  return wipes(app, [&app, screen] { app.screens().show(screen); });
}

// Starts a level, behind a transition.
inline auto plays(App& app, const Path& level) {
  return wipes(app, [&app, level] { app.open_level(level); });
}

// Returns the row that leaves a level: for the level select, or for the title in a one-level game.
Row leave_row(App& app);

// Returns the row that downloads the recordings of this sitting. It is in app/playtests/.
Row download_row(App& app);

// Returns a Menu::focus that centres the picture in a wide window, and moves toward `subject` as
// the window gets narrower.
float focus_toward(const App& app, float subject);

// Returns the path of a file in assets/screens.
inline Path screen_file(App& app, std::string_view name) {
  return app.scene().art().assets() / "screens" / to_path(name);
}

// Loads a level, or returns null if it is broken. The player sees the error on trying to play it.
std::shared_ptr<const Stage> try_loading(const Path& level);

// Returns a record's time, its deaths, and its coins out of `all_coins`, ready to draw.
std::vector<Stat> stats_of(const Record& record, int all_coins);
