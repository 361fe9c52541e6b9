// A list of named values, which describes the state of something such as an entity.
#pragma once

#include <string>
#include <variant>

#include "core/hash.hpp"

struct Fields {
  using Value = std::variant<bool, int, float, Vec2, std::string>;
  std::vector<std::pair<std::string, Value>> all;

  // Adds one field, as in `field("timer", timer)`. The value can be a bool, a number, an enum, a
  // Vec2 or a string. For an optional, pass `timer.value_or(-1)`.
  template <class Type>
  void operator()(std::string name, const Type& value) {
    if constexpr (std::is_floating_point_v<Type>) {
      all.emplace_back(std::move(name), static_cast<float>(value));
    } else if constexpr (std::is_enum_v<Type> ||
                         (std::is_integral_v<Type> && !std::is_same_v<Type, bool>)) {
      all.emplace_back(std::move(name), static_cast<int>(value));
    } else if constexpr (std::is_convertible_v<Type, std::string_view>) {
      all.emplace_back(std::move(name), std::string(value));
    } else {
      all.emplace_back(std::move(name), value);
    }
  }

  // Adds the values to a hash. Their names are left out, so renaming a field changes no trace.
  void add_to(Hash& hash) const {
    for (const auto& [name, value] : all) std::visit([&](const auto& one) { hash(one); }, value);
  }
};
