// Ids for entities and their bodies. Keep these instead of pointers, which a rewind invalidates.
#pragma once

#include <compare>

// Entities are numbered from 1. The terrain and the player are not entities, so they have these.
using EntityId = int;
inline constexpr EntityId terrain_owner = 0;
inline constexpr EntityId player_owner = -1;
constexpr bool is_entity(EntityId owner) { return owner > 0; }

// One of an entity's bodies, or one edge of the terrain. `{id}` is an entity's first body, and
// `{id, 1}` is its second.
struct Part {
  EntityId owner = terrain_owner;
  int index = 0;
  auto operator<=>(const Part&) const = default;
};
