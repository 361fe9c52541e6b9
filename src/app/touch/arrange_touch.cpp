// Chooses which actions get a touch button, and fits the picture and its text round the controls.
#include "app/app.hpp"

namespace {

bool is_on_the_stick(Action action) {
  return action == Action::left || action == Action::right || action == Action::up ||
         action == Action::down;
}

// False for a move that the player cannot use right now, so that its button is left out. If a level
// can switch off a move of yours, add it here.
bool can_use(Action action, const World& world) {
  const Tuning& tuning = world.controller().tuning();
  if (action == Action::dash)
    return tuning.dash_enabled || world.progress().powers.dash || tuning.run_sprint_scale > 1;
  return true;
}

}  // namespace

void App::arrange_touch() {
  TouchSetup setup{.window = window_.size_in_pixels() / window_.pixels_per_point(),
                   .pixels_per_point = window_.pixels_per_point(),
                   .size = settings().touch_size.share(),
                   .left_handed = settings().left_handed};
  for (const ActionInfo& info : all_actions) {
    if (!is_on_the_stick(info.action)) setup.actions.push_back(info.action);
    if (!can_use(info.action, session_.world())) setup.switched_off.hold(info.action);
  }
  TouchControls& touch = devices_.touch();
  touch.arrange(setup, screens_.empty() && !overlay_open_);
  if (overlay_open_) touch.hide();  // In the workbench, a finger acts as the mouse.

  // Signs get larger letters on a phone, and in a web page, whose frame may be as small as one.
  const TouchLayout& layout = touch.layout();
  scene_.speech_limits = {.scale = in_browser && !overlay_open_ ? layout.text_scale() : 0};
  if (touch.shown()) scene_.speech_limits = {layout.in_pixels(layout.signs), layout.text_scale()};
}

Vec2 App::picture_area() const {
  const TouchLayout& layout = devices_.touch().layout();
  if (!devices_.touch().shown() || !layout.is_portrait()) return game_area();
  return {game_area().x, std::round(layout.picture.y * layout.pixels_per_point)};
}

Page App::hud_page(const Page& whole) const {
  if (!devices_.touch().shown()) return whole;
  const TouchLayout& layout = devices_.touch().layout();
  return whole.part({{}, picture_area()}, std::max(whole.scale(), layout.text_scale()));
}
