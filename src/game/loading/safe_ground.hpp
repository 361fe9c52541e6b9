// Where to start in a level that has no spawn.
#pragma once

#include "game/stage.hpp"

// The leftmost place inside the map, and there the lowest, where a player of that size can stand
// clear of hazards and entities.
std::optional<Vec2> first_safe_ground(const Stage& stage, Vec2 size);
