// What the boss in watch_owl.cpp throws.
#pragma once

#include "game/enemies.hpp"

namespace owl_shots {

// Returns the warning that lies on the ground where something is about to land.
inline Look mark(Vec2 feet, Ticks time) {
  return {.sprite = "owl_mark", .time = time, .box = Box::standing_at(feet, {1.5F, 0.5F})};
}

// A wave that rolls along the ground until it meets a wall. It is harmless while it gathers.
struct Dust : Entity {
  static constexpr Ticks gathering = 20;
  float way = 1;

  void think(World& world) override {
    const Vec2 step{age < gathering ? 0 : way * 8 * tick_time, 0};
    gone = world.physics().cast(box.grown(-0.1F), step) || age > to_ticks(4);
    box = box.moved(step);
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (age >= gathering) hurt_player(world, *this);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    Look self = look();
    self.mirrored = way < 0;
    self.tint = faded({}, static_cast<float>(age) / gathering);
    looks.push_back(self);
  }
};

// It hangs over its mark for `delay` ticks, and then falls on it.
struct Feather : Entity {
  Tiles floor = 0;
  Ticks delay = 0;

  void think(World& /*world*/) override {
    if (age > delay) box = box.moved({0, 16 * tick_time});
    gone = box.max.y > floor;
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (age > delay) hurt_player(world, *this);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    looks.push_back(mark({box.center().x, floor}, age));
    looks.push_back(look());
  }
};

}  // namespace owl_shots
