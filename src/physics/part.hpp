// Names for entities and their bodies. Unlike pointers, they survive a rewind.
#pragma once

#include <compare>

// Entities count from 1. Bodies that are no entity's have one of these for their owner.
using EntityId = int;
inline constexpr EntityId terrain_owner = 0;
inline constexpr EntityId player_owner = -1;

// A terrain edge, or one of an owner's bodies.
struct Part {
  EntityId owner = terrain_owner;
  int index = 0;
  auto operator<=>(const Part&) const = default;
};
