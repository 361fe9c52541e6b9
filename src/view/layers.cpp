#include "view/layers.hpp"

#include "game/entity.hpp"
#include "game/terrain_classes.hpp"
#include "view/bare_terrain.hpp"

namespace {

struct Painter {
  const Canvas& canvas;
  Art& art;
  const Level& level;
  const Layer& layer;
  Ticks time;
  Color tint;

  const Tile& current_frame(const Tile& tile) const {
    std::int64_t length = 0;
    for (const TileFrame& frame : tile.animation) length += frame.milliseconds;
    std::int64_t at =
        std::int64_t{time} * 1000 / ticks_per_second % std::max<std::int64_t>(length, 1);
    for (const TileFrame& frame : tile.animation) {
      at -= frame.milliseconds;
      if (at < 0) return level.tiles[frame.tile];
    }
    return tile;
  }

  void draw(const Stamp& stamp) const {
    const Tile& tile = current_frame(level.tiles[stamp.cell.tile]);
    Pose pose{stamp.cell.flip_x, stamp.cell.flip_y, stamp.degrees, stamp.pivot, tint};
    Box box = stamp.box;
    if (stamp.cell.flip_diagonal) {
      // SDL flips and then turns, and a diagonal flip is a vertical one and a quarter turn.
      pose = {
          .flip_x = stamp.cell.flip_y, .flip_y = !stamp.cell.flip_x, .degrees = 90, .tint = tint};
      const Vec2 pixels = box.size() * level.tile_pixels;
      const Vec2 half = Vec2{pixels.y, pixels.x} / level.tile_pixels / 2;
      box = {box.center() - half, box.center() + half};
    }
    canvas.copy(art.texture(level.images[tile.image]).texture.get(), tile.source, box, pose);
  }

  void draw_cells() const {
    Tiles overhang = 0;
    for (const Tile& tile : level.tiles) {
      const auto side = static_cast<float>(std::max(tile.source.width, tile.source.height));
      const Tiles size = side / std::min(level.tile_pixels.x, level.tile_pixels.y);
      overhang = std::max(overhang, size - 1 + length(tile.offset));
    }
    const Box view = canvas.view().moved(-layer.offset).grown(overhang);
    const Box all = level.bounds();
    const auto first = [](float at, float low, float high) {
      return static_cast<int>(std::floor(std::clamp(at, low, high)));
    };
    for (int y = first(view.min.y, all.min.y, all.max.y);
         y < first(view.max.y + 1, all.min.y, all.max.y); ++y) {
      for (int x = first(view.min.x, all.min.x, all.max.x);
           x < first(view.max.x + 1, all.min.x, all.max.x); ++x) {
        if (layer.cells[level.grid.index(x, y)].tile != Cell::empty) draw(level.stamp(layer, x, y));
      }
    }
  }

  void draw_image() const {
    const auto& [texture, pixels] = art.texture(level.images[*layer.image]);
    if (!texture) return;
    const Vec2 size = pixels / level.tile_pixels;
    const Vec2 from = (canvas.view().min - layer.offset) / size;
    const Vec2 to = (canvas.view().max - layer.offset) / size;
    const auto copy_at = [](bool repeats, float at) {
      return repeats ? static_cast<int>(std::floor(std::clamp(at, -1e9F, 1e9F))) : 0;
    };
    for (int y = copy_at(layer.repeat_y, from.y); y <= copy_at(layer.repeat_y, to.y); ++y) {
      for (int x = copy_at(layer.repeat_x, from.x); x <= copy_at(layer.repeat_x, to.x); ++x) {
        const Box cell = cell_box(x, y);
        canvas.copy(texture.get(), {0, 0, static_cast<int>(pixels.x), static_cast<int>(pixels.y)},
                    Box{cell.min * size, cell.max * size}.moved(layer.offset), {.tint = tint});
      }
    }
  }
};

}  // namespace

void draw_layer(const Canvas& canvas, Art& art, const Level& level, const Layer& layer, Ticks time,
                std::optional<Vec2> parallax_from) {
  Canvas shifted = canvas;
  if (parallax_from) {
    const Vec2 shift = (*parallax_from - level.parallax_origin) * (Vec2{1, 1} - layer.parallax);
    const Vec2 pixels = shift * canvas.pixels_per_tile;
    shifted.corner += -Vec2{std::round(pixels.x), std::round(pixels.y)};
  }
  Color tint = layer.tint;
  tint.a = static_cast<std::uint8_t>(std::lround(tint.a * layer.opacity));
  const Painter painter{shifted, art, level, layer, time, tint};
  if (layer.image) painter.draw_image();
  if (!layer.cells.empty()) painter.draw_cells();
  for (const Object& object : layer.objects) {
    // Entities and the player draw themselves, wherever they have got to.
    const std::string& name = object.meaning.class_name;
    const bool alive = name == "spawn" || find_entity_kind(name) != nullptr;
    if (alive || !object.visible) continue;
    const std::string& terrain = name.empty() ? layer.meaning.class_name : name;
    if (object.stamp) {
      painter.draw(*object.stamp);
    } else if (is_terrain_class(terrain)) {
      draw_bare_terrain(shifted, object.shape, terrain);
    }
  }
}
