#include "tuning/tuning_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/toml.hpp"
#include "core/toml_editing.hpp"

namespace {

constexpr int format = 1;

// Shows a correct line for the tunable that `line` tries to set. toml++'s own message says only
// which character it expected, which does not tell a designer what to type.
std::string advice_for(std::string_view line) {
  const auto words = split_words(line, " \t=:");
  for (const Tunable& row : all_tunables()) {
    if (words.empty()) break;
    if (!same_name(words[0], row.name) && !same_name(words[0], row.key)) continue;
    return fmt::format("; write it like this: {} = {}", words[0], row.text(row.get({})));
  }
  return "";
}

float value_of(const Tunable& row, const toml::node& node) {
  if (node.is_number()) return row.parse(fmt::format("{}", node.value_or(HUGE_VAL)));
  if (const auto* flag = node.as_boolean()) return row.parse(flag->get() ? "true" : "false");
  if (const auto* text = node.as_string()) return row.parse(text->get());
  fail("{} must be {}", row.key, row.range());
}

// One line of a file that sets a tunable.
struct Entry {
  std::string key;  // in the file's own letter case
  const toml::node* node = nullptr;
  float value = 0;
  TomlKey path;
};

using Entries = std::map<const Tunable*, Entry>;

void collect(const toml::table& table, const TomlKey& outer, const std::string& name,
             Entries& found) {
  for (const auto& entry : table) {
    TomlKey path = outer;
    path.emplace_back(entry.first.str());
    const std::string key = fmt::format("{}", fmt::join(path, "."));
    const toml::node& node = entry.second;
    if (node.is_table()) {
      collect(*node.as_table(), path, name, found);
      continue;
    }
    within(fmt::format("{}:{}", name, node.source().begin.line), [&] {
      const Tunable& row = tunable(key);
      // TOML refuses a repeated key, but it takes another letter case for another key.
      if (found.contains(&row) && found[&row].key != key) {
        fail("{} is also set on line {}", row.key, found[&row].node->source().begin.line);
      }
      found[&row] = {key, &node, value_of(row, node), path};
    });
  }
}

// Finds the tunables that a parsed file sets. The entries point into `table`.
Entries find_entries(const toml::table& table, const std::string& name) {
  Entries found;
  collect(table, {}, name, found);
  return found;
}

// Returns a tunable's key as the file spells it, or would, since letter case does not matter.
TomlKey key_in(const toml::table& table, const std::string& name, const Tunable& row) {
  const Entries entries = find_entries(table, name);
  if (entries.contains(&row)) return entries.at(&row).path;
  TomlKey key{std::string(row.group), std::string(row.name)};
  for (const auto& entry : table) {
    if (same_name(entry.first.str(), row.group)) key[0] = entry.first.str();
  }
  return key;
}

}  // namespace

Overrides parse_tuning(std::string_view text, const std::string& name) {
  const toml::table table = parse_toml(text, name, format, advice_for);
  Overrides values;
  for (const auto& [row, entry] : find_entries(table, name)) values[row] = entry.value;
  return values;
}

Overrides read_tuning(const Path& file) { return parse_tuning(read_file(file), to_text(file)); }

std::string describe_tuning(const Tuning& tuning) {
  std::string text = format_comment(format);
  for (const std::string_view group : tunable_groups()) {
    text += fmt::format("\n[{}]\n", group);
    for (const Tunable& row : all_tunables()) {
      if (row.group != group) continue;
      text += fmt::format("# {}\n{} = {}  # {}\n", row.help, row.name, row.text(row.get(tuning)),
                          row.range());
    }
  }
  return text;
}

std::string edit_tuning(std::string text, const std::string& name, const Overrides& changes) {
  parse_tuning(text, name);  // throws if the file is broken, so that we never edit one
  text = as_utf8(text);
  if (text.empty()) text = format_comment(format);
  for (const auto& [row, value] : changes) {
    const TomlKey key = key_in(parse_toml(text, name, format, advice_for), name, *row);
    const std::string literal = row->text(value);
    text = within(name, [&] { return with_toml_value(text, key, literal); });
  }
  parse_tuning(text, name);  // throws if our edit broke the file
  return text;
}
