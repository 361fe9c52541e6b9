#include "view/drawing/layers.hpp"

#include "engine/graphics/layer_images.hpp"
#include "game/loading/terrain_classes.hpp"

namespace {

// Whether to draw the terrain objects that have no tile.
enum class BareTerrain { drawn, left_out };

// How far a tile can reach outside its cell, and so into view from a cell that is out of view.
Tiles largest_overhang(const Level& level) {
  float longest_side = 0;  // in pixels
  Tiles largest_offset = 0;
  for (const Tile& tile : level.tiles) {
    const Vec2 pixels = tile.size * level.tile_pixels;
    longest_side = std::max({longest_side, pixels.x, pixels.y});
    if (tile.offset != Vec2{}) largest_offset = std::max(largest_offset, length(tile.offset));
  }
  // A tile can be rotated, so its longer side may lie along the cell's shorter one.
  const Tiles size = longest_side / std::min(level.tile_pixels.x, level.tile_pixels.y);
  return std::max(size - 1, 0.0F) + largest_offset;
}

// Draws one layer at one moment.
struct LayerPainter : LayerImages {
  Ticks time;
  Tiles overhang;  // from largest_overhang()

  void draw(BareTerrain bare) const {
    if (layer.image) draw_image();
    if (!layer.cells.empty()) draw_cells();
    for (const Object* object : objects_in_view()) {
      const std::string& own_class = object->properties.class_name;
      const std::string& class_name = own_class.empty() ? layer.properties.class_name : own_class;
      if (object->stamp) {
        draw_stamp(*object->stamp, object->opacity);
      } else if (bare == BareTerrain::drawn && is_terrain_class(class_name)) {
        draw_bare_terrain(canvas, object->shape, class_name, level.tile_pixels);
      }
    }
  }

  // Draws the cells that are in view, in the map's render order.
  void draw_cells() const {
    const Box view = canvas.view().moved(-layer.offset).grown(overhang);
    const Box all = level.bounds();
    const auto cell_at = [](float at, float low, float high) {
      return static_cast<int>(std::floor(std::clamp(at, low, high)));
    };
    const int left = cell_at(view.min.x, all.min.x, all.max.x);
    const int right = cell_at(view.max.x + 1, all.min.x, all.max.x);
    const int top = cell_at(view.min.y, all.min.y, all.max.y);
    const int bottom = cell_at(view.max.y + 1, all.min.y, all.max.y);
    for (int row = 0; row < bottom - top; ++row) {
      const int y = level.draws_upward ? bottom - 1 - row : top + row;
      for (int column = 0; column < right - left; ++column) {
        const int x = level.draws_leftward ? right - 1 - column : left + column;
        if (layer.cells[level.grid.index(x, y)].tile == Cell::empty) continue;
        draw_stamp(level.stamp(layer, x, y), 1);
      }
    }
  }

  // Returns them in the order in which to draw them.
  std::vector<const Object*> objects_in_view() const {
    std::vector<const Object*> objects;
    for (const Object& object : layer.objects) {
      if (object.visible && Box::around(object.shape.points).grown(1).overlaps(canvas.view()))
        objects.push_back(&object);
    }
    if (layer.sorted_by_y) {
      std::ranges::stable_sort(objects, {}, [](const Object* object) {
        return object->stamp ? object->stamp->pivot.y : object->shape.points[0].y;
      });
    }
    return objects;
  }

