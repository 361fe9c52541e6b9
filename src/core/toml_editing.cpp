#include "core/toml_editing.hpp"

#include <fmt/ranges.h>

#include <climits>
#include <span>

#include "core/toml.hpp"

namespace {

void collect_settings(const toml::node& node, const TomlKey& key, TomlSettings& found) {
  if (const toml::table* table = node.as_table()) {
    for (const auto& [name, inner] : *table) {
      TomlKey longer = key;
      longer.emplace_back(name.str());
      collect_settings(inner, longer, found);
    }
  }
  if (node.is_number()) found[key] = static_cast<float>(node.value_or(0.0));
  if (node.is_string()) found[key] = node.as_string()->get();
  if (!node.is_array()) return;
  std::vector<float> numbers;
  std::vector<std::string> strings;
  for (const toml::node& item : *node.as_array()) {
    if (item.is_number()) numbers.push_back(static_cast<float>(item.value_or(0.0)));
    if (item.is_string()) strings.push_back(item.as_string()->get());
  }
  found[key] = numbers.empty() ? TomlSetting(strings) : TomlSetting(numbers);
}

// Converts a line and a column to a byte offset. toml++ counts columns in characters.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t offset = text.size() - without_byte_order_mark(text).size();
  for (toml::source_index line = 1; line < position.line; ++line) {
    offset = text.find('\n', offset) + 1;
  }
  const auto is_mid_character = [&] {
    return offset < text.size() && (text[offset] & 0xC0) == 0x80;
  };
  for (toml::source_index column = 1; column < position.column; ++column) {
    ++offset;
    while (is_mid_character()) ++offset;
  }
  return offset;
}

// Follows `key` for as long as it exists. Returns the last node, and the part of the key after it.
std::pair<const toml::node*, std::span<const std::string>> follow_key(const toml::table& root,
                                                                      const TomlKey& key) {
  const toml::node* node = &root;
  std::span rest(key);
  while (!rest.empty() && node->is_table() && node->as_table()->contains(rest[0])) {
    node = node->as_table()->get(rest[0]);
    rest = rest.subspan(1);
  }
  return {node, rest};
}

// Joins names with dots, and puts quotes round those that need them.
std::string dotted(std::span<const std::string> names) {
  std::vector<std::string> parts;
  for (const std::string& name : names) {
    const bool is_bare =
        lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == name.npos;
    parts.push_back(is_bare && !name.empty() ? name : json_string(name));
  }
  return fmt::format("{}", fmt::join(parts, "."));
}

// True if that line is the [heading] of the key's own table, and not of a table inside that.
bool is_heading_for(std::string_view text, toml::source_index line, const TomlKey& key) {
  text.remove_prefix(offset_of(text, {line, 1}));
  const toml::table alone = toml::parse(text.substr(0, text.find('\n') + 1));
  const auto [node, rest] = follow_key(alone, key);
  return rest.size() == 1 && node->is_table() && node->as_table()->empty();
}

// Adds a key in the style of its table: an inline table, dotted keys, or lines under a [heading].
void add_value(std::string& text, const toml::table& table, const TomlKey& key,
               std::span<const std::string> rest, const std::string& literal) {
  const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  if (!text.empty() && !text.ends_with('\n')) text += newline;
  const std::string entry = fmt::format("{} = {}", dotted(rest), literal);
  if (table.is_inline()) {
    toml::source_position end = table.source().begin;
    for (const auto& [name, value] : table) end = std::max(end, value.source().end);
    text.insert(offset_of(text, end) + (table.empty() ? 1 : 0),
                (table.empty() ? "" : ", ") + entry);
    return;
  }

  // The new line goes after the table's last value, and begins as that one does, as in "jump.".
  std::optional<toml::source_index> last_line;
  std::string prefix;
  for (const auto& [name, value] : table) {
    if (value.is_table() || value.is_array_of_tables() || value.source().end.line < last_line)
      continue;
    last_line = value.source().end.line;
    const std::size_t start = offset_of(text, {name.source().begin.line, 1});
    prefix = text.substr(start, offset_of(text, name.source().begin) - start);
  }
  const toml::source_index first_line = table.source().begin.line;
  if (!last_line && rest.size() == 1 && is_heading_for(text, first_line, key))
    last_line = first_line;

  if (last_line && rest.size() == 1) {
    text.insert(offset_of(text, {*last_line + 1, 1}), prefix + entry + newline);
  } else {
    text +=
        fmt::format("{0}[{1}]{0}{2} = {3}{0}", newline,
                    dotted(std::span(key).first(key.size() - 1)), dotted(rest.last(1)), literal);
  }
}

struct LiteralWriter {
  std::string operator()(float number) const { return fmt::format("{}", number); }
  std::string operator()(const std::string& text) const { return json_string(text); }
  template <class Item>
  std::string operator()(const std::vector<Item>& list) const {
    std::vector<std::string> items(list.size());
    std::ranges::transform(list, items.begin(), *this);
    return fmt::format("[{}]", fmt::join(items, ", "));
  }
};

}  // namespace

TomlSettings list_toml_settings(const std::string& text, const std::string& name) {
  TomlSettings found;
  collect_settings(parse_toml(text, name, INT_MAX), {}, found);
  return found;
}

std::string toml_literal(const TomlSetting& value) { return std::visit(LiteralWriter(), value); }

std::string with_toml_value(std::string text, const TomlKey& key, const std::string& literal) {
  try {
    const toml::table root = toml::parse(text);
    const auto [node, rest] = follow_key(root, key);
    if (rest.empty()) {
      const std::size_t begin = offset_of(text, node->source().begin);
      return text.replace(begin, offset_of(text, node->source().end) - begin, literal);
    }
    if (node->is_table()) add_value(text, *node->as_table(), key, rest, literal);
    const toml::table edited = toml::parse(text);
    if (follow_key(edited, key).second.empty()) return text;
  } catch (const toml::parse_error&) {  // NOLINT(bugprone-empty-catch)
    // This is reported below.
  }
  fail("{} cannot be added to the file as it is laid out; add that key by hand", dotted(key));
}
