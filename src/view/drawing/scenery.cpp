#include "view/drawing/scenery.hpp"

#include "engine/graphics/canvas.hpp"
#include "view/drawing/layers.hpp"

namespace {

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }

// A canvas that covers the window's view and a small margin, at the art's resolution.
Canvas small_canvas(const Canvas& window, const Zoom& zoom) {
  // The width is odd, because SDL copies even rows in a way that bypasses the CPU's cache.
  const Vec2 size = floored(window.size / zoom.scale / Vec2{2, 1}) * Vec2{2, 1} + Vec2{3, 2};
  return {window.renderer, zoom.art_pixels_per_tile, floored(window.corner / zoom.scale), size};
}

bool has_animated_tiles(const Level& level) {
  return std::ranges::any_of(level.tiles, [](const Tile& tile) { return !tile.animation.empty(); });
}

// `viewer` is the middle of the camera's view, which parallax is measured from.
void draw_scenery(const Canvas& canvas, Art& art, const World& world, Vec2 viewer, Color flash,
                  bool with_backdrop) {
  const Level& level = world.stage().level;
  Depths depths(world.stage());
  if (!with_backdrop) depths.backdrop = {};
  draw_backdrop(canvas, art, level, depths.backdrop, world.tick(), viewer);
  draw_layers(canvas, art, level, depths.middle, world.tick(), viewer);
  if (flash.a > 0) canvas.fill(canvas.view(), flash);
}

}  // namespace

Zoom Zoom::choose(Vec2 tile_pixels, float window_height, Tiles view_height) {
  const float exact = window_height / (view_height * tile_pixels.y);
  if (exact < 1) {
    // The art is too large for the window, so it is shrunk to a whole number of pixels a tile.
    const float tile_height = std::max(std::round(tile_pixels.y * exact), 1.0F);
    return {tile_pixels * tile_height / tile_pixels.y};
  }
  const auto error = [&](float whole) { return std::abs(exact / whole - 1); };
  return {tile_pixels, std::ranges::min(std::floor(exact), std::ceil(exact), {}, error)};
}

Depths::Depths(const Stage& stage) {
  const std::span layers(stage.level.layers);
  const auto end = layers.begin() + static_cast<std::ptrdiff_t>(stage.player_layer) + 1;
  const auto first = std::ranges::find(layers.begin(), end, Vec2{1, 1}, &Layer::parallax);
  backdrop = {layers.begin(), first};
  middle = {first, end};
  front = {end, layers.end()};
}

void Scenery::draw(const Canvas& window, Art& art, const World& world, const Zoom& zoom,
                   Color flash) {
  if (last_stage_ != &world.stage()) art.free_unused_layer_textures(world.stage().level);
  last_stage_ = &world.stage();
  if (draws_like_a_gpu || has_gpu(window.renderer)) {
    draw_scenery(window, art, world, window.view().center(), flash, draws_backdrop);
  } else {
    draw_small_and_enlarge(window, art, world, zoom, flash);
  }
}

void Scenery::draw_small_and_enlarge(const Canvas& window, Art& art, const World& world,
                                     const Zoom& zoom, Color flash) {
  SDL_Renderer& renderer = window.renderer;
  const Canvas canvas = small_canvas(window, zoom);
  if (texture_size_ != canvas.size) {
    texture_ =
        owned(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y)),
              "make a texture to draw into");
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_NONE);
    texture_size_ = canvas.size;
  }

  const Ticks time = has_animated_tiles(world.stage().level) ? world.tick() : 0;
  const Contents wanted{&world.stage(), window.corner, window.size, window.pixels_per_tile,
                        flash,          art.reloads(), time};
  if (drawn_ != wanted) {
    SDL_SetRenderTarget(&renderer, texture_.get());
    draw_scenery(canvas, art, world, window.view().center(), flash, draws_backdrop);
    SDL_SetRenderTarget(&renderer, nullptr);
    drawn_ = wanted;
  }
  enlarge(renderer, *texture_, window.to_pixels(canvas.view()), static_cast<int>(zoom.scale));
}
