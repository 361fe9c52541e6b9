// Tunables are the numbers that set how the game feels, such as the jump's height. They are listed
// in tunables.inc, and this header turns each line there into a field of Tuning and a row of
// all_tunables(). An entity can declare more in its own file, with add_tunable(). The rest of this
// header is for files and the workbench.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/easing.hpp"

// What a tunable measures. Its field is a float unless a comment here says otherwise.
enum class Unit {
  seconds,  // pass it to to_ticks() for a timer
  tiles,
  speed,  // tiles per second
  degrees,
  spin,    // degrees per second
  share,   // a multiplier, where 1 is 100%
  count,   // an int
  flag,    // a bool
  easing,  // an Easing
  ways,    // an int that is 8, 4 or 2
  number,  // anything else
};

// The C++ type of a tunable with that unit.
template <Unit unit>
using FieldFor =
    std::conditional_t<unit == Unit::flag, bool,
                       std::conditional_t<unit == Unit::count || unit == Unit::ways, int,
                                          std::conditional_t<unit == Unit::easing, Easing, float>>>;

// A value for every tunable. The key `jump.height` is the field `jump_height`. Values can change
// during play, so read a field when you need it instead of keeping a copy.
struct Tuning {
#define TUNABLE(group, name, value, min, max, unit, help) \
  FieldFor<Unit::unit> group##_##name = static_cast<FieldFor<Unit::unit>>(value);
#include "tuning/tunables.inc"
#undef TUNABLE

  // The values of the tunables from add_tunable(). Each is empty while it has its default.
  std::array<std::optional<float>, 128> added{};

  bool operator==(const Tuning&) const = default;
};

// Describes one tunable, for code that handles all of them alike. Such code sees every value as a
// float: a flag is 0 or 1, and an easing is its index in easing_names.
struct Tunable {
  std::string_view group;
  std::string_view name;
  std::string_view key;  // "group.name"
  float min;
  float max;
  Unit unit;
  std::string_view help;
  float (*get)(const Tuning&);  // reads this tunable's field
  void (*set)(Tuning&, float);  // writes the field, with no range check

  // Reads a value as a user types it, such as "3.5" or "true". If it is not allowed, this throws an
  // Error that names the key and its range.
  float parse(std::string_view text) const;

  // Writes a value as TOML. parse() turns the result back into exactly the same value.
  std::string text(float value) const;

  // Describes the allowed values for a message, as in "0 to 0.5 seconds".
  std::string range() const;

  // False if it only changes the picture, as the camera's tunables do.
  bool affects_play() const;
};

// Declares a tunable in an entity's own file, so that no other file has to be compiled again. It
// gets a slider, a range check and a key, like any other. Call it outside any function:
//
//   const Tunable& glide_speed = add_tunable("glide.speed", 2, 0, 20, Unit::speed, "How fast...");
//
// Read it with `world.tuning(glide_speed)`. There can be 128 of these.
const Tunable& add_tunable(const char* key, float value, float min, float max, Unit unit,
                           const char* help);

// Every tunable: those of tunables.inc in order, and then those from add_tunable(). The rows last
// as long as the program.
std::span<const Tunable> all_tunables();

// The groups' names, such as "jump" and "run", each once and in the table's order.
std::vector<std::string_view> tunable_groups();

// Looks up a key such as "jump.height", in any letter case. Returns null if there is none.
const Tunable* find_tunable(std::string_view key);

// Returns the message for an unknown key, which suggests a real one if it is close.
std::string no_such_tunable(std::string_view key);

// Like find_tunable(), but an unknown key throws an Error with the message above.
const Tunable& tunable(std::string_view key);

// New values for some of the tunables, such as those that one file or one level sets. They iterate
// in the table's order.
using Overrides = std::map<const Tunable*, float>;
using Override = std::pair<const Tunable*, float>;

// Reads text such as "jump.height=3". Throws an Error if the key or the value is not allowed.
Override parse_override(std::string_view key_equals_value);

// Returns a copy of `tuning` with the overrides applied.
Tuning overridden(Tuning tuning, const Overrides& overrides);

// Returns every value in `tuning` as an override. A recording stores its tuning this way.
Overrides all_values(const Tuning& tuning);
