// The one hook for tools that are drawn over the game. The game runs as well without any.
#pragma once

#include <SDL.h>

#include <memory>

#include "core/geometry.hpp"

class App;

class Overlay {
 public:
  virtual ~Overlay() = default;

  virtual void follow() = 0;  // after every tick, whether it is open or not
  virtual void open() = 0;
  virtual void close() = 0;

  // While it is open.
  virtual bool hear(const SDL_Event& event) = 0;  // true keeps a key's press from the game
  virtual void draw() = 0;
  virtual Vec2 room_in_pixels() const = 0;  // at the right and the bottom; the game keeps the rest
};

using MakeOverlay = std::unique_ptr<Overlay> (*)(App&);
