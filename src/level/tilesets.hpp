// Turns the tile numbers of a map or a template into the Level's own tiles and images.
#pragma once

#include <memory>

#include "level/tile_data.hpp"

class Tilesets {
 public:
  Tilesets(const Document& owner, Level& level);

  // Adds the tile to the Level when it is first used.
  Cell cell(Gid gid);

  // Where a tile object's place lies in its picture, from 0 to 1 both ways.
  Vec2 anchor(Gid gid);

 private:
  struct Tileset {
    std::unique_ptr<Document> external;
    const Document* document = nullptr;
    Node node;
    std::map<int, Node> described;  // the tiles that have an element of their own
    std::map<int, int> in_level;
    std::optional<int> wang_set;
  };

  std::pair<Tileset&, int> find(Gid gid);
  int add_tile(Tileset& tileset, int id);
  int add_wang_set(Tileset& tileset);
  Tile read_tile(Tileset& tileset, int id);

  Level& level_;
  std::map<Gid, Tileset, std::greater<>> by_first_gid_;
};

// Returns the image's index in Level::images.
int add_image(Level& level, const Document& document, Node image);
