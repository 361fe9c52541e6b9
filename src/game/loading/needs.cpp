#include "game/loading/needs.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

std::vector<const Tunable*> read_needs(const Level& level) {
  const std::string text = level.properties.text("needs");
  std::vector<const Tunable*> needs;
  for (const std::string_view key : split_words(text, ", \t\r\n")) {
    const Tunable* row = find_tunable(key);
    if (row == nullptr) fail("map property needs: {}", no_such_tunable(key));
    if (row->min > 0 || row->max < 0) {
      fail("map property needs: {} cannot be turned off, because its range is {}", row->key,
           row->range());
    }
    if (std::ranges::count(needs, row) == 0) needs.push_back(row);
  }
  return needs;
}
