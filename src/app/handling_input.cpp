// The part of App that responds to events: keys, pads, the mouse, fingers and the window.
#include "app/app.hpp"

void App::handle_event(const SDL_Event& event) {
  seconds_since_event_ = 0;
  const std::optional<PointerEvent> pointer = pointer_event(event);
  if (overlay_open_) {
    // The workbench may take a press, but never a release, or that button would stay held.
    const bool taken = overlay_->handle_event(event);
    const bool is_press = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
    const bool is_pointing = pointer && event.type != SDL_MOUSEBUTTONUP;
    if (taken && (is_press || is_pointing)) return;
  }
  const bool was_using_pad = devices_.using_pad();
  devices_.handle_event(event);
  if (pointer) handle_pointer(*pointer);

  if (event.type == SDL_QUIT) quit();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) handle_drop(event.drop);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED && was_using_pad && !devices_.using_pad()) pause();
  if (event.type == SDL_WINDOWEVENT) handle_window_event(event.window);
}

void App::handle_window_event(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
    // A page can get the focus just before the click that "Click to continue" is waiting for.
    const bool awaits_click = in_browser && !screens_.empty() && screens_.top().click;
    if (!awaits_click) focused_ = true;
  }
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
    devices_.release_all();
    if (time_scale > 0) pause();  // With time stopped, a menu would only hide the player's trail.
    focused_ = false;
  }
}

void App::handle_pointer(const PointerEvent& event) {
  if (wiping()) return;
  if (!screens_.empty()) devices_.forget_presses();  // A click in a menu is never a jump too.
  const std::string_view effect = screens_.handle_pointer(event, page(), devices_);
  play_effect(effect);
  if (event.kind == PointerEvent::Kind::press) focused_ = true;
}

// Handles menus and shortcuts. The player's moves reach the World in tick() instead.
void App::handle_presses() {
  const bool was_in_menu = !screens_.empty();
  const std::vector<Button> pressed = devices_.take_pressed();
  for (const Button button : pressed) handle_press(button);
  const bool pause_tapped = devices_.touch().take_pause();
  if (pause_tapped && !wiping()) pause();
  if (was_in_menu || !screens_.empty()) devices_.forget_presses();
}

void App::handle_press(Button button) {
  focused_ = true;
  if (button == Button::key(SDL_SCANCODE_F1)) return toggle_overlay();
  if (button == Button::key(SDL_SCANCODE_F11)) {
    settings().full_screen = !settings().full_screen;
    return;
  }
  if (wiping()) return;
  if (!screens_.empty()) {
    const std::string_view effect = screens_.press(button, devices_);
    return play_effect(effect);
  }
  const auto intent = intent_in_play(settings().bindings, button);
  if (intent == Intent::pause) pause();
  if (intent != Intent::retry) return;
  if (session_.world().finished()) return restart_level();
  session_.retry();
}
