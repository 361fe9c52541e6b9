// What the boss in watch_owl.cpp throws.
#pragma once

#include "game/enemies.hpp"

namespace owl_shots {

// Returns the warning that lies on the ground where something is about to land.
inline Look mark(Vec2 feet, Ticks time) {
  return {.sprite = "owl_mark", .time = time, .box = Box::standing_at(feet, {1.5F, 0.5F})};
}

// A wave that rolls along the ground until it meets a wall. It is harmless while it fades in.
struct Dust : Entity {
  static constexpr Ticks fade_time = 20;
  float facing = 1;

  void think(World& world) override {
    const Vec2 step{age < fade_time ? 0 : facing * 8 * tick_time, 0};
    gone = world.physics().cast(box.grown(-0.1F), step) || age > to_ticks(4);
    box = box.moved(step);
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (age >= fade_time) hurt_player(world, *this);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    Look self = look();
    self.mirrored = facing < 0;
    self.tint = faded({}, static_cast<float>(age) / fade_time);
    looks.push_back(self);
  }
};

// A feather that hangs over its mark as a warning, and then falls on it.
struct Feather : Entity {
  static constexpr Ticks hang_time = 30;
  Tiles floor = 0;  // the y at which it lands

  void think(World& /*world*/) override {
    if (age > hang_time) box = box.moved({0, 16 * tick_time});
    gone = box.max.y > floor;
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (age > hang_time) hurt_player(world, *this);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    looks.push_back(mark({box.center().x, floor}, age));
    looks.push_back(look());
  }
};

}  // namespace owl_shots
