// Turns fingers into held actions: a stick that centres where a thumb lands, buttons that a thumb
// can slide between, and pause. Devices owns it, and merges it with the keyboard and the pads.
#pragma once

#include <SDL.h>

#include <map>

#include "engine/platform/stick.hpp"
#include "engine/platform/touch_layout.hpp"

class TouchControls {
 public:
  // A thumb that holds the stick.
  struct StickThumb {
    Vec2 center;  // where it landed, dragged along if it goes beyond the stick's edge
    Vec2 place;
    Stick stick;
  };

  // Call it on every frame. It lays the controls out again if `setup` has changed. Unless `playing`
  // is true, it releases every finger and ignores new ones.
  void arrange(const TouchSetup& setup, bool playing);

  // Takes a finger's down, motion or up event. SDL reports a cancelled touch as an up.
  void handle_event(const SDL_TouchFingerEvent& event);

  void release_all();
  void hide();  // until the next touch

  Input held() const;
  bool take_pause();  // true if pause has been tapped since the last call

  // For drawing.
  bool shown() const { return shown_; }
  bool playing() const { return playing_; }
  const TouchLayout& layout() const { return layout_; }
  const std::optional<StickThumb>& stick_thumb() const { return stick_thumb_; }
  bool holds_pause() const;

 private:
  // A finger keeps its role until it lifts, wherever it wanders.
  enum class Role { stick, buttons, pause };

  struct Finger {
    Role role = Role::buttons;
    Vec2 place;
    std::optional<Action> button;
  };

  Role role_at(Vec2 place) const;
  std::optional<Action> button_at(Vec2 place, std::optional<Action> current) const;
  bool is_on_pause(const Finger& finger) const;
  void move(Finger& finger, Vec2 place);

  TouchSetup setup_;
  TouchLayout layout_;
  std::map<std::pair<SDL_TouchID, SDL_FingerID>, Finger> fingers_;
  std::optional<StickThumb> stick_thumb_;
  bool playing_ = false;
  bool shown_ = false;
  bool pause_tapped_ = false;
};
