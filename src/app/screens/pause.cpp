#include "app/screens/screens.hpp"
#include "view/hud.hpp"

Menu pause_screen(App& app) {
  // A designer who has gone to Tiled wants to see the level change, not a menu.
  if (!app.focused()) return {.text = "Paused", .place = {0.5F, 1}, .width = 56, .dim = 0};

  const World& world = app.session().world();
  const auto retry = [&app] {
    app.session().retry();
    app.screens().close_all();
  };
  const Record so_far{world.tick(), {}, world.progress().coins, world.progress().deaths};
  return {.title = "Paused",
          .text = title_of(world.stage().level),
          .facts = stats_of(so_far, world.stage().count("coin")),
          .rows = {{"Resume", closes(app)},
                   {"Retry", wipes(app, retry), {}, "Back to the last checkpoint."},
                   {"Restart level", wipes(app, [&app] { app.restart_level(); })},
                   {"Assists", opens(app, assists_screen)},
                   {"Options", opens(app, options_screen)},
                   leave_row(app)},
          .back = closes(app),
          .retry = retry};
}
