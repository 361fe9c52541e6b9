#include "app/bindings.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

Switch key_named(const std::string& name) {
  const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
  if (key == SDL_SCANCODE_UNKNOWN) fail("src/core/actions.inc: SDL has no key '{}'", name);
  return {Switch::Kind::key, key};
}

Switch pad_control_named(const std::string& name) {
  const int button = SDL_GameControllerGetButtonFromString(name.c_str());
  const int axis = SDL_GameControllerGetAxisFromString(name.c_str());
  if (button >= 0) return {Switch::Kind::button, button};
  if (axis >= 0) return {Switch::Kind::trigger, axis};
  fail("src/core/actions.inc: SDL has no pad button or trigger '{}'", name);
}

}  // namespace

std::vector<Binding> default_bindings() {
  std::vector<Binding> bindings;
  for (const ActionInfo& info : all_actions) {
    for (const auto name : split_words(info.keys, ",")) {
      bindings.push_back({info.action, key_named(std::string(trimmed(name)))});
    }
    for (const auto name : split_words(info.pad, ", ")) {
      bindings.push_back({info.action, pad_control_named(std::string(name))});
    }
  }
  return bindings;
}

std::string label_of(Switch control) {
  if (control.kind == Switch::Kind::trigger) {
    return control.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "LT" : "RT";
  }
  if (control.kind == Switch::Kind::button) {
    constexpr std::array labels{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "LS",
                                "RS", "LB", "RB", "Up", "Down", "Left",  "Right"};
    return control.code < std::ssize(labels) ? labels[control.code] : "?";
  }
  // The font has Latin letters only. Keyboards for other scripts also bear the US labels.
  const auto position = static_cast<SDL_Scancode>(control.code);
  const SDL_Keycode key = SDL_GetKeyFromScancode(position);
  return key > ' ' && key <= 0xFF ? SDL_GetKeyName(key) : SDL_GetScancodeName(position);
}
