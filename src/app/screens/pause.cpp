// The pause menu. A screen is a function that returns its rows, so copy this one to make another.
#include "app/screens/screens.hpp"
#include "engine/platform/system.hpp"
#include "view/hud.hpp"

Menu pause_screen(App& app) {
  // Show no menu while another window has the focus, so that a designer who is working in Tiled can
  // see the level change. On a web page, keys go elsewhere until the player clicks on the game.
  if (!app.focused()) {
    if (in_browser) return {.title = "Click to continue", .click = closes(app)};
    return {.text = "Paused", .place = {0.5F, 1}, .width = 56, .dim = 0};
  }

  const World& world = app.session().world();
  const auto retry = [&app] {
    app.session().retry();
    app.screens().close_all();
  };
  const Record so_far{world.clock(), {}, world.progress().coins, world.progress().deaths};
  return {.title = "Paused",
          .text = title_of(world.first_stage().level),
          .facts = stats_of(so_far, world.first_stage().count_in_all_rooms("coin")),
          .rows = {{"Resume", closes(app)},
                   {.label = "Retry",
                    .choose = wipes(app, retry),
                    .help = "Back to the last checkpoint."},
                   {"Restart level", wipes(app, [&app] { app.restart_level(); })},
                   {"Assists", opens(app, assists_screen)},
                   {"Options", opens(app, options_screen)},
                   leave_row(app)},
          .back = closes(app),
          .retry = retry};
}
