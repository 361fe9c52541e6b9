// What enemies have in common: hurting the player, being stomped, and walking.
#pragma once

#include "game/world.hpp"

// Kills the player, unless they only grazed the enemy. Call it from touch(). `damage` matters only
// if the game has health: see Entity::shield().
void hurt_player(World& world, const Entity& enemy, int damage = 1);

// If the player came from above, this defeats the enemy and bounces them. Otherwise it hurts them.
// Call it from touch(), and pass on that hook's `feet`.
void stomp_or_hurt(World& world, Entity& enemy, Vec2 feet);

// Removes the enemy, and reports a "defeat" event. It returns true, so struck() can return it.
bool defeat(World& world, Entity& enemy);

// Gives an enemy gravity and lets it walk. Keep one as a field, and call move() from think(). The
// enemy needs no Box2D body, because this finds the ground and the walls with casts.
struct Legs {
  static constexpr float gravity = 60;  // in tiles/s²

  TilesPerSecond fall_speed = 0;  // Set it below 0 to jump.
  bool grounded = false;
  std::optional<int> edge;  // the terrain edge that the enemy stands on, if it is on terrain

  // Moves the enemy for one tick, at `speed` to the right. Walls stop it, slopes and platforms
  // carry it, and it is removed if it falls out of the map.
  void move(const World& world, Entity& enemy, TilesPerSecond speed);

  // move() takes several casts, and the next two let a level with many enemies skip most of them.

  // Returns true if the enemy is on terrain and far from the player, so it can skip this tick.
  bool can_sleep(const World& world, const Entity& enemy) const;

  // Takes the step and returns true if the enemy is on flat ground, with nothing else nearby.
  bool try_quick_step(const World& world, Entity& enemy, TilesPerSecond speed) const;

  // Call it from the enemy's own fields().
  void fields(Fields& field) const {
    field("fall_speed", fall_speed);
    field("grounded", grounded);
    field("edge", edge.value_or(-1));
  }

#include "old_names/Legs.inc"  // for forks of earlier releases
};

// Returns true if moving `box` sideways by `step` tiles would meet a wall, a drop or a hazard.
bool ledge_ends(const Physics& physics, const Box& box, Tiles step);
