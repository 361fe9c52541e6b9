#include "engine/tiled/edit_property.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

// Returns the spaces and line breaks that come just before an offset.
std::string space_before(const std::string& text, std::size_t offset) {
  const std::size_t start = text.find_last_not_of(" \t\r\n", offset - 1) + 1;
  return text.substr(start, offset - start);
}

std::string with_xml_property(std::string text, MapProperty property) {
  pugi::xml_document document;
  const bool parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const pugi::xml_node map = document.child("map");
  if (!parsed || !map.first_child()) fail("this is not a Tiled map in UTF-8");
  const auto start_of = [](pugi::xml_node node) {
    return static_cast<std::size_t>(node.offset_debug()) - 1;
  };
  const auto element = [&] {
    return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", property.name,
                       property.type, property.value);
  };

  const pugi::xml_node list = map.child("properties");
  if (!list.child("property")) {
    const std::size_t at = start_of(map.first_child());
    return text.insert(at, fmt::format("<properties>{0} {1}{0}</properties>{0}",
                                       space_before(text, at), element()));
  }
  // Finds the end of a property that has no others inside it. A quoted value may hold a '>'.
  const auto end_of = [&](pugi::xml_node node) {
    std::size_t at = start_of(node);
    for (; text.at(at) != '>'; ++at) {
      if (text[at] == '"' || text[at] == '\'') at = text.find(text[at], at + 1);
    }
    if (text[at - 1] == '/') return at + 1;
    return text.find('>', text.find("</property", at)) + 1;
  };
  pugi::xml_node before;  // Tiled keeps them sorted by name.
  for (const pugi::xml_node node : list.children("property")) {
    const std::string name(trimmed(node.attribute("name").value()));
    if (name < property.name && !node.child("properties")) before = node;
    if (!same_name(name, property.name) || node.child("properties")) continue;
    property.name = name;
    return text.replace(start_of(node), end_of(node) - start_of(node), element());
  }
  const std::size_t first = start_of(list.child("property"));
  if (!before) return text.insert(first, element() + space_before(text, first));
  return text.insert(end_of(before), space_before(text, first) + element());
}

// A part of a JSON text.
struct JsonSpan {
  std::size_t start = 0;
  std::size_t end = 0;
};

// Splits the object or list that opens at `open` into its keys and values, in order. The JSON
// library cannot do this for us, because it does not say where it found anything.
std::vector<JsonSpan> parts_of(const std::string& text, std::size_t open) {
  std::vector<JsonSpan> parts;
  std::size_t start = open + 1;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = start; depth >= 0; ++at) {
    const char letter = text.at(at);
    if (in_string && letter == '\\') ++at;
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    if (letter == '{' || letter == '[') ++depth;
    if (letter == '}' || letter == ']') --depth;
    const bool ends_part = depth < 0 || (depth == 0 && (letter == ',' || letter == ':'));
    if (!ends_part) continue;
    const std::string_view part = trimmed(std::string_view(text).substr(start, at - start));
    if (!part.empty()) {
      const auto offset = static_cast<std::size_t>(part.data() - text.data());
      parts.push_back({offset, offset + part.size()});
    }
    start = at + 1;
  }
  return parts;
}

std::string with_json_property(std::string text, MapProperty property) {
  using Json = nlohmann::json;
  if (!Json::accept(text)) fail("this is not valid JSON");
  const auto text_of = [&](JsonSpan span) {
    return text.substr(span.start, span.end - span.start);
  };
  const auto object = [&] {
    return fmt::format(R"({{"name":"{}", "type":"{}", "value":{}}})", property.name, property.type,
                       property.type == "string" ? json_string(property.value) : property.value);
  };

  const std::vector<JsonSpan> members = parts_of(text, text.find('{'));
  for (std::size_t i = 0; i < members.size(); i += 2) {
    if (text_of(members[i]) != R"("properties")") continue;
    const std::size_t open = members[i + 1].start;
    if (text[open] != '[') fail("its properties are in an old format; save it again in Tiled");
    const std::vector<JsonSpan> items = parts_of(text, open);
    for (const JsonSpan item : items) {
      const Json old = Json::parse(text_of(item));
      const bool has_name = old.contains("name") && old["name"].is_string();
      if (!has_name || !same_name(trimmed(old["name"].get<std::string>()), property.name)) continue;
      property.name = trimmed(old["name"].get<std::string>());
      return text.replace(item.start, item.end - item.start, object());
    }
    if (items.empty()) return text.insert(open + 1, object());
    return text.insert(items.back().end, "," + space_before(text, items.back().start) + object());
  }
  if (members.empty()) fail("this is not a Tiled map");
  const std::size_t last_key = members[members.size() - 2].start;
  return text.insert(
      last_key, fmt::format(R"("properties":[{}],{})", object(), space_before(text, last_key)));
}

}  // namespace

std::string with_map_property(std::string text, const MapProperty& property) {
  const bool is_json = trimmed(without_byte_order_mark(text)).starts_with('{');
  if (is_json) return with_json_property(std::move(text), property);
  return with_xml_property(std::move(text), property);
}
