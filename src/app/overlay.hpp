// The one hook for tools that are drawn over the game. The game runs as well without any.
#pragma once

#include <SDL.h>

#include <memory>

class App;

class Overlay {
 public:
  virtual ~Overlay() = default;

  // While it is open.
  virtual void hear(const SDL_Event& event) = 0;
  virtual void draw() = 0;
  virtual bool takes_keys() const = 0;
  virtual float width_in_pixels() const = 0;  // at the window's right; the game keeps the rest
};

using MakeOverlay = std::unique_ptr<Overlay> (*)(App&);
