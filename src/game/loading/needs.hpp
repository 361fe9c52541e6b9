// The map property `needs`, which names the moves that a level is meant to be impossible without.
#pragma once

#include "engine/tiled/level.hpp"
#include "tuning/tuning.hpp"

// Returns the tunables that the property lists, each once. Throws an Error if one is unknown, or
// cannot be 0.
std::vector<const Tunable*> read_needs(const Level& level);
