#include "game/terrain_classes.hpp"

#include "core/error.hpp"

namespace {

bool is_terrain(const Meaning& meaning) { return is_terrain_class(meaning.class_name); }

// The nearest terrain class wins: a shape's over its tile's, and a tile's over its layer's.
Meaning combined(Meaning own, const Meaning& parent) {
  if (!is_terrain(own)) own.class_name.clear();
  own.inherit(parent);
  return own;
}

struct Collector {
  const Level& level;
  std::vector<Piece> pieces;
  Regions hazards;

  void add(const Shape& shape, const Meaning& meaning) {
    if (!is_terrain(meaning)) return;
    if (shape.points.size() < 2)
      fail("{} needs a shape with a size, not a point", meaning.class_name);
    if (meaning.class_name == "hazard") return hazards.add(shape);
    pieces.push_back({shape, read_surface(meaning)});
  }

  void add(const Stamp& stamp, const Shape& whole, const Meaning& meaning) {
    const Tile& tile = level.tiles[stamp.cell.tile];
    if (tile.shapes.empty()) add(whole, meaning);
    for (const TileShape& part : tile.shapes) {
      add(stamp.placed(part.shape), combined(part.meaning, meaning));
    }
  }

  // Plain tiles that mean the same are added a run at a time, which spares Clipper most of its
  // work.
  void add_row(const Layer& layer, int y) {
    const auto tile_at = [&](int x) -> const Tile* {
      const int index = x < level.grid.left + level.grid.width
                            ? layer.cells[level.grid.index(x, y)].tile
                            : Cell::empty;
      return index == Cell::empty ? nullptr : &level.tiles[index];
    };
    for (int x = level.grid.left, end = 0; x < level.grid.left + level.grid.width; x = end) {
      const Tile* tile = tile_at(x);
      end = x + 1;
      if (tile == nullptr) continue;
      while (tile->shapes.empty() && tile_at(end) != nullptr && tile_at(end)->shapes.empty() &&
             tile_at(end)->meaning == tile->meaning) {
        ++end;
      }
      within(fmt::format("the tile at {}, {}", x, y), [&] {
        add(level.stamp(layer, x, y), {cell_box(x, y, end - x).moved(layer.offset).corners()},
            combined(tile->meaning, layer.meaning));
      });
    }
  }

  void add(const Layer& layer) {
    for (int row = 0; !layer.cells.empty() && row < level.grid.height; ++row) {
      add_row(layer, level.grid.top + row);
    }
    for (const Object& object : layer.objects) {
      Meaning meaning = object.meaning;
      meaning.inherit(layer.meaning);
      if (!meaning.class_name.empty() && !is_terrain(meaning)) continue;
      within(object.label(), [&] {
        object.stamp ? add(*object.stamp, object.shape, meaning) : add(object.shape, meaning);
      });
    }
  }
};

}  // namespace

Surface read_surface(const Meaning& meaning) {
  return {.tag = meaning.text("surface"),
          .grip = meaning.number("grip", 1, 0, 10),
          .jump_scale = meaning.number("jump_scale", 1, 0, 10),
          .footing = meaning.flag("footing", true),
          .one_way = meaning.class_name == "one_way"};
}

Terrain find_terrain(const Level& level) {
  Collector collector{level};
  for (const Layer& layer : level.layers) {
    within(fmt::format("layer '{}'", layer.name), [&] { collector.add(layer); });
  }
  return {level.bounds(), trace_edges(collector.pieces, level.bounds()),
          std::move(collector.hazards)};
}
