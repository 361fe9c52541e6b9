#include "player/arc.hpp"

// Let v be the take-off speed and g be gravity, which begins after the steady time t. Below the
// speed s * v, gravity is only a * g. Then:
//   time = t + v / g * (1 - s + s / a)        height = v * t + v² / 2g * (1 - s² + s² / a)
Arc::Arc(const Tuning& tuning) : hang_scale_(tuning.jump_apex_gravity) {
  const Ticks to_apex = to_ticks(tuning.jump_time_to_apex);
  steady_ticks_ = std::min(to_ticks(tuning.jump_steady_time), to_apex - 1);
  const Seconds steady = to_seconds(steady_ticks_);
  const Seconds slowing = to_seconds(to_apex - steady_ticks_);
  const float s = tuning.jump_apex_zone;
  const float longer = 1 - s + s / hang_scale_;
  const float higher = 1 - s * s + s * s / hang_scale_;
  const TilesPerSecond take_off =
      2 * tuning.jump_height * longer / (slowing * higher + 2 * steady * longer);
  rise_gravity_ = take_off * longer / slowing;
  fall_gravity_ = rise_gravity_ * tuning.fall_gravity_scale;
  hang_speed_ = take_off * s;
}

// The equation for height above is a quadratic in v, which this solves: v² + 2bv = c. A hop that is
// low enough is in the apex hang all the way up.
TilesPerSecond Arc::launch_speed(Tiles height) const {
  const Seconds steady = to_seconds(steady_ticks_);
  const Tiles whole_hang = hang_speed_ * hang_speed_ / (2 * rise_gravity_ * hang_scale_);
  const bool only_hangs = height < whole_hang + hang_speed_ * steady;
  const Tiles hang_height = only_hangs ? height : whole_hang;
  const float b = rise_gravity_ * (only_hangs ? hang_scale_ : 1) * steady;
  const float c = 2 * rise_gravity_ * (hang_height * hang_scale_ + height - hang_height);
  return std::sqrt(c + b * b) - b;
}

// Gravity may change partway through a tick, so each phase of the arc is integrated by itself.
Tiles Arc::fly(TilesPerSecond& speed, bool hanging, TilesPerSecond top_speed, float fall_scale,
               float rise_scale) const {
  struct Phase {
    TilesPerSecond until;
    float gravity;
  };
  const float hang = hanging ? hang_scale_ : 1;
  const Phase phases[] = {{-hang_speed_, rise_gravity_ * rise_scale},
                          {0, rise_gravity_ * hang * rise_scale},
                          {std::min(hang_speed_, top_speed), fall_gravity_ * hang * fall_scale},
                          {top_speed, fall_gravity_ * fall_scale}};
  speed = std::min(speed, top_speed);
  Tiles drop = 0;
  Seconds left = tick_time;
  for (const auto [until, gravity] : phases) {
    const Seconds time = std::clamp((until - speed) / gravity, 0.0F, left);
    const TilesPerSecond next = time < left ? std::max(speed, until) : speed + gravity * time;
    drop += (speed + next) / 2 * time;
    speed = next;
    left -= time;
  }
  return drop + speed * left;
}
