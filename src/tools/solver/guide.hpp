// A route that worked in a similar level or with a similar tuning. Its inputs alone soon go astray,
// so it also says where the player was. The search can then pick it up again after each landing.
#pragma once

#include "game/replay/script.hpp"
#include "game/world.hpp"

// The player's state before one tick, and the input for that tick.
struct GuideTick {
  Input input;
  Vec2 feet;
  TilesPerSecond speed = 0;  // sideways
  int room = 0;
  bool grounded = false;

  GuideTick(const World& world, Input next)
      : input(next),
        feet(world.player().feet),
        speed(world.player().velocity.x),
        room(world.state().visit.room),
        grounded(world.player().ground.has_value()) {}
};

using Guide = std::vector<GuideTick>;
