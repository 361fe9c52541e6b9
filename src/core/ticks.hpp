// Time in the simulation. Timers count whole ticks, because summed floats drift.
#pragma once

#include <cmath>

using Ticks = int;
using Seconds = float;

inline constexpr Ticks ticks_per_second = 60;
inline constexpr Seconds tick_time = 1.0F / ticks_per_second;

constexpr Ticks to_ticks(Seconds time) {  // to the nearest
  return static_cast<Ticks>(double{time * ticks_per_second} + (time < 0 ? -0.5 : 0.5));
}
constexpr Seconds to_seconds(Ticks ticks) { return static_cast<Seconds>(ticks) / ticks_per_second; }
