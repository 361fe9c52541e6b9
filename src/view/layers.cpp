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
  Blend blend;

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

  Color tint(float opacity = 1) const {
    Color color = layer.tint;
    color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * layer.opacity * opacity);
    return color;
  }

  // Null if there is no such picture.
  SDL_Texture* texture(std::optional<int> image, PixelRect source = {}) const {
    if (!image) return nullptr;
    const auto& [found, pixels] = art.texture(level.images[*image]);
    if (!found || static_cast<float>(source.x) >= pixels.x ||
        static_cast<float>(source.y) >= pixels.y) {
      return nullptr;
    }
    SDL_SetTextureBlendMode(found.get(), blend == Blend::add        ? SDL_BLENDMODE_ADD
                                         : blend == Blend::multiply ? SDL_BLENDMODE_MUL
                                                                    : SDL_BLENDMODE_BLEND);
    // Art that is too large for the window would lose its thin lines to the nearest pixel.
    const bool shrunk = canvas.pixels_per_tile.y < level.tile_pixels.y;
    SDL_SetTextureScaleMode(found.get(), shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return found.get();
  }

  // The largest box of the picture's own shape in the middle of `box`.
  Box fitted(const Box& box, PixelRect source) const {
    const Vec2 own = Vec2{static_cast<float>(source.width), static_cast<float>(source.height)} /
                     level.tile_pixels;
    const Vec2 half = own * std::min(box.size().x / own.x, box.size().y / own.y) / 2;
    return {box.center() - half, box.center() + half};
  }

  void draw(const Stamp& stamp, float opacity = 1) const {
    const Tile& tile = current_frame(level.tiles[stamp.cell.tile]);
    Pose pose{stamp.cell.flip_x, stamp.cell.flip_y, stamp.degrees, stamp.pivot, tint(opacity)};
    Box box = stamp.box;
    if (stamp.cell.flip_diagonal) {
      // SDL flips and then turns, and a diagonal flip is a vertical one and a quarter turn.
      pose = {.flip_x = stamp.cell.flip_y,
              .flip_y = !stamp.cell.flip_x,
              .degrees = 90,
              .tint = pose.tint};
      const Vec2 pixels = box.size() * level.tile_pixels;
      const Vec2 half = Vec2{pixels.y, pixels.x} / level.tile_pixels / 2;
      box = {box.center() - half, box.center() + half};
    }
    if (tile.keeps_aspect && tile.image) box = fitted(box, tile.source);
    canvas.copy(texture(tile.image, tile.source), tile.source, box, pose);
  }

  void draw_cells() const {
    Tiles overhang = 0;
    for (const Tile& tile : level.tiles) {
      const Vec2 pixels = tile.size * level.tile_pixels;  // either side may be turned either way
      const Tiles size =
          std::max(pixels.x, pixels.y) / std::min(level.tile_pixels.x, level.tile_pixels.y);
      overhang = std::max(overhang, size - 1 + length(tile.offset));
    }
    const Box view = canvas.view().moved(-layer.offset).grown(overhang);
    const Box all = level.bounds();
    const auto first = [](float at, float low, float high) {
      return static_cast<int>(std::floor(std::clamp(at, low, high)));
    };
    const int left = first(view.min.x, all.min.x, all.max.x);
    const int right = first(view.max.x + 1, all.min.x, all.max.x);
    const int top = first(view.min.y, all.min.y, all.max.y);
    const int bottom = first(view.max.y + 1, all.min.y, all.max.y);
    for (int row = 0; row < bottom - top; ++row) {
      const int y = level.draws_upward ? bottom - 1 - row : top + row;
      for (int column = 0; column < right - left; ++column) {
        const int x = level.draws_leftward ? right - 1 - column : left + column;
        if (layer.cells[level.grid.index(x, y)].tile != Cell::empty) draw(level.stamp(layer, x, y));
      }
    }
  }

  void draw_image() const {
    SDL_Texture* picture = texture(layer.image);
    if (picture == nullptr) return canvas.copy(nullptr, {}, cell_box(0, 0).moved(layer.offset));
    const Vec2 pixels = art.texture(level.images[*layer.image]).size;
    const Vec2 size = pixels / level.tile_pixels;
    const Vec2 from = (canvas.view().min - layer.offset) / size;
    const Vec2 to = (canvas.view().max - layer.offset) / size;
    const auto copy_at = [](bool repeats, float at) {
      return repeats ? static_cast<int>(std::floor(std::clamp(at, -1e9F, 1e9F))) : 0;
    };
    for (int y = copy_at(layer.repeat_y, from.y); y <= copy_at(layer.repeat_y, to.y); ++y) {
      for (int x = copy_at(layer.repeat_x, from.x); x <= copy_at(layer.repeat_x, to.x); ++x) {
        const Box cell = cell_box(x, y);
        canvas.copy(picture, {0, 0, static_cast<int>(pixels.x), static_cast<int>(pixels.y)},
                    Box{cell.min * size, cell.max * size}.moved(layer.offset), {.tint = tint()});
      }
    }
  }

  // Only the objects that `shows`, and that may be in view.
  template <class Test>
  void draw_all(Test shows) const {
    if (layer.image) draw_image();
    if (!layer.cells.empty()) draw_cells();
    std::vector<const Object*> objects;
    for (const Object& object : layer.objects) {
      if (!object.visible || !Box::around(object.shape.points).grown(1).overlaps(canvas.view()))
        continue;
      if (shows(object)) objects.push_back(&object);
    }
    if (layer.sorted_by_y) {
      std::ranges::stable_sort(objects, {}, [](const Object* object) {
        return object->stamp ? object->stamp->pivot.y : object->shape.points[0].y;
      });
    }
    for (const Object* object : objects) {
      const std::string& name = object->meaning.class_name;
      const std::string& terrain = name.empty() ? layer.meaning.class_name : name;
      if (object->stamp) {
        draw(*object->stamp, object->opacity);
      } else if (is_terrain_class(terrain)) {
        draw_bare_terrain(canvas, object->shape, terrain);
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
  // Entities and the player draw themselves, wherever they have got to.
  Painter{shifted, art, level, layer, time, layer.blend}.draw_all([](const Object& object) {
    const std::string& name = object.meaning.class_name;
    return name != "spawn" && find_entity_kind(name) == nullptr;
  });
}

void draw_layer_alone(const Canvas& canvas, Art& art, const Level& level, const Layer& layer) {
  Painter{canvas, art, level, layer, 0, Blend::normal}.draw_all(
      [](const Object& object) { return object.stamp.has_value(); });
}
