// Specks that answer events. They have a random stream of their own, so play never depends on them.
#pragma once

#include <random>

#include "game/world.hpp"
#include "view/canvas.hpp"

class Dust {
 public:
  void follow(const World& world);
  void draw(const Canvas& canvas, float blend) const;

 private:
  struct Speck {
    Vec2 place;
    Vec2 velocity;
    Ticks left = 0;
    Color color;
  };

  std::vector<Speck> specks_;
  std::minstd_rand random_;
};
