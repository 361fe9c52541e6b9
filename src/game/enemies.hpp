// What enemies share: how they hurt, how they are stomped, and how they get about on foot.
// One on Legs has no Box2D body, and feels its way with casts.
#pragma once

#include "game/world.hpp"

// Call either from touch(). The first kills unless the player only grazed. The second first lets
// a player who comes from above remove the enemy and bounce.
void hurt_player(World& world, const Entity& enemy);
void stomp_or_hurt(World& world, Entity& enemy, Vec2 feet);

bool defeat(World& world, Entity& enemy);  // removes it; true, so that struck() can return it

struct Legs {
  static constexpr float gravity = 60;

  TilesPerSecond fall_speed = 0;
  bool grounded = false;
  std::optional<int> edge;  // of the terrain, if it stands on that

  // Walking costs many casts a tick, so one that is far out of sight on fixed ground can wait.
  bool can_rest(const World& world, const Entity& enemy) const;

  // A quick way to take most steps. False, with nothing done, unless it is on open, flat rock.
  bool stroll(const World& world, Entity& enemy, TilesPerSecond speed) const;

  // One tick: along the ground at `speed`, or through the air. One that falls out of the map goes.
  void carry(const World& world, Entity& enemy, TilesPerSecond speed);

  void hash(Hash& hash) const { hash(fall_speed, grounded, edge.value_or(-1)); }
};

// Whether a step to the right, or to the left if it is negative, meets a wall, a drop or a hazard.
bool ledge_ends(const Physics& physics, const Box& box, Tiles step);
