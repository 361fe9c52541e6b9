// What a solid thing is like to touch.
#pragma once

#include <string>

#include "core/geometry.hpp"

struct Surface {
  std::string tag;       // passed on with a jump, for sound and dust
  float grip = 1;        // scales every change of running speed; ice has little
  float jump_scale = 1;  // scales the height of a jump from here
  bool footing = true;   // whether it gives a jump
  bool one_way = false;
  bool operator==(const Surface&) const = default;
};

// Ground is at most 49 degrees steep, and a ceiling likewise. The rest is wall.
inline constexpr float steepest_cosine = 0.656F;
constexpr bool is_floor(Vec2 normal) { return normal.y <= -steepest_cosine; }
constexpr bool is_ceiling(Vec2 normal) { return normal.y >= steepest_cosine; }
constexpr bool is_wall(Vec2 normal) { return !is_floor(normal) && !is_ceiling(normal); }

// A floor's rise for each tile across.
inline constexpr float steepest_slope = 1.16F;
inline float steepness(Vec2 normal) { return std::abs(normal.x / normal.y); }
