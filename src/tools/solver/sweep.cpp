#include "tools/solver/sweep.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/ticks.hpp"

namespace {

double step_for(const Tunable& row, double span) {
  if (row.unit == Unit::seconds) return 1.0 / ticks_per_second;
  if (row.unit == Unit::count || row.unit == Unit::flag || row.unit == Unit::easing) return 1;
  for (const double step : {50.0, 20.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01}) {
    if (span / step >= 40) return step;
  }
  return 0.005;
}

}  // namespace

Sweep parse_sweep(std::string_view key_from_to) {
  const auto equals = key_from_to.find('=');
  const auto colon = key_from_to.find(':', equals);
  if (colon == std::string_view::npos) {
    fail("expected KEY=FROM:TO, as in jump.height=1:5, but found '{}'", key_from_to);
  }
  const Tunable& row = tunable(trimmed(key_from_to.substr(0, equals)));
  const float one_end = row.parse(key_from_to.substr(equals + 1, colon - equals - 1));
  const float other_end = row.parse(key_from_to.substr(colon + 1));
  return sweep_between(row, std::min(one_end, other_end), std::max(one_end, other_end));
}

Sweep sweep_between(const Tunable& row, float from, float to) {
  Sweep sweep{&row, {from}};
  const double step = step_for(row, to - from);
  for (double count = std::round(from / step) + 1; count < std::round(to / step); ++count) {
    sweep.values.push_back(static_cast<float>(std::round(count * step * 1000) / 1000));
  }
  if (to > from) sweep.values.push_back(to);
  return sweep;
}

std::optional<SolvedRange> find_range(const Sweep& sweep, float usual,
                                      const std::function<bool(float)>& solves) {
  const auto& values = sweep.values;
  const int last = static_cast<int>(values.size()) - 1;
  std::map<int, bool> cache;
  const auto solved_at = [&](int index) {
    if (!cache.contains(index)) cache[index] = solves(values[index]);
    return cache[index];
  };
  const auto distance = [&](float value) { return std::abs(value - usual); };
  const auto nearest =
      static_cast<int>(std::ranges::min_element(values, {}, distance) - values.begin());
  const int guesses[] = {nearest, last, 0, last / 2, last * 3 / 4, last / 4};
  const int* start = std::ranges::find_if(guesses, solved_at);
  if (start == std::end(guesses)) return std::nullopt;

  const auto furthest_toward = [&](int end) {
    if (solved_at(end)) return end;
    int good = *start;
    for (int bad = end; std::abs(bad - good) > 1;) {
      const int middle = (good + bad) / 2;
      if (solved_at(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  };
  const int low = furthest_toward(0);
  const int high = furthest_toward(last);
  return SolvedRange{values[low], values[high],
                     low > 0 ? std::optional(values[low - 1]) : std::nullopt,
                     high < last ? std::optional(values[high + 1]) : std::nullopt};
}
