// What is held during one tick. Keyboards, pads and scripts all supply this same value.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

enum class Action {
#define ACTION(name, keys, pad) name,
#include "core/actions.inc"
#undef ACTION
};

struct ActionInfo {
  Action action;
  std::string_view name;
  std::string_view keys;
  std::string_view pad;
};

inline constexpr std::array all_actions{
#define ACTION(name, keys, pad) ActionInfo{Action::name, #name, keys, pad},
#include "core/actions.inc"
#undef ACTION
};

struct Input {
  std::uint32_t bits = 0;

  constexpr bool holds(Action action) const { return (bits & bit(action)) != 0; }
  constexpr void hold(Action action) { bits |= bit(action); }
  bool operator==(const Input&) const = default;

 private:
  static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }
};

// Input as the player means it: what is newly pressed, and which way is held.
struct Controls {
  Input now;
  Input before;
  float x = 0;  // -1, 0 or 1
  float y = 0;

  bool held(Action action) const { return now.holds(action); }
  bool pressed(Action action) const { return now.holds(action) && !before.holds(action); }

  void advance(Input input) {
    before = now;
    now = input;
    x = axis(Action::left, Action::right, x);
    y = axis(Action::up, Action::down, y);
  }

 private:
  // Of two opposite directions, the later press wins.
  float axis(Action less, Action more, float previous) const {
    if (held(less) != held(more)) return held(more) ? 1 : -1;
    if (!held(more)) return 0;
    if (pressed(less) != pressed(more)) return pressed(more) ? 1 : -1;
    return pressed(more) ? 0 : previous;
  }
};
