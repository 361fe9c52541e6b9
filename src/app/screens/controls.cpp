// The Controls menu, and the screens under it that rebind buttons and set up touch.
#include "app/screens/screens.hpp"
#include "engine/graphics/draw_touch.hpp"

namespace {

std::vector<std::string> key_caps(App& app, Action action, Device device) {
  std::vector<std::string> caps;
  for (const Button button : buttons_for(app.settings().bindings, action, device)) {
    caps.push_back(label_of(button, app.devices().pad_style()));
  }
  return caps;
}

// Binds the button. If another action had it, a screen then says what that action has now.
void bind_and_explain(App& app, Action action, Button button) {
  const auto previous = action_of(app.settings().bindings, button);
  rebind(app.settings().bindings, action, button);
  app.play_effect("menu_choose");
  if (!previous || previous == action) return;
  std::string remaining;
  for (const std::string& cap : key_caps(app, *previous, button.device())) {
    remaining += (remaining.empty() ? "" : " or ") + cap;
  }
  if (remaining.empty()) remaining = "nothing";
  app.screens().open(notice_screen(
      label_of(*previous) + " has changed",
      fmt::format("{} is for {} now, so {} is on {}.", label_of(button, app.devices().pad_style()),
                  label_of(action), label_of(*previous), remaining)));
}

// Waits for the button to bind. Esc or Start cancels, and so does any button of the other device.
Screen capture_screen(Action action, Device device) {
  return [=](App& app) {
    const auto capture = [=, &app](Button button) {
      if (button.kind == Button::Kind::stick) return;
      const bool cancels =
          button.device() != device || (!can_bind(button) && intent_in_play({}, button));
      if (!cancels && !can_bind(button)) return app.play_effect("menu_refuse");
      app.screens().close();
      if (cancels) return app.play_effect("menu_back");
      bind_and_explain(app, action, button);
    };
    return Menu{.title = label_of(action),
                .text = device == Device::keyboard ? "Press a key or a mouse button."
                                                   : "Press a button on the pad.",
                .capture = capture,
                .width = 170};
  };
}

Screen bindings_screen(Device device) {
  return [=](App& app) {
    Menu menu{.title = device == Device::keyboard ? "Keyboard" : "Pad",
              .back = closes(app),
              .width = 210};
    for (const ActionInfo& info : all_actions) {
      menu.rows.push_back({.label = label_of(info.action),
                           .choose = opens(app, capture_screen(info.action, device)),
                           .keys = key_caps(app, info.action, device)});
    }
    menu.rows.push_back(
        {"Restore defaults", [=, &app] { restore_defaults(app.settings().bindings, device); }});
    return menu;
  };
}

Menu touch_screen(App& app) {
  Settings& settings = app.settings();
  return {
      .title = "Touch",
      .rows = {Row::slider("Size", settings.touch_size, "%"),
               Row::slider("Opacity", settings.touch_opacity, "%"),
               Row::toggle("Left-handed", settings.left_handed, "Swaps the stick and buttons.")},
      .back = closes(app),
      .width = 190,
      .paint = [&app](const Page& page) {
        draw_touch_controls(page, app.devices().touch(), app.settings().touch_opacity.share());
      }};
}

// True if a double tap could dash, in the game as a whole or in the current level. In a game whose
// dash is off, that begins when a level's properties or a power-up give the player one.
bool offers_double_tap(const Session& session) {
  TuningSources sources = session.sources();
  sources.settings = {};  // Otherwise switching the option off would hide it.
  const Tuning level = sources.in_force();
  sources.level = {};
  const Tuning game = sources.in_force();
  const bool can_dash_here = level.dash_enabled || session.world().progress().powers.dash;
  return (game.dash_enabled && game.dash_double_tap) || (can_dash_here && level.dash_double_tap);
}

}  // namespace

Menu controls_screen(App& app) {
  Settings& settings = app.settings();
  Menu menu{.title = "Controls",
            .rows = {{"Keyboard", opens(app, bindings_screen(Device::keyboard))},
                     {"Pad", opens(app, bindings_screen(Device::pad))},
                     {"Touch", opens(app, touch_screen)},
                     Row::slider("Stick dead zone", settings.dead_zone, "%",
                                 "Raise it if you drift with the stick at rest."),
                     Row::toggle("Rumble", settings.rumble)},
            .back = closes(app),
            .width = 210};
  if (offers_double_tap(app.session())) {
    menu.rows.push_back(Row::toggle("Double-tap dash", settings.double_tap_dash,
                                    "Two quick presses of a direction dash."));
  }
  return menu;
}
