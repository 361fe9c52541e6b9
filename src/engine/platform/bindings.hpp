// Maps keys, mouse buttons, pad buttons and triggers to actions. core/actions.inc has the defaults.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "core/input.hpp"

enum class Device { keyboard, pad };  // the mouse counts as part of the keyboard
enum class PadStyle { xbox, playstation, nintendo };

// Anything that can be held down: a key, a button, a trigger, or one direction of the stick.
struct Button {
  enum class Kind { key, pad, trigger, stick, mouse };
  Kind kind = Kind::key;
  int code = 0;  // a scancode, SDL's number for a button or an axis, or a stick's Action

  static constexpr Button key(SDL_Scancode code) { return {Kind::key, code}; }
  static constexpr Button pad(SDL_GameControllerButton code) { return {Kind::pad, code}; }
  static constexpr Button stick(Action way) { return {Kind::stick, static_cast<int>(way)}; }
  static constexpr Button mouse(int code) { return {Kind::mouse, code}; }

  Device device() const {
    return kind == Kind::key || kind == Kind::mouse ? Device::keyboard : Device::pad;
  }
  auto operator<=>(const Button&) const = default;
};

struct Binding {
  Action action;
  Button button;

  bool is_for(Action wanted, Device device) const {
    return action == wanted && button.device() == device;
  }
  bool operator==(const Binding&) const = default;
};

using Bindings = std::vector<Binding>;

Bindings default_bindings();
std::vector<Button> buttons_for(const Bindings& bindings, Action action, Device device);
std::optional<Action> action_of(const Bindings& bindings, Button button);
bool uses_mouse(const Bindings& bindings);

// False for the reserved buttons: Esc, F1 to F12, Start, Guide and the stick.
bool can_bind(Button button);

// Makes `button` the action's only button on that device. If this takes another action's last
// button, that action gets this one's old buttons, so that it is never left without any.
void rebind(Bindings& bindings, Action action, Button button);
void restore_defaults(Bindings& bindings, Device device);

// Convert to and from SDL's names, which the settings file uses. The mouse has "Mouse Left",
// "Mouse Middle", "Mouse Right", "Mouse 4" and "Mouse 5". An unknown name throws an Error.
std::string name_of(Button button);
Button button_named(Device device, const std::string& name);

// The label to show the player: what is printed on the key in their layout, or on that make of pad.
std::string label_of(Button button, PadStyle style = PadStyle::xbox);
PadStyle style_of(SDL_GameControllerType type);

// Returns an action's name as the player sees it, such as "Jump", in menus and on touch buttons.
std::string label_of(Action action);
