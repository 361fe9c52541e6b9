// One picture of an entity, as a plain value that the view draws.
#pragma once

#include <string>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/ticks.hpp"

struct Look {
  enum class Fit {
    stand,    // at its own size, on the middle of the box's bottom edge
    stretch,  // to the box
    repeat,   // across the box, from its top left
  };

  std::string sprite;  // assets/sprites/NAME.png; one that has no art is a labelled box
  std::string animation = "idle";
  Ticks time = 0;  // into the animation
  Box box;
  Vec2 moved;  // during the last tick, for drawing between ticks
  Fit fit = Fit::stand;
  bool mirrored = false;
  Vec2 across{1, 0};  // where its right points; it turns about its feet, or else its top left
  Color tint;         // multiplies its colours, and its alpha
  std::string text;   // above it; {jump} and the like become the player's real buttons

  // A sprite repeated along a line, and hanging below it.
  static Look beam(std::string sprite, Segment line, Tiles thickness) {
    const Vec2 along = line.to - line.from;
    return {.sprite = std::move(sprite),
            .box = {line.from, line.from + Vec2{length(along), thickness}},
            .fit = Fit::repeat,
            .across = normalized(along)};
  }
};

using Looks = std::vector<Look>;
