// The lines of a script that say how its run begins. docs/commands.md describes them.
#include <charconv>
#include <limits>

#include "core/text.hpp"
#include "game/replay/script.hpp"

namespace {

template <class Integer>
Integer parse_whole(std::string_view text, Integer least = std::numeric_limits<Integer>::min(),
                    Integer most = std::numeric_limits<Integer>::max()) {
  text = trimmed(text);
  Integer number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= least && number <= most)
    return number;
  fail("expected a whole number from {} to {}, but found '{}'", least, most, text);
}

void parse_named_number(std::string_view word, std::string_view text, NamedNumbers& numbers) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) fail("{0} takes NAME=VALUE, as in: {0} hearts=3", word);
  const std::string value = lower_case(trimmed(text.substr(equals + 1)));
  const bool is_flag = value == "true" || value == "false";
  numbers[unescape_name(trimmed(text.substr(0, equals)))] =
      is_flag ? static_cast<int>(value == "true") : parse_whole<int>(value);
}

void parse_resume(std::string_view text, RunStart& start) {
  constexpr int most = 100'000'000;
  const std::vector<std::string_view> words = split_words(text);
  if (words.size() != 5)
    fail("resume takes five numbers: ticks, coins, deaths, air jumps and dash");
  start.clock = parse_whole(words[0], 0, most);
  start.coins = parse_whole(words[1], -most, most);
  start.deaths = parse_whole(words[2], -most, most);
  start.powers = {parse_whole(words[3], -most, most), parse_whole(words[4], 0, 1) == 1};
}

}  // namespace

std::string escape_name(std::string_view name) {
  std::string text;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto byte = static_cast<unsigned char>(name[i]);
    const bool is_outer_space = byte == ' ' && (i == 0 || i + 1 == name.size());
    const bool is_plain = byte >= ' ' && byte != '#' && byte != '%' && !is_outer_space;
    text += is_plain ? std::string(1, name[i]) : fmt::format("%{:02X}", byte);
  }
  return text;
}

std::string unescape_name(std::string_view text) {
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = text[i];
    if (text[i] == '%' && i + 2 < text.size()) {
      const char* digits = text.data() + i + 1;
      unsigned char code = 0;
      const bool is_escape = std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
      if (is_escape) {
        byte = code;
        i += 2;
      }
    }
    name += static_cast<char>(byte);
  }
  return name;
}

bool parse_start_line(std::string_view line, RunStart& start) {
  line = trimmed(line);
  const std::string word = lower_case(line.substr(0, line.find_first_of(" \t")));
  const std::string_view rest = trimmed(line.substr(word.size()));
  const auto name = [&] {
    if (rest.empty()) fail("{} takes a name after it", word);
    return unescape_name(rest);
  };
  if (word == "enter") {
    start.spawn = name();
  } else if (word == "give") {
    parse_named_number(word, rest, start.saved);
  } else if (word == "seed") {
    start.seed = parse_whole<std::uint32_t>(rest);
  } else if (word == "room") {
    start.room = name();
  } else if (word == "resume") {
    parse_resume(rest, start);
  } else if (word == "counter") {
    parse_named_number(word, rest, start.counters);
  } else if (word == "collected") {
    start.collected.insert(name());
  } else {
    return false;
  }
  return true;
}

std::vector<std::string> start_lines(const RunStart& start) {
  std::vector<std::string> lines;
  if (!start.room.empty()) lines.push_back("room " + escape_name(start.room));
  if (!start.spawn.empty()) lines.push_back("enter " + escape_name(start.spawn));
  if (start.seed != 0) lines.push_back(fmt::format("seed {}", start.seed));
  for (const auto& [name, value] : start.saved)
    lines.push_back(fmt::format("give {}={}", escape_name(name), value));
  if (start.clock != 0 || start.coins != 0 || start.deaths != 0 || start.powers != Powers{}) {
    lines.push_back(fmt::format("resume {} {} {} {} {:d}", start.clock, start.coins, start.deaths,
                                start.powers.air_jumps, start.powers.dash));
  }
  for (const auto& [name, value] : start.counters)
    lines.push_back(fmt::format("counter {}={}", escape_name(name), value));
  for (const std::string& name : start.collected) lines.push_back("collected " + escape_name(name));
  return lines;
}
