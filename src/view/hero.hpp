// How the player looks: which animation plays, squash and stretch, and the shadow below.
#pragma once

#include "game/world.hpp"
#include "view/looks.hpp"

class Hero {
 public:
  void follow(const World& world);
  void draw(const Canvas& canvas, Art& art, const Font& font, const World& world,
            float blend) const;

  float lean() const { return lean_; }

 private:
  std::string_view animation_ = "idle";
  Ticks time_ = 0;
  float lean_ = 0;    // degrees clockwise
  float squash_ = 0;  // above 0 is wide and low; below 0 is thin and tall
};
