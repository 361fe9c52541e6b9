// Which keys, buttons and triggers stand for which action. core/actions.inc gives the defaults.
#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "core/input.hpp"

// One thing that can be held down.
struct Switch {
  enum class Kind { key, button, trigger };
  Kind kind = Kind::key;
  int code = 0;  // a scancode, or SDL's number for a pad's button or axis
  auto operator<=>(const Switch&) const = default;
};

struct Binding {
  Action action;
  Switch control;
};

std::vector<Binding> default_bindings();

// What is printed on it, in the keyboard layout in use.
std::string label_of(Switch control);
