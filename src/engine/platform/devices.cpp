#include "engine/platform/devices.hpp"

#include "engine/platform/shortcuts.hpp"

namespace {

std::optional<Action> opposite(Action action) {
  switch (action) {
    case Action::left: return Action::right;
    case Action::right: return Action::left;
    case Action::up: return Action::down;
    case Action::down: return Action::up;
    default: return std::nullopt;
  }
}

}  // namespace

void Devices::handle_event(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return;
      set_button(keyboard, {Button::Kind::key, event.key.keysym.scancode},
                 event.type == SDL_KEYDOWN);
      break;
    case SDL_MOUSEMOTION:
      if (event.motion.which == SDL_TOUCH_MOUSEID) return;
      mouse_ = Vec2{static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.which == SDL_TOUCH_MOUSEID) return;  // SDL made it from a finger.
      mouse_ = Vec2{static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      set_button(keyboard, Button::mouse(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set_button(event.cbutton.which, {Button::Kind::pad, event.cbutton.button},
                 event.type == SDL_CONTROLLERBUTTONDOWN);
      break;
    case SDL_CONTROLLERAXISMOTION: handle_axis(event.caxis); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      touch_.handle_event(event.tfinger);
      if (touch_.shown()) last_used_ = keyboard;  // so that an idle pad does not rumble
      break;
    case SDL_CONTROLLERDEVICEADDED:
      if (Sdl<SDL_GameController> controller{SDL_GameControllerOpen(event.cdevice.which)}) {
        if (!using_pad()) pad_style_ = style_of(SDL_GameControllerGetType(controller.get()));
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].controller =
            std::move(controller);
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      std::erase_if(down_, [&](const auto& held) { return held.first == event.cdevice.which; });
      if (last_used_ == event.cdevice.which) last_used_ = keyboard;
      break;
    default: return;
  }
  update_held_actions();
}

void Devices::handle_axis(const SDL_ControllerAxisEvent& event) {
  const auto found = pads_.find(event.which);
  if (found == pads_.end()) return;
  Pad& pad = found->second;
  const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad.tilt.x = value;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad.tilt.y = value;
  if (event.axis == SDL_CONTROLLER_AXIS_RIGHTX) pad.right_tilt.x = value;
  if (event.axis == SDL_CONTROLLER_AXIS_RIGHTY) pad.right_tilt.y = value;
  if (event.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
  const Button trigger{Button::Kind::trigger, event.axis};
  // A trigger goes down at 40% and up again at 25%, so that it cannot flicker at the threshold.
  set_button(event.which, trigger, value > (down_.contains({event.which, trigger}) ? 0.25F : 0.4F));
}

void Devices::set_button(SDL_JoystickID device, Button button, bool down) {
  if (!down) {
    down_.erase({device, button});
    return;
  }
  if (down_.contains({device, button})) return;
  down_.insert({device, button});
  new_buttons_.push_back(button);
  last_used_ = device;
  touch_.hide();
  if (const auto pad = pads_.find(device); pad != pads_.end()) {
    pad_style_ = style_of(SDL_GameControllerGetType(pad->second.controller.get()));
  }
}

void Devices::update_held_actions() {
  Input held = touch_.held();
  for (const auto& [device, button] : down_) {
    if (button.kind == Button::Kind::stick) held.hold(static_cast<Action>(button.code));
    for (const Binding& binding : bindings_) {
      if (binding.button == button) held.hold(binding.action);
    }
  }
  ignored_.bits &= held.bits;
  for (const ActionInfo& info : all_actions) {
    if (held.holds(info.action) && !held_.holds(info.action))
      queued_presses_.push_back(info.action);
  }
  held_ = held;
}

std::vector<Button> Devices::take_pressed() {
  // A stick's two axes arrive as separate events, so we read it here, once both have arrived.
  for (auto& [id, pad] : pads_) {
    pad.stick.tilt(pad.tilt, static_cast<float>(dead_zone_percent_) / 100);
    for (const Action way : {Action::up, Action::down, Action::left, Action::right}) {
      set_button(id, Button::stick(way), pad.stick.held().holds(way));
    }
  }
  update_held_actions();
  std::vector<Button> pressed = std::move(new_buttons_);
  new_buttons_.clear();
  return pressed;
}

bool Devices::is_down(Button button) const {
  return std::ranges::any_of(down_, [&](const auto& held) { return held.second == button; });
}

Input Devices::next_tick() {
  // A press stays in the queue if the last tick held its action, because the game sees a press only
  // after a tick without it. Opposite directions take a tick each, so that their order is kept.
  Input input;
  std::vector<Action> waiting;
  for (const Action action : queued_presses_) {
    const bool clash = opposite(action) && input.holds(*opposite(action));
    if (last_tick_.holds(action) || input.holds(action) || clash) {
      waiting.push_back(action);
    } else {
      input.hold(action);
    }
  }
  queued_presses_ = std::move(waiting);
  for (const ActionInfo& info : all_actions) {
    const bool is_waiting = std::ranges::count(queued_presses_, info.action) > 0;
    if (held_.holds(info.action) && !ignored_.holds(info.action) && !is_waiting)
      input.hold(info.action);
  }
  last_tick_ = input;
  return input;
}

Vec2 Devices::aim(Vec2 from) const {
  Vec2 way = mouse_ && !using_pad() && !touch_.shown() ? *mouse_ - from : Vec2{};
  for (const auto& [id, pad] : pads_) {
    if (length(pad.right_tilt) * 100 > static_cast<float>(dead_zone_percent_)) way = pad.right_tilt;
  }
  // Three decimal places are finer than a pixel, and keep a recording short.
  way = normalized(way) * 1000;
  return Vec2{std::round(way.x), std::round(way.y)} / 1000 + Vec2{};  // -0 becomes 0
}

void Devices::forget_presses() {
  for (const Action action : queued_presses_) {
    const bool is_direction = opposite(action).has_value();
    if (!is_direction && held_.holds(action)) ignored_.hold(action);
  }
  queued_presses_.clear();
}

void Devices::release_all() {
  for (auto& [id, pad] : pads_) pad = {std::move(pad.controller)};
  down_.clear();
  touch_.release_all();
  queued_presses_.clear();
  held_ = {};
  ignored_ = {};
}

ButtonLabels Devices::labels() const {
  ButtonLabels labels;
  if (touch_.shown()) {
    for (const ActionInfo& info : all_actions) {
      labels.by_name[fmt::format("{{{}}}", info.name)] = label_of(info.action);
    }
    labels.by_name.insert({{"{pause}", "Pause"}, {"{retry}", "Retry"}});
  }
  const auto add = [&](std::string_view name, Button button) {
    if ((button.device() == Device::pad) != using_pad()) return;
    labels.by_name.emplace(fmt::format("{{{}}}", name), label_of(button, pad_style_));
  };
  for (const auto& [action, button] : bindings_) {
    add(all_actions[static_cast<int>(action)].name, button);
  }
  for (const Shortcut& shortcut : shortcuts) add(shortcut.name, shortcut.button);
  return labels;
}

void Devices::rumble(float strength, Seconds time) const {
  const auto pad = pads_.find(last_used_);
  if (pad == pads_.end() || !rumble_enabled_ || strength <= 0) return;
  const auto milliseconds = static_cast<Uint32>(std::max(time, 0.0F) * 1000);
  if (milliseconds == 0) return;  // SDL would take that to mean "never stop"
  const auto motor = static_cast<Uint16>(std::min(strength, 1.0F) * 0xFFFF);
  SDL_GameControllerRumble(pad->second.controller.get(), motor, motor, milliseconds);
}
