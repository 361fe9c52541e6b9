// Merges the keyboard, any number of pads and the touch controls into one Input for each tick. On
// each frame, pass every SDL event to handle_event(), call take_pressed() once, and then call
// next_tick() for each tick.
#pragma once

#include <map>
#include <set>

#include "core/ticks.hpp"
#include "engine/graphics/sdl.hpp"
#include "engine/platform/bindings.hpp"
#include "engine/platform/button_labels.hpp"
#include "engine/platform/stick.hpp"
#include "engine/platform/touch_controls.hpp"

class Devices {
 public:
  // It keeps these references, so that a change to the player's options applies at once.
  Devices(const Bindings& bindings, const int& dead_zone_percent, const bool& rumble_enabled)
      : bindings_(bindings),
        dead_zone_percent_(dead_zone_percent),
        rumble_enabled_(rumble_enabled) {}

  const Bindings& bindings() const { return bindings_; }

  void handle_event(const SDL_Event& event);

  // Returns the buttons that went down since the last call, in order, for menus and shortcuts. It
  // also reads the sticks.
  std::vector<Button> take_pressed();
  bool is_down(Button button) const;

  // Returns the input for one tick. Presses are queued, so each one reaches the game exactly once,
  // even if it was shorter than a tick or came right after another.
  Input next_tick();

  // Returns the way that the right stick points, or else the way from `from` to the mouse, both in
  // the window's points. It is zero if neither is in use.
  Vec2 aim(Vec2 from) const;

  // Drops the queued presses. Call it when a menu has used them, so that the press that closes the
  // menu does not also jump. Unless it is a direction, such a button is ignored until released.
  void forget_presses();

  // Treats every button as released. Call it when key-up events may be missed.
  void release_all();

  // These three go by the device that was used last. A rumble's `strength` is from 0 to 1.
  bool using_pad() const { return last_used_ != keyboard; }
  ButtonLabels labels() const;
  void rumble(float strength, Seconds time) const;

  PadStyle pad_style() const { return pad_style_; }

  TouchControls& touch() { return touch_; }
  const TouchControls& touch() const { return touch_; }

#include "old_names/Devices.inc"  // for forks of earlier releases

 private:
  struct Pad {
    Sdl<SDL_GameController> controller;
    Vec2 tilt;
    Stick stick;
    Vec2 right_tilt;
  };

  static constexpr SDL_JoystickID keyboard = -1;

  void handle_axis(const SDL_ControllerAxisEvent& event);
  void set_button(SDL_JoystickID device, Button button, bool down);
  void update_held_actions();

  const Bindings& bindings_;
  const int& dead_zone_percent_;
  const bool& rumble_enabled_;
  std::map<SDL_JoystickID, Pad> pads_;
  std::set<std::pair<SDL_JoystickID, Button>> down_;
  std::vector<Button> new_buttons_;  // for take_pressed()
  std::optional<Vec2> mouse_;        // empty until it has been used
  TouchControls touch_;
  Input held_;
  Input ignored_;  // actions that a menu used, and that are still held
  Input last_tick_;
  std::vector<Action> queued_presses_;  // for next_tick()
  SDL_JoystickID last_used_ = keyboard;
  PadStyle pad_style_ = PadStyle::xbox;
};
