#include "app/bindings.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

using PadLabels = std::array<const char*, 3>;  // in the order of PadStyle

// By position, in SDL's order: south, east, west and north come first.
constexpr std::array<PadLabels, 15> button_labels{{{"A", "Cross", "B"},
                                                   {"B", "Circle", "A"},
                                                   {"X", "Square", "Y"},
                                                   {"Y", "Triangle", "X"},
                                                   {"Back", "Share", "-"},
                                                   {"Guide", "PS", "Home"},
                                                   {"Start", "Options", "+"},
                                                   {"LS", "L3", "LS"},
                                                   {"RS", "R3", "RS"},
                                                   {"LB", "L1", "L"},
                                                   {"RB", "R1", "R"},
                                                   {"Up", "Up", "Up"},
                                                   {"Down", "Down", "Down"},
                                                   {"Left", "Left", "Left"},
                                                   {"Right", "Right", "Right"}}};
constexpr std::array<PadLabels, 2> trigger_labels{{{"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}}};

// The font has Latin letters only. Keyboards for other scripts also bear the US labels.
std::string key_label(SDL_Scancode position) {
  if (position == SDL_SCANCODE_ESCAPE) return "Esc";
  if (position == SDL_SCANCODE_RETURN) return "Enter";
  const SDL_Keycode key = SDL_GetKeyFromScancode(position);
  return key > ' ' && key <= 0xFF ? SDL_GetKeyName(key) : SDL_GetScancodeName(position);
}

}  // namespace

Bindings default_bindings() {
  Bindings bindings;
  within("src/core/actions.inc", [&] {
    for (const ActionInfo& info : all_actions) {
      for (const auto name : split_words(info.keys, ",")) {
        bindings.push_back(
            {info.action, switch_named(Device::keyboard, std::string(trimmed(name)))});
      }
      for (const auto name : split_words(info.pad, ", ")) {
        bindings.push_back({info.action, switch_named(Device::pad, std::string(name))});
      }
    }
  });
  return bindings;
}

std::vector<Switch> controls_for(const Bindings& bindings, Action action, Device device) {
  std::vector<Switch> controls;
  for (const Binding& binding : bindings) {
    if (binding.is_for(action, device)) controls.push_back(binding.control);
  }
  return controls;
}

std::optional<Action> action_of(const Bindings& bindings, Switch control) {
  if (control.kind == Switch::Kind::stick) return static_cast<Action>(control.code);
  const auto found = std::ranges::find(bindings, control, &Binding::control);
  return found == bindings.end() ? std::nullopt : std::optional(found->action);
}

bool can_bind(Switch control) {
  if (control.kind == Switch::Kind::stick) return false;
  const bool is_function_key =
      control >= Switch::key(SDL_SCANCODE_F1) && control <= Switch::key(SDL_SCANCODE_F12);
  // A key that SDL cannot find again by its name could not be saved.
  const bool has_name = control.kind != Switch::Kind::key ||
                        (control.code != SDL_SCANCODE_UNKNOWN &&
                         SDL_GetScancodeFromName(name_of(control).c_str()) == control.code);
  return has_name && !is_function_key && control != Switch::key(SDL_SCANCODE_ESCAPE) &&
         control != Switch::button(SDL_CONTROLLER_BUTTON_START) &&
         control != Switch::button(SDL_CONTROLLER_BUTTON_GUIDE);
}

void rebind(Bindings& bindings, Action action, Switch control) {
  const Device device = control.device();
  const auto loser = action_of(bindings, control);
  const auto old = controls_for(bindings, action, device);
  std::erase_if(bindings, [&](const Binding& binding) {
    return binding.is_for(action, device) || binding.control == control;
  });
  bindings.push_back({action, control});
  if (!loser || !controls_for(bindings, *loser, device).empty()) return;
  for (const Switch freed : old) bindings.push_back({*loser, freed});
}

void restore_defaults(Bindings& bindings, Device device) {
  const auto on_device = [&](const Binding& binding) { return binding.control.device() == device; };
  std::erase_if(bindings, on_device);
  std::ranges::copy_if(default_bindings(), std::back_inserter(bindings), on_device);
}

std::string name_of(Switch control) {
  if (control.kind == Switch::Kind::key) {
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
  }
  const char* name =
      control.kind == Switch::Kind::button
          ? SDL_GameControllerGetStringForButton(
                static_cast<SDL_GameControllerButton>(control.code))
          : SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control.code));
  return name == nullptr ? "" : name;
}

Switch switch_named(Device device, const std::string& name) {
  if (device == Device::keyboard) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
    if (key == SDL_SCANCODE_UNKNOWN) fail("there is no key '{}'", name);
    return Switch::key(key);
  }
  const int button = SDL_GameControllerGetButtonFromString(name.c_str());
  const int axis = SDL_GameControllerGetAxisFromString(name.c_str());
  if (button >= 0) return {Switch::Kind::button, button};
  if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) return {Switch::Kind::trigger, axis};
  fail("there is no pad button or trigger '{}'", name);
}

std::string label_of(Switch control, PadStyle style) {
  const auto make = static_cast<std::size_t>(style);
  switch (control.kind) {
    case Switch::Kind::key: return key_label(static_cast<SDL_Scancode>(control.code));
    case Switch::Kind::stick: return "Stick";
    case Switch::Kind::trigger:
      return trigger_labels.at(control.code - SDL_CONTROLLER_AXIS_TRIGGERLEFT)[make];
    case Switch::Kind::button: break;
  }
  return control.code < std::ssize(button_labels) ? button_labels[control.code][make]
                                                  : name_of(control);
}

PadStyle style_of(SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadStyle::nintendo;
    default: return PadStyle::xbox;
  }
}
