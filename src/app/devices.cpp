#include "app/devices.hpp"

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

void Devices::hear(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return;
      set(keyboard, {Switch::Kind::key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set(event.cbutton.which, {Switch::Kind::button, event.cbutton.button},
          event.type == SDL_CONTROLLERBUTTONDOWN);
      break;
    case SDL_CONTROLLERAXISMOTION: hear_axis(event.caxis); break;
    case SDL_CONTROLLERDEVICEADDED:
      if (Sdl<SDL_GameController> controller{SDL_GameControllerOpen(event.cdevice.which)}) {
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].controller =
            std::move(controller);
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      std::erase_if(down_, [&](const auto& held) { return held.first == event.cdevice.which; });
      using_pad_ = using_pad_ && !pads_.empty();
      break;
    default: return;
  }
  merge();
}

void Devices::hear_axis(const SDL_ControllerAxisEvent& event) {
  const auto found = pads_.find(event.which);
  if (found == pads_.end()) return;
  Pad& pad = found->second;
  const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad.tilt.x = value;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad.tilt.y = value;
  if (event.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
  const Switch trigger{Switch::Kind::trigger, event.axis};
  set(event.which, trigger, value > (down_.contains({event.which, trigger}) ? 0.25F : 0.4F));
}

void Devices::set(SDL_JoystickID device, Switch control, bool down) {
  if (down) {
    down_.insert({device, control});
    using_pad_ = device != keyboard;
  } else {
    down_.erase({device, control});
  }
}

void Devices::merge() {
  Input held;
  for (const auto& [id, pad] : pads_) held.bits |= pad.stick.held().bits;
  for (const auto& [device, control] : down_) {
    for (const Binding& binding : bindings_) {
      if (binding.control == control) held.hold(binding.action);
    }
  }
  for (const ActionInfo& info : all_actions) {
    if (held.holds(info.action) && !held_.holds(info.action)) presses_.push_back(info.action);
  }
  held_ = held;
}

Input Devices::next_tick() {
  // A stick's two axes arrive one after the other, so it is read only once both are in.
  for (auto& [id, pad] : pads_) {
    pad.stick.tilt(pad.tilt);
    using_pad_ = using_pad_ || (pad.stick.held().bits & ~held_.bits) != 0;
  }
  merge();

  // A press needs a tick before it that does not hold the action. Opposites go one to a tick, so
  // that the World can tell which came later.
  Input input;
  std::vector<Action> waiting;
  for (const Action action : presses_) {
    const bool clash = opposite(action) && input.holds(*opposite(action));
    if (last_tick_.holds(action) || input.holds(action) || clash) {
      waiting.push_back(action);
    } else {
      input.hold(action);
    }
  }
  presses_ = std::move(waiting);
  for (const ActionInfo& info : all_actions) {
    const bool is_waiting = std::ranges::count(presses_, info.action) > 0;
    if (held_.holds(info.action) && !is_waiting) input.hold(info.action);
  }
  return last_tick_ = input;
}

void Devices::let_go() {
  for (auto& [id, pad] : pads_) pad = {std::move(pad.controller)};
  down_.clear();
  presses_.clear();
  held_ = {};
}

std::map<std::string, std::string> Devices::labels() const {
  std::map<std::string, std::string> labels;
  for (const auto& [action, control] : bindings_) {
    if ((control.kind == Switch::Kind::key) == using_pad_) continue;
    labels.emplace(fmt::format("{{{}}}", all_actions[static_cast<int>(action)].name),
                   label_of(control));
  }
  return labels;
}
