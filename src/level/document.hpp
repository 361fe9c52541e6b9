// One Tiled file, opened. JSON is recast as the XML that Tiled would have written, so that one
// reader serves both formats, in any mix.
#pragma once

#include <pugixml.hpp>

#include "level/level.hpp"

using Node = pugi::xml_node;

class Document {
 public:
  // `kind` is the root element: map, tileset or template.
  Document(Path file, const char* kind);

  Node root() const { return xml_.document_element(); }
  const Path& file() const { return file_; }

  // The file that `reference` names, which is relative to this one.
  Path locate(std::string reference) const;

 private:
  Path file_;
  pugi::xml_document xml_;
};

// Throws a SyntaxError.
void recast_json(std::string_view text, const char* kind, pugi::xml_document& into);

struct SyntaxError {
  std::size_t offset;
  std::string cause;
};

// Attributes, checked. Each gives `otherwise` if the attribute is absent.
float read_number(Node node, const char* name, float otherwise = 0);
int read_whole(Node node, const char* name, int otherwise = 0);
std::optional<Color> read_color(Node node, const char* name);
Meaning read_meaning(Node node);

// An object's outline in pixels, before its place and rotation apply.
Shape read_outline(Node object);
