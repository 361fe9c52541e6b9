// Turns tiles whose class is spawn, or an entity that can be painted, into objects.
#include "core/limit.hpp"
#include "game/loading/loading_steps.hpp"

namespace {

// Returns the block of tiles of one class whose top left is at x, y. It is one whole column of
// them, and each column to its right that has the same top and bottom.
Grid joined_block(const Level& level, const Layer& layer, int x, int y) {
  const auto class_at = [&](int column, int row) -> std::string_view {
    if (!level.grid.contains(column, row)) return "";
    const int tile = layer.cells[level.grid.index(column, row)].tile;
    return tile == Cell::empty ? std::string_view() : level.tiles[tile].properties.class_name;
  };
  const std::string_view name = class_at(x, y);
  const auto height_at = [&](int column) {
    int height = 0;
    while (class_at(column, y + height) == name) ++height;
    return height;
  };
  Grid block{x, y, 1, height_at(x)};
  while (height_at(x + block.width) == block.height) ++block.width;
  return block;
}

}  // namespace

void convert_painted_objects(Level& level) {
  std::vector<const EntityKind*> kinds;
  kinds.reserve(level.tiles.size());
  for (const Tile& tile : level.tiles)
    kinds.push_back(find_entity_kind(tile.properties.class_name));
  Limit painted{50'000, "painted objects"};
  for (Layer& layer : level.layers) {
    for (int i = 0; i < std::ssize(layer.cells); ++i) {
      const int tile = layer.cells[i].tile;
      if (tile == Cell::empty) continue;
      const std::string& name = level.tiles[tile].properties.class_name;
      if (kinds[tile] != nullptr ? !kinds[tile]->paintable : name != "spawn") continue;
      painted.spend(1);

      const int x = level.grid.left + i % level.grid.width;
      const int y = level.grid.top + i / level.grid.width;
      const bool joins = kinds[tile] != nullptr && kinds[tile]->joins_tiles;
      const Grid block = joins ? joined_block(level, layer, x, y) : Grid{x, y, 1, 1};
      const Box box = joins ? cell_box(x, y, block.width, block.height).moved(layer.offset)
                            : level.stamp(layer, x, y).box;
      layer.objects.push_back({.name = fmt::format("painted at {}, {}", x, y),
                               .properties = {name},
                               .shape = {box.corners()}});
      for (int row = y; row < y + block.height; ++row)
        std::fill_n(&layer.cells[level.grid.index(x, row)], block.width, Cell{});
    }
  }
}
