// The hook through which the App runs the workbench, or any other tool that is drawn over the
// game. The game also runs without one.
#pragma once

#include <SDL.h>

#include <memory>

#include "core/geometry.hpp"
#include "game/replay/recordings.hpp"
#include "tuning/tuning.hpp"

class App;
struct Stage;

class Overlay {
 public:
  virtual ~Overlay() = default;

  // Called when F1 opens or closes it.
  virtual void open() = 0;
  virtual void close() = 0;

  // Called after every tick, whether it is open or not.
  virtual void after_tick() { follow(); }

  // Called for each event while it is open. Return true to keep a key or the mouse from the game.
  virtual bool handle_event(const SDL_Event& event) { return hear(event); }

  // Called once a frame while it is open, after the game has been drawn.
  virtual void draw() = 0;

  // Called while it is open with a new version of the level. Return true if it has moved the
  // session on to that version. Otherwise the App does, and keeps only the player's place.
  virtual bool replay_on(const std::shared_ptr<const Stage>& /*stage*/) { return false; }

  // Return true while the text of signs would get in the way of what it draws over the level.
  virtual bool hides_signs() const { return false; }

  // Returns how many pixels it takes at the right and at the bottom. The game gets the rest.
  virtual Vec2 room_in_pixels() const = 0;

  // Called while it is open with the values of a dropped tuning file. Return true if it uses them.
  virtual bool try_tuning(const Overrides& /*values*/) { return false; }

  // Called before a dropped recording replaces the level.
  virtual void before_replay() {}

  // Called while it is open with the recordings of a playtest: a dropped folder, several files, or
  // one that holds several. Return true if it uses them.
  virtual bool review(const std::vector<Recording>& /*recordings*/) { return false; }

  // Forks of version 0.1.0 override these instead of after_tick() and handle_event().
  virtual void follow() {}
  virtual bool hear(const SDL_Event& /*event*/) { return false; }
};

using MakeOverlay = std::unique_ptr<Overlay> (*)(App&);
