// One picture of an entity. An entity's show() describes it with these plain values, and the view
// draws it. Start from Entity::look(), and change the fields that you need.
#pragma once

#include <string>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/ticks.hpp"

struct Look {
  enum class Fit {
    stand,    // The sprite keeps its own size, and stands on the middle of the box's bottom edge.
    stretch,  // It is stretched to fill the box.
    repeat,   // It is tiled across the box, from the top left.
  };

  std::string sprite;              // assets/sprites/NAME.png, or a labelled box if there is none
  std::string animation = "idle";  // one of the sprite's tags
  Ticks time = 0;                  // how long the animation has been playing
  Box box;
  Vec2 moved;  // how far it went during the last tick, so that it is drawn smoothly between ticks
  Fit fit = Fit::stand;
  bool mirrored = false;  // flips it left to right

  // Rotates it, so that its right-hand side points this way. It turns about its feet if it stands,
  // and otherwise about the box's top left.
  Vec2 across{1, 0};

  Color tint;             // multiplies its colours and its alpha
  std::string text;       // shown above it; {jump} and the like become the player's own buttons
  bool in_front = false;  // draws it in front of the hero, instead of behind

  // Returns a sprite that is tiled along a line and hangs below it, as a plank or a rail is.
  static Look beam(std::string sprite, Segment line, Tiles thickness) {
    const Vec2 along = line.to - line.from;
    return {.sprite = std::move(sprite),
            .box = {line.from, line.from + Vec2{length(along), thickness}},
            .fit = Fit::repeat,
            .across = normalized(along)};
  }
};

using Looks = std::vector<Look>;
