// The player's input. The keyboard, pads and scripts all produce one Input for each tick, and the
// game reads it through Controls. To add an action, add a line to actions.inc.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"

enum class Action {
#define ACTION(name, keys, pad) name,
#include "core/actions.inc"
#undef ACTION
};

// One line of actions.inc.
struct ActionInfo {
  Action action;
  std::string_view name;  // as scripts write it, such as "jump"
  std::string_view keys;  // the default keys, separated by commas
  std::string_view pad;   // the default pad buttons, separated by commas
};

// Every action, in the order of the enum.
inline constexpr std::array all_actions{
#define ACTION(name, keys, pad) ActionInfo{Action::name, #name, keys, pad},
#include "core/actions.inc"
#undef ACTION
};

// The actions that are held down during one tick, and where the player is aiming.
struct Input {
  std::uint32_t bits = 0;
  Vec2 aim;  // the way that the mouse or the right stick points, or zero; see World::aim()

  // True if the action is held down.
  constexpr bool holds(Action action) const { return (bits & bit(action)) != 0; }

  // Marks the action as held down. Use it to build the input for a test or a bot.
  constexpr void hold(Action action) { bits |= bit(action); }

  bool operator==(const Input&) const = default;

 private:
  static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }
};

// This tick's input together with the last tick's, so that it can tell a new press from a button
// that is still held. Moves and entities read their input from this.
struct Controls {
  Input now;     // this tick
  Input before;  // the tick before
  float x = 0;   // -1 for left, 1 for right, or 0
  float y = 0;   // -1 for up, 1 for down, or 0

  // True on every tick while the action is down. Use it for something that lasts, like a glide.
  bool held(Action action) const { return now.holds(action); }

  // True only on the tick when the action goes down. Use it to start something, like a shot.
  bool pressed(Action action) const { return now.holds(action) && !before.holds(action); }

  // Moves on to the next tick's input. The game does this once a tick, before anything reads it.
  void advance(Input input) {
    before = now;
    now = input;
    x = axis(Action::left, Action::right, x);
    y = axis(Action::up, Action::down, y);
  }

 private:
  // If two opposite directions are held, the later press wins. If both were pressed on the same
  // tick, they cancel out.
  float axis(Action negative, Action positive, float previous) const {
    if (held(negative) != held(positive)) return held(positive) ? 1 : -1;
    if (!held(positive)) return 0;
    if (pressed(negative) != pressed(positive)) return pressed(positive) ? 1 : -1;
    return pressed(positive) ? 0 : previous;
  }
};
