// The title screen, and the question that New game asks.
#include "app/screens/screens.hpp"
#include "core/about.hpp"
#include "engine/platform/system.hpp"

namespace {

// Draws the title as large as fits on one line. One that is too long even at zoom 1 is wrapped.
void paint_game_name(const Page& page) {
  const Vec2 size = page.size();
  const float fits = std::min(size.x * 0.8F / std::max(page.width(game_title), 1.0F), size.y / 40);
  const float zoom = std::clamp(std::floor(fits), 1.0F, 6.0F);
  Vec2 at{size.x / 2, size.y * 0.2F - 6.5F * zoom};
  for (const std::string& line : page.wrap(game_title, size.x * 0.95F / zoom)) {
    page.logo(line, at, zoom);
    at.y += (Page::line + 2) * zoom;
  }
}

Screen new_game_screen(const Path& first_level) {
  return [=](App& app) {
    const auto erase = wipes(app, [&app, first_level] {
      app.start_new_game(first_level);
      show_opening(app);
    });
    return Menu{.title = "New game?",
                .text =
                    "This erases your progress: open levels, best times, and all that you have "
                    "found. Your options stay.",
                .rows = {{"Keep my progress", closes(app)}, {"Erase it and start again", erase}},
                .back = closes(app),
                .width = 220};
  };
}

}  // namespace

Menu title_screen(App& app) {
  const std::vector<Path> story = app.campaign().story();
  const Records& records = app.records();
  // The story is empty if `play LEVEL` found levels.toml broken. Start then plays that level.
  const Path first = story.empty() ? app.session().stage()->level.file : story[0];
  const Path next = records.level_to_continue(app.campaign()).value_or(first);
  const bool begun = next != first || !records.saved.empty() ||
                     records.left_runs.contains(app.campaign().key_of(next));

  Menu menu{.place = {0.5F, 0.92F},
            .width = 96,
            .dim = 0,
            .paint = paint_game_name,
            .picture = "title",
            .ambience = "dust",
            .tune = "title",
            .focus = focus_toward(app, 0.22F)};  // where the coyote stands
  const auto play = [&app, next, begun] {
    app.continue_level(next);
    if (!begun) show_opening(app);
  };
  menu.rows.push_back({begun ? "Continue" : "Start", wipes(app, play)});
  if (app.campaign().levels().size() > 1) {
    menu.rows.push_back({"Levels", wipes(app, [&app, next] { show_levels(app, next); })});
  }
  menu.rows.push_back({"Options", opens(app, options_screen)});
  const bool has_progress = records != Records{.game = records.game};
  if (has_progress) menu.rows.push_back({"New game", opens(app, new_game_screen(first))});
  if (!in_browser) menu.rows.push_back({"Quit", [&app] { app.quit(); }});
  const bool can_tune = app.has_overlay() && !pointer_is_a_finger();  // A phone has no F1 key.
  for (Row& row : menu.rows) row.help = can_tune ? "F1 tunes the game as you play." : "";
  return menu;
}
