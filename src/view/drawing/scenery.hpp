// Draws the map's layers that are behind the player and the entities.
#pragma once

#include "engine/graphics/canvas.hpp"
#include "game/world.hpp"

// How large the level's art is drawn in the window.
struct Zoom {
  Vec2 art_pixels_per_tile;  // the map's tile size, or less if the window is too small for that
  float scale = 1;           // window pixels for each art pixel; a whole number, to keep them even

  // Picks the zoom that comes nearest to showing `view_height` tiles in `window_height` pixels.
  static Zoom choose(Vec2 tile_pixels, float window_height, Tiles view_height);
  Vec2 pixels_per_tile() const { return art_pixels_per_tile * scale; }
};

// A level's layers in three groups, from back to front. The player is drawn after `middle`.
struct Depths {
  std::span<const Layer> backdrop;  // the first layers, for as long as they have parallax
  std::span<const Layer> middle;    // the rest, up to the layer that has the spawn
  std::span<const Layer> front;

  explicit Depths(const Stage& stage);
};

// With a GPU, the layers are drawn straight into the window. That is too slow for the software
// renderer, so there they are drawn into a small texture, at the art's resolution, which is then
// enlarged. The cost is that parallax layers move by whole art pixels, and so less smoothly.
class Scenery {
 public:
  // Draws the backdrop and the middle layers, and covers them with `flash`, which may be clear.
  void draw(const Canvas& window, Art& art, const World& world, const Zoom& zoom, Color flash);

  // Makes the next draw() start afresh. Call it when the level has been reloaded.
  void forget() { drawn_.reset(); }

  bool draws_like_a_gpu = false;  // for screenshots, where speed does not matter
  bool draws_backdrop = true;

 private:
  // Everything that the small texture depends on. It is redrawn only when one of these changes.
  struct Contents {
    const Stage* stage;
    Vec2 corner;
    Vec2 size;
    Vec2 pixels_per_tile;
    Color flash;
    int art_reloads;
    Ticks time;  // 0 unless tiles are animated
    bool operator==(const Contents&) const = default;
  };

  void draw_small_and_enlarge(const Canvas& window, Art& art, const World& world, const Zoom& zoom,
                              Color flash);

  const Stage* last_stage_ = nullptr;  // only for noticing a change; it may have been freed
  Sdl<SDL_Texture> texture_;
  Vec2 texture_size_;
  std::optional<Contents> drawn_;
};
