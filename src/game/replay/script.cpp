#include "game/replay/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/limit.hpp"
#include "core/text.hpp"
#include "engine/tiled/level.hpp"

namespace {

constexpr int format = 1;
constexpr std::string_view level_prefix = "# level file:";
constexpr std::string_view fingerprint_prefix = "# level fingerprint:";
constexpr Ticks longest_script = 24 * 60 * 60 * ticks_per_second;

using Words = std::vector<std::string_view>;

Action parse_action(std::string_view word) {
  Words names;
  for (const ActionInfo& info : all_actions) {
    if (same_name(info.name, word)) return info.action;
    names.push_back(info.name);
  }
  std::string hint = did_you_mean(word, names);
  if (hint.empty()) hint = fmt::format("; the actions are {}", fmt::join(names, ", "));
  fail("there is no action '{}'{}", word, hint);
}

Script::Hold parse_hold(const Words& words) {
  const auto count = parse_float(words[0]);
  if (!count) {
    fail("expected a count of ticks, or a line such as set, place or retry, but found '{}'",
         words[0]);
  }
  if (*count < 0 || *count > longest_script || *count != std::floor(*count)) {
    fail("the count is {}, but must be a whole number from 0 to {}", words[0], longest_script);
  }
  Script::Hold hold{static_cast<Ticks>(*count)};
  for (std::size_t i = 1; i < words.size(); ++i) hold.input.hold(parse_action(words[i]));
  return hold;
}

// Reads the two numbers of a line such as "place 12.5 8". `advice` ends the error message.
Vec2 parse_pair(const Words& words, std::string_view advice) {
  if (words.size() != 3 || !parse_float(words[1]) || !parse_float(words[2]))
    fail("{} takes two numbers, {}", words[0], advice);
  return {*parse_float(words[1]), *parse_float(words[2])};
}

struct ScriptReader {
  Script script;
  std::optional<Ticks> length;  // empty until the first line with a count of ticks
  Vec2 aim;

  void read_comment(std::string_view line) {
    if (line.starts_with(fingerprint_prefix))
      script.fingerprint = trimmed(line.substr(fingerprint_prefix.size()));
    if (line.starts_with(level_prefix))
      script.level = unescape_name(trimmed(line.substr(level_prefix.size())));
  }

  void read(std::string_view text) {
    Limit{1000, "letters in a line"}.spend(text.size());
    const std::string line = lower_case(text);
    const Words words = split_words(line);
    const bool is_start_line = parse_start_line(text, script.start);
    if (is_start_line) {
      if (length) fail("{} must come before the first count of ticks", words[0]);
    } else if (words[0] == "set") {
      read_set(parse_override(trimmed(std::string_view(line).substr(words[0].size()))));
    } else if (words[0] == "retry") {
      if (words.size() > 1) fail("retry takes nothing after it");
      script.lines.emplace_back(Script::Retry{});
    } else if (words[0] == "place") {
      script.lines.emplace_back(Script::Place{parse_pair(words, "in tiles, as in: place 12.5 8")});
    } else if (words[0] == "aim") {
      aim = parse_pair(words, "for a direction, as in: aim 1 -0.5");
      if (std::max(std::abs(aim.x), std::abs(aim.y)) > 1e6F) fail("aim's numbers are too large");
    } else {
      read_hold(parse_hold(words));
    }
  }

  void read_set(const Override& set) {
    if (length) {
      script.lines.emplace_back(set);
    } else {
      script.overrides[set.first] = set.second;
    }
  }

  void read_hold(Script::Hold hold) {
    hold.input.aim = aim;
    length = length.value_or(0) + hold.ticks;
    if (length > longest_script) fail("the script is over the limit of {} ticks", longest_script);
    script.lines.emplace_back(hold);
  }
};

// Turns each kind of line back into text.
struct Writer {
  std::string operator()(const Script::Hold& hold) const {
    std::string line = std::to_string(hold.ticks);
    for (const ActionInfo& info : all_actions) {
      if (hold.input.holds(info.action)) line += fmt::format(" {}", info.name);
    }
    return line;
  }
  std::string operator()(const Override& set) const {
    return fmt::format("set {}={}", set.first->key, set.first->text(set.second));
  }
  std::string operator()(const Script::Place& place) const {
    return fmt::format("place {} {}", place.feet.x, place.feet.y);
  }
  std::string operator()(Script::Retry /*retry*/) const { return "retry"; }
};

}  // namespace

void Script::add_tick(Input input) {
  Hold* last = lines.empty() ? nullptr : std::get_if<Hold>(&lines.back());
  if (last != nullptr && last->input == input) {
    ++last->ticks;
  } else {
    lines.emplace_back(Hold{1, input});
  }
}

Ticks Script::length() const {
  Ticks ticks = 0;
  for (const Line& line : lines) {
    if (const auto* hold = std::get_if<Hold>(&line)) ticks += hold->ticks;
  }
  return ticks;
}

std::string Script::text() const {
  std::string text = format_comment(format);
  if (!level.empty()) text += fmt::format("{} {}\n", level_prefix, escape_name(level));
  if (!fingerprint.empty()) text += fmt::format("{} {}\n", fingerprint_prefix, fingerprint);
  for (const auto& set : overrides) text += Writer()(set) + "\n";
  for (const std::string& line : start_lines(start)) text += line + "\n";
  Vec2 aim;
  for (const Line& line : lines) {
    if (const auto* hold = std::get_if<Hold>(&line); hold != nullptr && hold->input.aim != aim) {
      aim = hold->input.aim;
      text += fmt::format("aim {} {}\n", aim.x, aim.y);
    }
    text += std::visit(Writer(), line) + "\n";
  }
  return text;
}

Script parse_script(std::string_view text, const std::string& name) {
  std::vector<Script> scripts = parse_scripts(text, name);
  if (scripts.size() > 1) {
    fail("{}: it holds {} recordings, and only one can be played; `review` reads them all", name,
         scripts.size());
  }
  return std::move(scripts[0]);
}

std::vector<Script> parse_scripts(std::string_view text, const std::string& name) {
  std::string utf8;
  within(name, [&] {
    Limit{16 * mebibyte, "bytes in a script"}.spend(text.size());
    utf8 = as_utf8(text);
    text = without_byte_order_mark(utf8);
    Limit{1'000'000, "lines in a script"}.spend(
        std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')));
    require_format(text, format);
    refuse_other_json(text);  // `check` reads any file of an unknown kind as a script
  });
  std::vector<Script> scripts;
  Limit recordings{10'000, "recordings in a file", 1};
  ScriptReader reader;
  int number = 0;
  for (const std::string_view whole : split_lines(text)) {
    ++number;
    reader.read_comment(whole);
    const std::string_view content = trimmed(whole.substr(0, whole.find('#')));
    if (same_name(content, recording_separator)) {
      within(name, [&] { recordings.spend(1); });
      scripts.push_back(std::move(reader.script));
      reader = {};
    } else if (!content.empty()) {
      within(fmt::format("{}:{}", name, number), [&] { reader.read(content); });
    }
  }
  scripts.push_back(std::move(reader.script));
  return scripts;
}

Script read_script(const Path& file) { return parse_script(read_file(file), to_text(file)); }
