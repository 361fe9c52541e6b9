// What the commands that print JSON share.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

using OutputJson = nlohmann::ordered_json;  // It keeps keys in the order that they were added.

// Returns the JSON as one line. A file name may not be UTF-8, so bad bytes become U+FFFD.
inline std::string one_line(const OutputJson& json) {
  return json.dump(-1, ' ', false, OutputJson::error_handler_t::replace);
}

// Converts a float by way of text, or 0.1 would be printed as 0.10000000149011612. One that is not
// finite becomes null.
inline OutputJson shortest_number(float number) {
  return std::isfinite(number) ? OutputJson::parse(fmt::format("{}", number)) : OutputJson();
}

inline double round_to_decimals(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::nearbyint(value * scale) / scale;
}
