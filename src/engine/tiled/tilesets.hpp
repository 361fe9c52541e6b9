// Turns the tile numbers in a map or a template into entries of Level::tiles and Level::images.
#pragma once

#include <unordered_map>

#include "engine/tiled/level_draft.hpp"
#include "engine/tiled/tile_data.hpp"

class Tilesets {
 public:
  // Opens the tilesets that `owner`, a map or a template, lists.
  Tilesets(const Document& owner, LevelDraft& draft);

  // True if the tile's tileset has the property `editor_only`. Such a tile only gives an object a
  // picture in Tiled, and the object is read as if it had no tile.
  bool is_editor_only(Gid gid) const;

  // Decodes a tile number. The first use of a tile adds it to the Level.
  Cell cell(Gid gid);

  // The point of a tile object's picture that lies at the object's position. (0, 0) is the top left
  // and (1, 1) is the bottom right.
  Vec2 anchor(Gid gid);

 private:
  struct Tileset {
    const Document* document = nullptr;
    Node node;
    Node sheet;  // <image> and <tileoffset>, cached because finding them scans every tile
    Node offset;
    std::map<int, Node> tile_nodes;  // the tiles that have an element of their own
    std::optional<int> wang_set;
    bool editor_only = false;
    bool warned = false;  // a tileset gives one warning at most
  };

  std::pair<Tileset&, int> find(Gid gid);
  int add_tile(Tileset& tileset, int id);
  int add_wang_set(Tileset& tileset);
  int store_tile(Tile tile);
  Tile read_tile(Tileset& tileset, int id);
  Vec2 find_picture(Tileset& tileset, int id, Tile& tile);
  void warn_once(Tileset& tileset, const std::string& problem);

  LevelDraft& draft_;
  std::map<Gid, Tileset, std::greater<>> by_first_gid_;
  std::unordered_map<Gid, int> in_level_;  // each used tile's index in Level::tiles
  Failures<Gid> failed_tiles_;
};
