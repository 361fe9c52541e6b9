#include "player/arc.hpp"

#include "core/ticks.hpp"

// With take-off speed v, gravity g, a share s of v spent hanging at a share a of g:
//   time = v / g * (1 - s + s / a)        height = v² / 2g * (1 - s² + s² / a)
Arc::Arc(const Tuning& tuning) : hang_share_(tuning.jump_apex_gravity) {
  const float s = tuning.jump_apex_zone;
  const float longer = 1 - s + s / hang_share_;
  const float higher = 1 - s * s + s * s / hang_share_;
  const Seconds time = to_seconds(to_ticks(tuning.jump_time_to_apex));
  const TilesPerSecond take_off = 2 * tuning.jump_height * longer / (time * higher);
  rise_gravity_ = take_off * longer / time;
  fall_gravity_ = rise_gravity_ * tuning.fall_gravity_scale;
  hang_speed_ = take_off * s;
}

TilesPerSecond Arc::launch_speed(Tiles height) const {
  const Tiles hanging =
      std::min(height, hang_speed_ * hang_speed_ / (2 * rise_gravity_ * hang_share_));
  return std::sqrt(2 * rise_gravity_ * (hanging * hang_share_ + height - hanging));
}

Tiles Arc::fly(TilesPerSecond& speed, bool hanging, TilesPerSecond top_speed, float haste) const {
  struct Phase {
    TilesPerSecond until;
    float gravity;
  };
  const float hang = hanging ? hang_share_ : 1;
  const Phase phases[] = {{-hang_speed_, rise_gravity_},
                          {0, rise_gravity_ * hang},
                          {std::min(hang_speed_, top_speed), fall_gravity_ * hang * haste},
                          {top_speed, fall_gravity_ * haste}};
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
