#include "view/drawing/draw_look.hpp"

#include "engine/graphics/pixels.hpp"

namespace {

Vec2 size_of(PixelRect rect) {
  return Vec2{static_cast<float>(rect.width), static_cast<float>(rect.height)} * sprite_pixel;
}

// Fills `box` with copies of a frame. Those at the right and the bottom are cropped to fit.
void draw_repeated(const Canvas& canvas, SDL_Texture* texture, PixelRect source, const Box& box,
                   const Pose& pose) {
  const auto width = static_cast<int>(std::lround(box.size().x / sprite_pixel));
  const auto height = static_cast<int>(std::lround(box.size().y / sprite_pixel));
  if (source.width <= 0 || source.height <= 0) return;

  // A lake may be thousands of copies, so leave out those that are off screen.
  const Box seen = pose.degrees == 0 ? canvas.view().moved(-box.min) : Box{{}, box.size()};
  const auto first = [](Tiles offset, int step) {
    return static_cast<int>(std::max(offset, 0.0F) / sprite_pixel) / step * step;
  };
  const int right = std::min(width, static_cast<int>(seen.max.x / sprite_pixel) + 1);
  const int bottom = std::min(height, static_cast<int>(seen.max.y / sprite_pixel) + 1);
  for (int y = first(seen.min.y, source.height); y < bottom; y += source.height) {
    for (int x = first(seen.min.x, source.width); x < right; x += source.width) {
      const PixelRect part{source.x, source.y, std::min(source.width, width - x),
                           std::min(source.height, height - y)};
      // Each copy rotates about its own corner, because a distant pivot is slow in software.
      const Vec2 corner = box.min + rotated(size_of({0, 0, x, y}), pose.degrees);
      canvas.copy(texture, part, {corner, corner + size_of(part)},
                  {.degrees = pose.degrees, .pivot = corner, .tint = pose.tint});
    }
  }
}

}  // namespace

// A look at rest is snapped to the art's pixels, so that it lines up with the tiles. A moving one
// is not, so that it moves smoothly.
Vec2 anchor_of(const Look& look, float blend) {
  const Box box = look.box.moved(look.moved * (blend - 1));
  const Vec2 anchor = look.fit == Look::Fit::stand ? box.feet() : box.min;
  const bool rests = length(look.moved) < 1e-3F && std::abs(degrees_of(look.across)) < 0.5F;
  return rests ? on_grid(anchor) : anchor;
}

Pose pose_of(const Look& look, float blend) {
  const float degrees = degrees_of(look.across);
  return {.flip_x = look.mirrored,
          .degrees = std::abs(degrees) < 0.5F ? 0 : degrees,
          .pivot = anchor_of(look, blend),
          .tint = look.tint};
}

Box standing_box(const Sprite& sprite, const Look& look, Vec2 stretch) {
  // A sprite with a "body" slice is scaled so that the slice fills the look's box.
  if (const auto body = sprite.body; body && body->width > 0 && body->height > 0) {
    stretch = stretch * on_grid(look.box.size()) / size_of(*body);
  }
  const Sprite::Frame& frame = sprite.frame(look.animation, look.time);
  const Vec2 corner = frame.corner * sprite_pixel;
  const Box box{on_grid(corner * stretch), on_grid((corner + size_of(frame.source)) * stretch)};
  return look.mirrored ? Box{{-box.max.x, box.min.y}, {-box.min.x, box.max.y}} : box;
}

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend) {
  const Box box = look.box.moved(look.moved * (blend - 1));
  const Tiles reach = 4 + length(box.size());  // art can be larger than its box, and can rotate
  if (look.sprite.empty() || !box.grown(reach).overlaps(canvas.view())) return;
  const auto& [texture, sprite] = art.sheet(look.sprite);
  if (texture == nullptr) {
    canvas.copy(nullptr, {}, box);
    font.draw(canvas, look.sprite, {box.center().x, box.min.y - font.line_height()}, colors::ink);
    return;
  }

  const Pose pose = pose_of(look, blend);
  const PixelRect source = sprite.frame(look.animation, look.time).source;
  const bool stands = look.fit == Look::Fit::stand;
  const Box from_anchor = stands ? standing_box(sprite, look, {1, 1}) : Box{{}, box.size()};
  const Box target = from_anchor.moved(*pose.pivot);
  if (look.fit == Look::Fit::repeat) {
    draw_repeated(canvas, texture, source, target, pose);
  } else {
    canvas.copy(texture, source, target, pose);
  }
}
