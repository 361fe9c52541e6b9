// The list of all tunables: the rows of tunables.inc, and then those from add_tunable().
#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "tuning/tuning.hpp"

namespace {

constexpr std::array fixed_rows{
#define TUNABLE(group, name, value, min, max, unit, help)                         \
  Tunable{                                                                        \
      #group,                                                                     \
      #name,                                                                      \
      #group "." #name,                                                           \
      static_cast<float>(min),                                                    \
      static_cast<float>(max),                                                    \
      Unit::unit,                                                                 \
      help,                                                                       \
      [](const Tuning& from) { return static_cast<float>(from.group##_##name); }, \
      [](Tuning& in, float to) { in.group##_##name = static_cast<FieldFor<Unit::unit>>(to); }},
#include "tuning/tunables.inc"
#undef TUNABLE
};

constexpr std::size_t most_added = std::tuple_size_v<decltype(Tuning::added)>;

// Rows are referred to by pointer, so they are kept in an array that never moves.
struct TunableTable {
  std::array<Tunable, fixed_rows.size() + most_added> rows{};
  std::array<float, most_added> defaults{};  // of the added rows
  std::size_t added = 0;

  constexpr TunableTable() { std::ranges::copy(fixed_rows, rows.begin()); }
};

TunableTable& tunable_table() {
  static TunableTable table;
  return table;
}

// Tunable::get and Tunable::set are plain functions, so each slot of Tuning::added needs a pair.
template <std::size_t slot>
float get_added(const Tuning& from) {
  return from.added[slot].value_or(tunable_table().defaults[slot]);
}

template <std::size_t slot>
void set_added(Tuning& in, float to) {
  in.added[slot] = to == tunable_table().defaults[slot] ? std::nullopt : std::optional(to);
}

template <std::size_t... slots>
constexpr auto accessors_for(std::index_sequence<slots...> /*slots*/) {
  return std::array{std::pair{&get_added<slots>, &set_added<slots>}...};
}

constexpr auto accessors = accessors_for(std::make_index_sequence<most_added>());

const Tunable& add_row(Tunable row, float value) {
  const auto is_name = [](std::string_view word) {
    return !word.empty() &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == word.npos;
  };
  if (!is_name(row.group) || !is_name(row.name) || row.name == row.key)
    fail("a key is two words in lower case with a dot between them, such as glide.speed");
  if (row.unit == Unit::easing) fail("an easing must be a line in tunables.inc");
  row.parse(fmt::format("{}", value));  // throws if the default is out of range

  // Two files share a tunable by declaring the same key.
  if (const Tunable* same = find_tunable(row.key)) {
    if (same->get({}) != value || same->min != row.min || same->max != row.max)
      warn({std::string(row.key) + " is declared twice with different numbers; the first is used"});
    return *same;
  }
  TunableTable& table = tunable_table();
  if (table.added == most_added) fail("there are over {} of them", most_added);
  std::tie(row.get, row.set) = accessors[table.added];
  table.defaults[table.added] = value;
  Tunable& kept = table.rows[fixed_rows.size() + table.added];
  kept = row;
  ++table.added;
  return kept;
}

}  // namespace

const Tunable& add_tunable(const char* key, float value, float min, float max, Unit unit,
                           const char* help) {
  const std::string_view whole = key;
  const std::size_t dot = whole.find('.');
  try {
    return add_row({whole.substr(0, dot), whole.substr(dot + 1), whole, min, max, unit, help},
                   value);
  } catch (const Error& error) {
    // This runs before main(), where nothing could catch the error.
    fmt::print(stderr, "error: add_tunable(\"{}\"): {}\n", key, error.what());
    std::exit(2);
  }
}

std::span<const Tunable> all_tunables() {
  return std::span(tunable_table().rows).first(fixed_rows.size() + tunable_table().added);
}
