#include "app/screens/screens.hpp"

Menu assists_screen(App& app) {
  Settings& settings = app.settings();
  return {
      .title = "Assists",
      .text = "Play it your way. Every level still counts, and times are marked with a *.",
      .rows = {Row::slider("Game speed", settings.game_speed, "%",
                           "The same jumps, with more time."),
               Row::slider("Extra air jumps", settings.extra_air_jumps, ""),
               Row::toggle("Invincible", settings.invincible, "Only falls and crushes end a try.")},
      .back = closes(app),
      .width = 230};
}
