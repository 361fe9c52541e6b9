// The numbers that set the feel. tunables.inc lists them; this header turns each line into a
// field of Tuning and a row of all_tunables().
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/easing.hpp"

enum class Unit { seconds, tiles, speed, degrees, spin, share, count, flag, easing };

template <Unit unit>
using FieldFor =
    std::conditional_t<unit == Unit::flag, bool,
                       std::conditional_t<unit == Unit::count, int,
                                          std::conditional_t<unit == Unit::easing, Easing, float>>>;

struct Tuning {
#define TUNABLE(group, name, value, min, max, unit, help) \
  FieldFor<Unit::unit> group##_##name = static_cast<FieldFor<Unit::unit>>(value);
#include "tuning/tunables.inc"
#undef TUNABLE
  bool operator==(const Tuning&) const = default;
};

// One row of the table. Code that handles any tunable sees its value as a float.
struct Tunable {
  std::string_view group;
  std::string_view name;
  std::string_view key;  // group.name
  float min;
  float max;
  Unit unit;
  std::string_view help;
  float (*get)(const Tuning&);
  void (*set)(Tuning&, float);

  // Throws an Error that names the key and what it allows.
  float parse(std::string_view text) const;

  std::string text(float value) const;  // as TOML; parse() gives back the same bits
  std::string range() const;            // "0 to 0.5 seconds"
};

std::span<const Tunable> all_tunables();
std::vector<std::string_view> tunable_groups();
const Tunable* find_tunable(std::string_view key);

// A message that suggests the nearest real key, and a look-up that throws it.
std::string no_such_tunable(std::string_view key);
const Tunable& tunable(std::string_view key);

// Checked values for some of the tunables, in the table's order.
using Overrides = std::map<const Tunable*, float>;
using Override = std::pair<const Tunable*, float>;

Override parse_override(std::string_view key_equals_value);
Tuning overridden(Tuning tuning, const Overrides& overrides);
Overrides all_values(const Tuning& tuning);
