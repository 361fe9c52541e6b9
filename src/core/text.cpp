#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <locale>
#include <numeric>
#include <sstream>

#include "core/error.hpp"

namespace {

constexpr std::string_view format_prefix = "# format:";

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Counts the letters that must be added, removed, changed or swapped with a neighbour to turn `a`
// into `b`. costs[i][j] is that count for the first i letters of `a` and the first j of `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector costs(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(costs[0].begin(), costs[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    costs[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      costs[i][j] = std::min({change, costs[i - 1][j] + 1, costs[i][j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
    }
  }
  return costs.back().back();
}

// Turns "jump.height" into "height", and leaves a name with no dot as it is.
std::string_view without_group(std::string_view name) { return name.substr(name.find('.') + 1); }

// Counts the slips that would make someone type `word` for `name`. Leaving out the group is one
// slip, and so is stopping at an underscore. So "coyote" is two from "jump.coyote_time".
std::size_t count_slips(std::string_view word, std::string_view name) {
  const std::string typed = lower_case(word.substr(0, 100));
  const std::string meant = lower_case(name.substr(0, 100));
  const auto slips_from = [&](std::string_view target) -> std::size_t {
    return target.starts_with(typed + "_") ? 1 : edit_distance(typed, target);
  };
  return std::min(slips_from(meant), slips_from(without_group(meant)) + 1);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string as_utf8(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return std::string(bytes);
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  try {
    const std::u8string text = std::filesystem::path(units).u8string();  // path converts for us
    return {text.begin(), text.end()};
  } catch (const std::runtime_error&) {
    fail("this is not valid UTF-16; save it as UTF-8");
  }
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_letter(letter);
  return lower;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string with_spaces(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (auto at = text.find_first_not_of(separators); at != std::string_view::npos;
       at = text.find_first_not_of(separators, at + words.back().size())) {
    words.push_back(text.substr(at, text.find_first_of(separators, at) - at));
  }
  return words;
}

std::optional<float> parse_float(std::string_view text) {
  text = trimmed(text);
  float number = 0;
#ifdef __cpp_lib_to_chars  // many times faster, but Apple's library lacks it
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && std::isfinite(number))
    return number;
#endif
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  stream >> number;
  if (!stream.fail() && stream.eof() && std::isfinite(number)) return number;
  return std::nullopt;
}

std::string_view nearest_name(std::string_view word, const std::vector<std::string_view>& names) {
  const auto slips = [&](std::string_view name) { return count_slips(word, name); };
  return *std::ranges::min_element(names, {}, slips);
}

std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& names) {
  if (names.empty()) return "";
  const std::string_view nearest = nearest_name(word, names);
  // Allow one slip for every three letters, up to three.
  const std::size_t allowed = std::min<std::size_t>(without_group(word).size() / 3, 3);
  return count_slips(word, nearest) <= allowed ? fmt::format("; did you mean {}?", nearest) : "";
}

void add_first_few(std::vector<std::string>& warnings, const std::vector<std::string>& more) {
  constexpr std::ptrdiff_t few = 10;
  const std::ptrdiff_t count = std::ssize(more);
  warnings.insert(warnings.end(), more.begin(), more.begin() + std::min(count, few));
  if (count > few) warnings.push_back(fmt::format("there are {} more like those", count - few));
}

std::string format_comment(int format) { return fmt::format("{} {}\n", format_prefix, format); }

void require_format(std::string_view text, int newest) {
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with(format_prefix)) continue;
    const auto format = parse_float(line.substr(format_prefix.size()));
    if (format > newest) {
      fail("it is in format {}, from a newer version of the game; this one reads up to format {}",
           *format, newest);
    }
  }
}
