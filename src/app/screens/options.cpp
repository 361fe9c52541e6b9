#include "app/screens/screens.hpp"

Menu options_screen(App& app) {
  Settings& settings = app.settings();
  return {.title = "Options",
          .rows = {Row::slider("Music", settings.music_volume, "%"),
                   Row::slider("Effects", settings.effects_volume, "%"),
                   Row::toggle("Full screen", settings.full_screen),
                   Row::toggle("Screen shake", settings.shake),
                   Row::toggle("Flashes", settings.flashes),
                   {"Controls", opens(app, controls_screen)},
                   {"Assists", opens(app, assists_screen)}},
          .back = closes(app),
          .width = 210};
}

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
