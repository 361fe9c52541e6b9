// How finely the search looks: how long its moves are, and which states it treats as the same.
#pragma once

#include "game/world.hpp"

struct Resolution {
  Ticks hold;                 // how long a move usually holds its input
  Tiles cell;                 // positions are rounded to this
  TilesPerSecond speed_step;  // velocities are rounded to this
  Tiles notice;  // entities within this distance are part of the state, once they have moved
  bool timed;    // near an entity the time is part of it too, since one may change without moving
};

// From the coarsest to the finest.
inline constexpr std::array resolutions{
    Resolution{12, 2, 14, 0, false},
    Resolution{8, 1, 10, 7, false},
    Resolution{4, 0.5F, 6, 7, false},
    Resolution{2, 0.25F, 4, 7, true},
};

// A hash of a rounded state. The search treats states with the same bucket as duplicates.
using Bucket = std::uint64_t;

// The names of the counters and saved values that a bucket leaves out.
using IgnoredNumbers = std::set<std::string>;

// Returns the bucket of the world's current state.
Bucket bucket_of(const World& world, const Resolution& resolution,
                 const IgnoredNumbers& ignored = {});

// Returns a much coarser bucket, which the search uses to count its visits to an area. It covers
// the player's position to 2 tiles, and progress such as keys and power-ups. On the ground it also
// covers the positions of nearby platforms and crates.
Bucket place_of(const World& world, const IgnoredNumbers& ignored = {});

// Returns a bucket for that progress alone. It counts one hit on an entity the same as many.
Bucket phase_of(const World& world, const IgnoredNumbers& ignored);

// Returns whether the player can jump from the ground or a wall now, counting coyote time.
bool can_take_off(const World& world);

#include "old_names/resolution_hpp.inc"  // for forks of earlier releases
