// Tiled's JSON, rewritten as its XML. Most keys become attributes of the same name.
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "level/document.hpp"

namespace {

using Json = nlohmann::json;

constexpr int deepest_nesting = 200;

void recast(const Json& json, Node node);

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void set(Node node, const std::string& name, const std::string& value) {
  node.remove_attribute(name.c_str());
  node.append_attribute(name.c_str()) = value.c_str();
}

Node child(Node node, const char* name) {
  return node.child(name) ? node.child(name) : node.append_child(name);
}

// Before Tiled 1.2, properties were one object of names and values.
void recast_properties(const Json& json, Node node) {
  for (const auto& item : json.items()) {
    const Node property = child(node, "properties").append_child("property");
    set(property, "name", json.is_object() ? item.key() : text_of(item.value().at("name")));
    set(property, "value", text_of(json.is_object() ? item.value() : item.value().at("value")));
  }
}

// Before Tiled 1.2, tiles and their properties were two objects keyed by id.
void recast_old_tiles(const Json& json, Node tileset, void (*fill)(const Json&, Node)) {
  for (const auto& item : json.items()) {
    Node tile = tileset.find_child_by_attribute("tile", "id", item.key().c_str());
    if (!tile) set(tile = tileset.append_child("tile"), "id", item.key());
    fill(item.value(), tile);
  }
}

void recast_data(const Json& json, Node node) {
  std::string text = text_of(json);
  if (json.is_array()) text = text.substr(1, text.size() - 2);
  const bool chunk = std::string_view(node.name()) == "chunk";
  if (json.is_array()) set(chunk ? node.parent() : child(node, "data"), "encoding", "csv");
  (chunk ? node : child(node, "data")).text() = text.c_str();
}

void recast_points(const Json& json, Node shape) {
  std::string points;
  for (const Json& point : json)
    points += text_of(point.at("x")) + "," + text_of(point.at("y")) + " ";
  set(shape, "points", points);
}

void recast_layers(const Json& json, Node node) {
  for (Json layer : json) {
    const std::string type = text_of(layer.at("type"));
    layer.erase("type");  // here it is no class
    recast(layer, node.append_child(type == "tilelayer" ? "layer" : type.c_str()));
  }
}

void recast_list(const Json& json, Node node, const char* element) {
  for (const Json& item : json) recast(item, node.append_child(element));
}

void recast_key(const std::string& key, const Json& value, Node node) {
  if (key == "properties") return recast_properties(value, node);
  if (key == "tileproperties") return recast_old_tiles(value, node, recast_properties);
  if (key == "tiles" && value.is_object()) return recast_old_tiles(value, node, recast);
  if (key == "tiles") return recast_list(value, node, "tile");
  if (key == "tilesets") return recast_list(value, node, "tileset");
  if (key == "objects") return recast_list(value, node, "object");
  if (key == "chunks") return recast_list(value, child(node, "data"), "chunk");
  if (key == "animation") return recast_list(value, child(node, "animation"), "frame");
  if (key == "wangsets") return recast_list(value, child(node, "wangsets"), "wangset");
  if (key == "wangtiles") return recast_list(value, node, "wangtile");
  if (key == "wangid") return set(node, key, value.dump().substr(1, value.dump().size() - 2));
  if (key == "layers") return recast_layers(value, node);
  if (key == "data") return recast_data(value, node);
  if (key == "polygon" || key == "polyline") return recast_points(value, child(node, key.c_str()));
  if (key == "encoding" || key == "compression")
    return set(child(node, "data"), key, text_of(value));
  if (key == "image") return set(child(node, "image"), "source", text_of(value));
  if (key == "imagewidth") return set(child(node, "image"), "width", text_of(value));
  if (key == "imageheight") return set(child(node, "image"), "height", text_of(value));
  if (key == "transparentcolor") return set(child(node, "image"), "trans", text_of(value));
  if (key == "ellipse" || key == "point" || key == "capsule") {
    if (value == true) child(node, key.c_str());
    return;
  }
  if (value.is_object()) return recast(value, child(node, key.c_str()));
  if (!value.is_array() && !value.is_null()) set(node, key, text_of(value));
}

void recast(const Json& json, Node node) {
  for (const auto& item : json.items()) recast_key(item.key(), item.value(), node);
}

// The library's messages open with a code and a place, which mean nothing to a designer.
std::string cause_of(const Json::exception& error, std::string_view after) {
  const std::string_view message = error.what();
  return std::string(trimmed(message.substr(message.find(after) + 1)));
}

}  // namespace

void recast_json(std::string_view text, const char* kind, pugi::xml_document& into) {
  const auto limit_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest_nesting) throw SyntaxError{0, "the JSON is nested too deeply"};
    return true;
  };
  try {
    Json json = Json::parse(text, limit_depth);
    const std::string type = json.value("type", kind);
    json.erase("type");
    recast(json, into.append_child(type.c_str()));
  } catch (const Json::parse_error& error) {
    throw SyntaxError{error.byte - 1, "this is not valid JSON: " + cause_of(error, ": ")};
  } catch (const Json::exception& error) {
    throw SyntaxError{0, "this is not JSON as Tiled writes it: " + cause_of(error, "]")};
  }
}
