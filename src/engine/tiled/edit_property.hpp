// Changes one property of a map, and leaves every other byte of its file as it is.
#pragma once

#include <string>

struct MapProperty {
  std::string name;
  std::string type;   // as Tiled names it: "bool", "int", "float" or "string"
  std::string value;  // only letters, digits and the like, because it is not escaped
};

// Returns the text of a Tiled map, XML or JSON, with that property changed or added. A name in
// another letter case counts as the same. Throws an Error if the text is not such a map.
std::string with_map_property(std::string text, const MapProperty& property);
