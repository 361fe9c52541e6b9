// Vertical flight. Gravity and take-off speed are solved from the height and time that a designer
// asks for, apex hang included, and each tick is integrated exactly, so the body really does that.
#pragma once

#include "core/geometry.hpp"
#include "tuning/tuning.hpp"

// Box2D moves nothing faster than 120.
inline constexpr TilesPerSecond speed_cap = 110;

class Arc {
 public:
  explicit Arc(const Tuning& tuning);

  // The upward speed at which a held jump climbs `height`.
  TilesPerSecond launch_speed(Tiles height) const;

  // Applies a tick of gravity to `speed`, which is positive downward, and returns the drop.
  // `haste` multiplies the gravity of falling.
  Tiles fly(TilesPerSecond& speed, bool hanging, TilesPerSecond top_speed, float haste = 1) const;

 private:
  float rise_gravity_;
  float fall_gravity_;
  float hang_share_;
  TilesPerSecond hang_speed_;
};
