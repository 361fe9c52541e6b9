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

}  // namespace

Menu title_screen(App& app) {
  const std::vector<Path> story = app.campaign().story();
  const auto unfinished = app.records().first_unfinished(app.campaign());
  // The story is empty if `play LEVEL` found levels.toml broken. Start then plays that level.
  const Path next =
      unfinished.value_or(story.empty() ? app.session().stage()->level.file : story[0]);
  const bool begun = unfinished && next != story[0];

  Menu menu{.place = {0.5F, 0.92F},
            .width = 96,
            .dim = 0,
            .paint = paint_game_name,
            .picture = "title",
            .ambience = "dust",
            .tune = "title"};
  menu.rows.push_back({begun ? "Continue" : "Start", plays(app, next)});
  if (app.campaign().levels().size() > 1) {
    menu.rows.push_back({"Levels", wipes(app, [&app, next] { show_levels(app, next); })});
  }
  menu.rows.push_back({"Options", opens(app, options_screen)});
  if (!in_browser) menu.rows.push_back({"Quit", [&app] { app.quit(); }});
  const bool can_tune = app.has_overlay() && !pointer_is_a_finger();  // A phone has no F1 key.
  for (Row& row : menu.rows) row.help = can_tune ? "F1 tunes the game as you play." : "";
  return menu;
}
