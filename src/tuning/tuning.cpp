#include "tuning/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

float Tunable::parse(std::string_view text) const {
  const std::string word = lower_case(trimmed(text));
  if (unit == Unit::flag && (word == "true" || word == "false")) return word == "true" ? 1 : 0;
  for (std::size_t i = 0; unit == Unit::easing && i < easing_names.size(); ++i) {
    if (word == easing_names[i] || word == json_string(easing_names[i]))
      return static_cast<float>(i);
  }
  const auto value = unit == Unit::easing ? std::nullopt : parse_float(word);
  const bool is_integer = unit == Unit::count || unit == Unit::flag;
  bool is_allowed = value >= min && value <= max && (!is_integer || *value == std::floor(*value));
  if (unit == Unit::ways) is_allowed = value == 8.0F || value == 4.0F || value == 2.0F;
  if (is_allowed) return *value;
  fail("{} is '{}', but must be {}", key, trimmed(text), range());
}

std::string Tunable::text(float value) const {
  if (unit == Unit::flag) return value != 0 ? "true" : "false";
  if (unit == Unit::easing) return json_string(easing_names[static_cast<std::size_t>(value)]);
  return fmt::format("{}", value);
}

std::string Tunable::range() const {
  const std::string span = fmt::format("{} to {}", min, max);
  switch (unit) {
    case Unit::seconds: return span + " seconds";
    case Unit::tiles: return span + " tiles";
    case Unit::speed: return span + " tiles a second";
    case Unit::degrees: return span + " degrees";
    case Unit::spin: return span + " degrees a second";
    case Unit::easing: return fmt::format("one of {}", fmt::join(easing_names, ", "));
    case Unit::share: return span + " (a share)";
    case Unit::count: return span + " (a whole number)";
    case Unit::number: return fmt::format("a number from {}", span);
    case Unit::ways: return "8, 4 or 2";
    case Unit::flag: break;
  }
  return "true or false";
}

bool Tunable::affects_play() const {
  return group != "camera" && group != "juice" && key != "rail.lean_speed";
}

std::vector<std::string_view> tunable_groups() {
  std::vector<std::string_view> groups;
  for (const Tunable& row : all_tunables()) {
    if (std::ranges::count(groups, row.group) == 0) groups.push_back(row.group);
  }
  return groups;
}

const Tunable* find_tunable(std::string_view key) {
  for (const Tunable& row : all_tunables()) {
    if (same_name(row.key, key)) return &row;
  }
  return nullptr;
}

std::string no_such_tunable(std::string_view key) {
  std::vector<std::string_view> keys(all_tunables().size());
  std::ranges::transform(all_tunables(), keys.begin(), &Tunable::key);
  return fmt::format("there is no tunable '{}'{}", key, did_you_mean(key, keys));
}

const Tunable& tunable(std::string_view key) {
  if (const Tunable* found = find_tunable(key)) return *found;
  throw Error(no_such_tunable(key));
}

Override parse_override(std::string_view key_equals_value) {
  const auto equals = key_equals_value.find('=');
  if (equals == std::string_view::npos) {
    fail("expected KEY=VALUE, as in jump.height=3, but found '{}'", key_equals_value);
  }
  const Tunable& row = tunable(trimmed(key_equals_value.substr(0, equals)));
  return {&row, row.parse(key_equals_value.substr(equals + 1))};
}

Tuning overridden(Tuning tuning, const Overrides& overrides) {
  for (const auto& [row, value] : overrides) row->set(tuning, value);
  return tuning;
}

Overrides all_values(const Tuning& tuning) {
  Overrides values;
  for (const Tunable& row : all_tunables()) values[&row] = row.get(tuning);
  return values;
}