  void draw_stamp(const Stamp& stamp, float opacity) const {
    const Tile& tile = current_frame(level.tiles[stamp.cell.tile]);
    Pose pose{stamp.cell.flip_x, stamp.cell.flip_y, stamp.degrees, stamp.pivot, faded({}, opacity)};
    Box box = stamp.box;
    if (stamp.cell.flip_diagonal) {
      // SDL has no diagonal flip, but a vertical flip followed by a quarter turn is the same.
      pose = {.flip_x = stamp.cell.flip_y,
              .flip_y = !stamp.cell.flip_x,
              .degrees = 90,
              .tint = pose.tint};
      const Vec2 pixels = box.size() * level.tile_pixels;
      const Vec2 half = Vec2{pixels.y, pixels.x} / level.tile_pixels / 2;
      box = {box.center() - half, box.center() + half};
    }
    if (tile.keeps_aspect && tile.image) box = fit_inside(box, tile.source);
    draw_part(tile.image, tile.source, box, pose);
  }

  // Returns the tile that an animated tile shows now. Any other tile shows itself.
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

  // Returns the largest box with the proportions of `source` that fits in the middle of `box`.
  Box fit_inside(const Box& box, PixelRect source) const {
    const Vec2 own = cell_box(0, 0, source.width, source.height).size() / level.tile_pixels;
    const Vec2 half = own * std::min(box.size().x / own.x, box.size().y / own.y) / 2;
    return {box.center() - half, box.center() + half};
  }
};

// Returns the canvas scrolled for the layer's parallax, to the nearest pixel.
Canvas with_parallax(Canvas canvas, const Level& level, const Layer& layer,
                     std::optional<Vec2> viewer) {
  if (!viewer) return canvas;
  const Vec2 shift = (*viewer - level.parallax_origin) * (Vec2{1, 1} - layer.parallax);
  const Vec2 pixels = shift * canvas.pixels_per_tile;
  canvas.corner += -Vec2{std::round(pixels.x), std::round(pixels.y)};
  return canvas;
}

Color background_of(const Level& level) {
  constexpr Color sky_blue{122, 184, 222};
  Color color = level.background.value_or(sky_blue);
  color.a = 255;
  return color;
}

}  // namespace

void draw_layers(const Canvas& canvas, Art& art, const Level& level, std::span<const Layer> layers,
                 Ticks time, std::optional<Vec2> viewer) {
  const bool has_cells =
      std::ranges::any_of(layers, [](const Layer& one) { return !one.cells.empty(); });
  const Tiles overhang = has_cells ? largest_overhang(level) : 0;
  for (const Layer& layer : layers) {
    if (!layer.visible) continue;
    const Canvas scrolled = with_parallax(canvas, level, layer, viewer);
    LayerPainter{{scrolled, art, level, layer}, time, overhang}.draw(BareTerrain::drawn);
  }
}

void draw_backdrop(const Canvas& canvas, Art& art, const Level& level,
                   std::span<const Layer> layers, Ticks time, Vec2 viewer) {
  // Working from the front, find the row from which each is hidden. bottoms[0] is for the
  // background colour, and bottoms[i] is for layers[i - 1].
  std::vector bottoms(layers.size() + 1, static_cast<int>(canvas.size.y));
  for (std::size_t i = layers.size(); i > 0; --i) {
    const Layer& layer = layers[i - 1];
    const Canvas scrolled = with_parallax(canvas, level, layer, viewer);
    bottoms[i - 1] = std::min(bottoms[i], LayerImages{scrolled, art, level, layer}.horizon());
  }
  for (std::size_t i = 0; i < bottoms.size(); ++i) {
    const SDL_Rect seen{0, 0, static_cast<int>(canvas.size.x), bottoms[i]};
    if (seen.h == 0) continue;
    SDL_RenderSetClipRect(&canvas.renderer, &seen);
    if (i == 0) canvas.fill(canvas.view(), background_of(level));
    if (i > 0) draw_layers(canvas, art, level, layers.subspan(i - 1, 1), time, viewer);
  }
  SDL_RenderSetClipRect(&canvas.renderer, nullptr);
}

void draw_layer_alone(const Canvas& canvas, Art& art, const Level& level, const Layer& layer) {
  LayerPainter{{canvas, art, level, layer, Blend::normal}, 0, largest_overhang(level)}.draw(
      BareTerrain::left_out);
}
