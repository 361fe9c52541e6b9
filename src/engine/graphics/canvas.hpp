// Draws in level coordinates. Positions and sizes are in tiles, and the canvas converts them to
// pixels on the renderer's current target. To draw a HUD or a menu, use Page instead.
#pragma once

#include "engine/graphics/art.hpp"
#include "engine/graphics/enlarge.hpp"

// How Canvas::copy() flips, rotates and tints an image.
struct Pose {
  bool flip_x = false;
  bool flip_y = false;
  float degrees = 0;          // clockwise
  std::optional<Vec2> pivot;  // the point in the level to rotate about, if not the box's middle
  Color tint;                 // multiplies the image's colours and alpha
};

struct Canvas {
  SDL_Renderer& renderer;
  Vec2 pixels_per_tile;  // the zoom
  Vec2 corner;  // the scroll: how many pixels the target's top left is from the level's origin
  Vec2 size;    // the target's size in pixels

  // A canvas that shows the whole level at the map's own tile size, for saving as an image.
  static Canvas whole(SDL_Renderer& renderer, const Level& level) {
    const Box bounds = level.bounds();
    return {renderer, level.tile_pixels, bounds.min * level.tile_pixels,
            bounds.size() * level.tile_pixels};
  }

  // The part of the level that is visible, in tiles. Use it to skip things that are off screen.
  Box view() const { return {corner / pixels_per_tile, (corner + size) / pixels_per_tile}; }

  // Convert from tiles to the nearest whole pixels on the target.
  SDL_Point to_pixel(Vec2 point) const;
  SDL_Rect to_pixels(const Box& box) const;

  // Fills a rectangle. A colour with an alpha under 255 blends with what is already there.
  void fill(const Box& box, Color color) const;

  // Fills many rectangles with one call to SDL, which is faster than calling fill() for each.
  void fill_all(std::span<const Box> boxes, Color color) const;

  // Draws a line. All of its thickness is on the side away from the segment's normal, so a line
  // from left to right hangs below the segment.
  void line(const Segment& segment, Tiles thickness, Color color) const;

  // Draws the part `source` of a texture, stretched to fill `box`. If `texture` is null, it draws a
  // pink placeholder.
  void copy(SDL_Texture* texture, PixelRect source, const Box& box, const Pose& pose = {}) const;
};
