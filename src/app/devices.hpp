// The keyboard and any number of pads, merged into one Input for each tick.
#pragma once

#include <map>
#include <set>

#include "app/bindings.hpp"
#include "app/stick.hpp"
#include "view/sdl.hpp"

class Devices {
 public:
  void hear(const SDL_Event& event);

  // Presses wait in line, so each reaches exactly one tick, however brief or close together.
  Input next_tick();

  void forget_presses() { presses_.clear(); }
  void let_go();

  bool using_pad() const { return using_pad_; }

  // From "{jump}" and the like to the first button for it, on the device that was used last.
  std::map<std::string, std::string> labels() const;

 private:
  struct Pad {
    Sdl<SDL_GameController> controller;
    Vec2 tilt;
    Stick stick;
  };

  static constexpr SDL_JoystickID keyboard = -1;

  void hear_axis(const SDL_ControllerAxisEvent& event);
  void set(SDL_JoystickID device, Switch control, bool down);
  void merge();

  std::vector<Binding> bindings_ = default_bindings();
  std::map<SDL_JoystickID, Pad> pads_;
  std::set<std::pair<SDL_JoystickID, Switch>> down_;
  Input held_;
  Input last_tick_;
  std::vector<Action> presses_;
  bool using_pad_ = false;
};
