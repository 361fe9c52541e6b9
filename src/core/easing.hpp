// Curves that run from 0 to 1 as `time` does.
#pragma once

#include <array>
#include <cmath>
#include <string_view>

enum class Easing { circular_out, cubic_out, quadratic_out, linear, smooth };

inline constexpr std::array<std::string_view, 5> easing_names{"circular_out", "cubic_out",
                                                              "quadratic_out", "linear", "smooth"};

inline float ease(Easing easing, float time) {
  const float left = 1 - time;
  switch (easing) {
    case Easing::circular_out: return std::sqrt(1 - left * left);
    case Easing::cubic_out: return 1 - left * left * left;
    case Easing::quadratic_out: return 1 - left * left;
    case Easing::smooth: return time * time * (3 - 2 * time);
    case Easing::linear: break;
  }
  return time;
}
