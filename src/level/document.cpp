#include "level/document.hpp"

#include <array>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

// Further out, a float is too coarse for the physics.
constexpr float largest_number = 1e7F;
constexpr std::size_t longest_name = 200;

float checked_number(std::string_view text, std::string_view what) {
  const auto number = parse_float(text);
  if (number && std::abs(*number) <= largest_number) return *number;
  fail("{0} is '{1:.40}', but must be a number from -{2:.0f} to {2:.0f}", what, text,
       largest_number);
}

std::vector<Vec2> read_points(Node node) {
  const auto words = split_words(node.attribute("points").value(), " ,\t\r\n");
  if (words.size() % 2 != 0) fail("a point of its {} has no y", node.name());
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    points.push_back({checked_number(words[i], "an x"), checked_number(words[i + 1], "a y")});
  }
  if (points.empty()) fail("its {} has no points", node.name());
  return points;
}

// A box whose corners are quarters of an ellipse with those radii.
Shape rounded(Vec2 size, Vec2 radii) {
  Shape shape;
  float degrees = 180;
  for (const Vec2 center : Box{radii, size - radii}.corners()) {
    for (const float step : {0.0F, 15.0F, 30.0F, 45.0F, 60.0F, 75.0F, 90.0F}) {
      shape.points.push_back(center + rotated({1, 0}, degrees + step) * radii);
    }
    degrees += 90;
  }
  return shape;
}

struct NestingCheck : pugi::xml_tree_walker {
  bool for_each(Node& /*node*/) override { return depth() <= MapLimits::deepest_nesting; }
};

void parse(std::string_view text, const char* kind, pugi::xml_document& into, MapLimits& limits) {
  const std::string_view content = trimmed(without_byte_order_mark(text));
  if (content.empty()) throw SyntaxError{0, "the file is empty"};
  // Counting punctuation is many times quicker than parsing, and never counts too few.
  std::array<std::size_t, 256> signs{};
  for (const char sign : content) ++signs[static_cast<unsigned char>(sign)];
  if (content.starts_with('{')) {
    limits.keys.spend(signs[':'] + signs['{'] + signs['[']);
    limits.values.spend(signs[',']);
    return recast_json(text, kind, into.root());
  }
  if (!content.starts_with('<'))
    fail("this is neither XML nor JSON, so it is not a Tiled {}", kind);
  limits.parts.spend(signs['<'] + signs['=']);
  const pugi::xml_parse_result result = into.load_buffer(content.data(), content.size());
  if (!result) {
    throw SyntaxError{static_cast<std::size_t>(content.data() - text.data() + result.offset),
                      fmt::format("this is not valid XML: {}", lower_case(result.description()))};
  }
  if (NestingCheck check; !into.traverse(check)) {
    fail("it is nested more than {} deep", MapLimits::deepest_nesting);
  }
}

// The members of a class property are named as in "jump.height".
void read_values(Node owner, const std::string& prefix, Properties& properties) {
  for (const Node property : owner.child("properties").children("property")) {
    const std::string_view own_name = trimmed(property.attribute("name").value());
    const std::string name = (prefix + lower_case(own_name)).substr(0, longest_name);
    if (property.child("properties")) {
      read_values(property, name + ".", properties);
    } else {
      properties.values[name] = property.attribute("value").as_string(property.child_value());
    }
  }
}

}  // namespace

Document::Document(Path file, const char* kind, MapLimits& limits) : file_(std::move(file)) {
  std::string text = read_file(file_);
  try {
    within(to_text(file_), [&] {
      limits.bytes.spend(text.size());
      text = as_utf8(text);
      parse(text, kind, xml_, limits);
    });
  } catch (const SyntaxError& error) {
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, error.offset), '\n');
    fail("{}:{}: {}", to_text(file_), line, error.cause);
  }
}

void Document::require_kind(std::string_view kind) const {
  if (root().name() == kind) return;
  fail("{}: expected a Tiled {}, but this is a '{:.40}'", to_text(file_), kind, root().name());
}

float read_number(Node node, const char* name, float otherwise) {
  const pugi::xml_attribute attribute = node.attribute(name);
  return attribute ? checked_number(attribute.value(), name) : otherwise;
}

int read_whole(Node node, const char* name, int otherwise) {
  return static_cast<int>(read_number(node, name, static_cast<float>(otherwise)));
}

std::optional<Color> read_color(Node node, const char* name) {
  std::string_view text = node.attribute(name).value();
  if (text.empty()) return std::nullopt;
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t argb = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, argb, 16).ptr != end ||
      (text.size() != 6 && text.size() != 8)) {
    fail("{} is '{}', but must be a colour such as #ff8800", name, text);
  }
  if (text.size() == 6) argb |= 0xFF000000U;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
  return Color{byte(16), byte(8), byte(0), byte(24)};
}

Properties read_properties(Node node) {
  Properties properties;
  // Tiled 1.9 wrote `class` where the versions before and after write `type`.
  for (const char* name : {"class", "type"}) {
    if (properties.class_name.empty())
      properties.class_name = lower_case(trimmed(node.attribute(name).value()));
  }
  read_values(node, "", properties);
  if (const Node text = node.child("text")) properties.values.emplace("text", text.child_value());
  return properties;
}

Shape read_outline(Node object) {
  if (const Node polygon = object.child("polygon")) return {read_points(polygon)};
  if (const Node polyline = object.child("polyline")) return {read_points(polyline), false};
  const Vec2 size{read_number(object, "width"), read_number(object, "height")};
  // Text is a note to the designer: its box is not to be taken for ground.
  if (object.child("point") || object.child("text") || size == Vec2{}) return {{Vec2{}}, false};
  if (object.child("ellipse")) return rounded(size, size / 2);
  if (object.child("capsule")) return rounded(size, Vec2{1, 1} * std::min(size.x, size.y) / 2);
  return {Box{{}, size}.corners()};
}
