// Finds the range of one tunable over which a level can be solved, for `solve --sweep`.
#pragma once

#include <functional>
#include <optional>

#include "tuning/tuning.hpp"

struct Sweep {
  const Tunable* row = nullptr;

  // The values to choose from, in increasing order. They step by one tick for a time, by 1 for a
  // whole number, and otherwise by a round number that gives 40 to 100 steps.
  std::vector<float> values;
};

Sweep sweep_between(const Tunable& row, float from, float to);

// Parses text such as "jump.height=1:5". Throws an Error if the key or a value is not valid.
Sweep parse_sweep(std::string_view key_from_to);

struct SolvedRange {
  float low;
  float high;
  std::optional<float> below;  // the next value each way, which was not solved, if there is one
  std::optional<float> above;
};

// Finds a value that `solves` accepts, trying the one nearest `usual` first. Then it finds each end
// of the range by binary search, so it assumes that the range has no gaps. Returns nothing if none
// of its six starting guesses is solved.
std::optional<SolvedRange> find_range(const Sweep& sweep, float usual,
                                      const std::function<bool(float)>& solves);
