#include "engine/platform/touch_controls.hpp"

namespace {

constexpr Points near_miss = 16;         // a finger this far outside a button still presses it
constexpr Points button_stickiness = 4;  // so that a thumb between two buttons keeps to one
constexpr float stick_dead_zone = 0.3F;  // as a share of the stick's radius

// SDL also sends finger events for a laptop's trackpad, and can make them from a mouse.
bool is_touch_screen(SDL_TouchID device) {
  if (device == SDL_MOUSE_TOUCHID) return false;
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
  return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

}  // namespace

void TouchControls::arrange(const TouchSetup& setup, bool playing) {
  if (!playing || setup.window != setup_.window) release_all();
  playing_ = playing;
  if (setup == setup_) return;
  setup_ = setup;
  layout_ = lay_out_touch(setup);
  for (auto& [id, finger] : fingers_) move(finger, finger.place);  // A button may have gone.
}

void TouchControls::handle_event(const SDL_TouchFingerEvent& event) {
  if (!is_touch_screen(event.touchId)) return;
  if (event.type == SDL_FINGERDOWN) shown_ = true;
  if (!shown_ || !playing_) return;
  const std::pair id{event.touchId, event.fingerId};
  const Vec2 place = Vec2{event.x, event.y} * layout_.window;

  if (!fingers_.contains(id)) {
    if (event.type == SDL_FINGERUP) return;
    const Role role = role_at(place);
    if (role == Role::stick && stick_thumb_) return;  // Another thumb has it.
    // A thumb that landed before a menu closed may take the stick, but presses nothing.
    if (role != Role::stick && event.type != SDL_FINGERDOWN) return;
    if (role == Role::stick) stick_thumb_ = StickThumb{place, place};
    fingers_[id].role = role;
  }
  Finger& finger = fingers_[id];
  move(finger, place);
  if (event.type != SDL_FINGERUP) return;

  // Pause acts as the finger lifts, so that the same touch cannot also choose a row of the menu.
  if (is_on_pause(finger)) pause_tapped_ = true;
  if (finger.role == Role::stick) stick_thumb_.reset();
  fingers_.erase(id);
}

TouchControls::Role TouchControls::role_at(Vec2 place) const {
  if (button_at(place, std::nullopt)) return Role::buttons;
  if (layout_.pause.distance_to(place) <= 0) return Role::pause;
  return layout_.stick_side.grown(1).overlaps({place, place}) ? Role::stick : Role::buttons;
}

// Returns the nearest button within reach. `current` counts as a little nearer than it is.
std::optional<Action> TouchControls::button_at(Vec2 place, std::optional<Action> current) const {
  if (layout_.pause.distance_to(place) <= 0) return std::nullopt;
  std::optional<Action> nearest;
  Points least = near_miss;
  for (const auto& [action, disc] : layout_.buttons) {
    const Points distance = disc.distance_to(place) - (action == current ? button_stickiness : 0);
    if (distance >= least) continue;
    nearest = action;
    least = distance;
  }
  return nearest;
}

void TouchControls::move(Finger& finger, Vec2 place) {
  finger.place = place;
  if (finger.role == Role::buttons) finger.button = button_at(place, finger.button);
  if (finger.role != Role::stick) return;

  // The centre trails a thumb that overshoots, so that turning round always takes a short move.
  StickThumb& thumb = *stick_thumb_;
  const Points radius = layout_.stick.radius;
  const Vec2 offset = place - thumb.center;
  if (length(offset) > radius) thumb.center = place - normalized(offset) * radius;
  thumb.place = place;
  thumb.stick.tilt((place - thumb.center) / radius, stick_dead_zone);
}

void TouchControls::release_all() {
  fingers_.clear();
  stick_thumb_.reset();
  pause_tapped_ = false;
}

void TouchControls::hide() {
  release_all();
  shown_ = false;
}

Input TouchControls::held() const {
  Input input = stick_thumb_ ? stick_thumb_->stick.held() : Input{};
  for (const auto& [id, finger] : fingers_) {
    if (finger.button) input.hold(*finger.button);
  }
  return input;
}

bool TouchControls::take_pause() { return std::exchange(pause_tapped_, false); }

bool TouchControls::is_on_pause(const Finger& finger) const {
  return finger.role == Role::pause && layout_.pause.distance_to(finger.place) <= near_miss;
}

bool TouchControls::holds_pause() const {
  return std::ranges::any_of(fingers_, [&](const auto& held) { return is_on_pause(held.second); });
}
