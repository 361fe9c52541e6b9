// The range of one tunable over which a level stays solved.
#pragma once

#include <functional>
#include <optional>

#include "tuning/tuning.hpp"

struct Sweep {
  const Tunable* row = nullptr;
  std::vector<float> values;  // rising: each tick or whole number, or else 40 to 100 round steps
};

Sweep parse_sweep(std::string_view key_from_to);

struct SolvedRange {
  float low;
  float high;
  std::optional<float> below;  // the next value each way, where no route was found
  std::optional<float> above;
};

// Halves its way out from the solved value nearest `usual`, so it takes the range to be unbroken.
std::optional<SolvedRange> find_range(const Sweep& sweep, float usual,
                                      const std::function<bool(float)>& solves);
