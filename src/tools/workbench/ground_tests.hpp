// Three common ways to test whether the player is on the ground. The Ground page compares them with
// the game's own answer.
#pragma once

#include "game/world.hpp"

struct GroundTests {
  bool speed = false;     // the body is moving neither up nor down
  bool contacts = false;  // it touches anything
  bool ray = false;       // a short ray down from the middle of the feet hits something
  bool verdict = false;   // the game's own answer
};

// Runs all the tests on the world's current state.
GroundTests test_ground(const World& world);

// Returns the ray that the `ray` test casts.
Segment ground_ray(const World& world);
