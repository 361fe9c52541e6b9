#include "app/screens/screens.hpp"

Menu options_screen(App& app) {
  Settings& settings = app.settings();
  Menu menu{.title = "Options",
            .rows = {Row::slider("Music", settings.music_volume, "%"),
                     Row::slider("Effects", settings.effects_volume, "%"),
                     Row::toggle("Full screen", settings.full_screen),
                     Row::toggle("Screen shake", settings.shake),
                     Row::toggle("Flashes", settings.flashes),
                     {"Controls", opens(app, controls_screen)},
                     {"Assists", opens(app, assists_screen)}},
            .back = closes(app),
            .width = 210};
  if (app.sitting().has_download()) menu.rows.push_back(download_row(app));
  return menu;
}
