// Draws the player: the animation, squash and stretch, the scarf, the dash's after-images and the
// shadow. None of this affects how the game plays.
#pragma once

#include "view/drawing/stretched_sprite.hpp"
#include "view/effects/scarf.hpp"

class Hero {
 public:
  // Call it after every tick, to choose the animation and move everything on.
  void update(const World& world, const ScarfStyle& style);

  // `blend` runs from 0 at the previous tick to 1 at the latest.
  void draw(const Canvas& canvas, Art& art, const Font& font, const World& world,
            const ScarfStyle& style, float blend);

  // Returns the name of the effect that the animation wants on this tick, such as "step", or "".
  std::string_view repeating_effect() const;

  float lean() const { return lean_; }  // the sprite's tilt, in degrees clockwise
  Vec2 stretch() const { return {1 + squash_, 1 - squash_}; }  // multiplies its size

#include "old_names/Hero.inc"  // for forks of earlier releases

 private:
  struct AfterImage {
    Look look;
    Ticks age = 0;
  };

  Look look_of(const World& world) const;
  void update_lean(const World& world);
  void update_squash(const World& world);
  void update_after_images(const World& world);

  int attempt_ = 0;
  std::string animation_ = "idle";
  Ticks time_ = 0;  // since that animation began
  float lean_ = 0;
  float squash_ = 0;  // above 0 is wide and low; below 0 is thin and tall
  float squash_speed_ = 0;
  Scarf scarf_;
  std::vector<AfterImage> after_images_;
  StretchedSprite sprite_;
};
