// The shape of a jump. A designer gives a height and a time to the top, and this works out the
// gravity and take-off speed that give exactly that, with the apex hang included.
#pragma once

#include "core/geometry.hpp"
#include "core/ticks.hpp"
#include "tuning/tuning.hpp"

// The player never moves faster than this, because Box2D's own limit is 120.
inline constexpr TilesPerSecond speed_cap = 110;

class Arc {
 public:
  explicit Arc(const Tuning& tuning);

  // Returns the upward speed with which a held jump climbs `height`.
  TilesPerSecond launch_speed(Tiles height) const;

  // Applies one tick of gravity to `speed`, and returns the distance fallen. Down is positive.
  // `hanging` lowers gravity near the top of the arc.
  // The two scales multiply gravity in a fall and in a rise.
  Tiles fly(TilesPerSecond& speed, bool hanging, TilesPerSecond top_speed, float fall_scale = 1,
            float rise_scale = 1) const;

  // These are in tiles a second squared.
  float rise_gravity() const { return rise_gravity_; }
  float fall_gravity() const { return fall_gravity_; }

  // For this many ticks after take-off, a held jump has no gravity.
  Ticks steady_ticks() const { return steady_ticks_; }

 private:
  float rise_gravity_;
  float fall_gravity_;
  Ticks steady_ticks_;
  float hang_scale_;           // multiplies gravity during the apex hang
  TilesPerSecond hang_speed_;  // The hang lasts while vertical speed is below this.
};
