// The accumulator of a fixed-timestep loop. It decides how many ticks to run on each frame.
#pragma once

#include <algorithm>

#include "core/ticks.hpp"

class Pacer {
 public:
  // Call it once a frame with the seconds since the last one, and run as many ticks as it returns.
  // A `speed` under 1 gives slow motion: the ticks are the same, but come less often.
  Ticks advance(double elapsed, double speed = 1) {
    // After a stall, carry on from where we were instead of running many ticks to catch up.
    if (elapsed > longest_frame) elapsed = tick_time;
    // The display refreshes more steadily than we can measure, so average out small differences.
    const bool steady = std::abs(elapsed - frame_time_) < frame_time_ / 4;
    frame_time_ = steady ? frame_time_ + (elapsed - frame_time_) / 8 : elapsed;
    accumulator_ += frame_time_ * speed * ticks_per_second;
    const auto ticks = static_cast<Ticks>(accumulator_);
    accumulator_ -= ticks;
    return ticks;
  }

  // Starts a hit-stop, which freezes the game for that many ticks.
  void freeze_for(Ticks ticks) {
    freeze_left_ = std::max(freeze_left_, ticks);
    if (ticks > 0) frozen_ = true;
  }

  // Call it for each tick that is due. If it returns true, a hit-stop has used that tick up.
  bool skip_tick() {
    frozen_ = freeze_left_ > 0;
    if (frozen_) --freeze_left_;
    return frozen_;
  }

  // How far this frame is between the last two ticks, from 0 to 1. Interpolate by it when drawing.
  float blend() const { return frozen_ ? 1 : static_cast<float>(accumulator_); }

 private:
  static constexpr double longest_frame = 0.25;

  Ticks freeze_left_ = 0;
  bool frozen_ = false;
  double frame_time_ = 0;  // smoothed, in seconds

  // In ticks. It starts at a half, so that rounding cannot give a 60 Hz frame two ticks or none.
  double accumulator_ = 0.5;
};
