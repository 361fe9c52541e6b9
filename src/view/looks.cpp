#include "view/looks.hpp"

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend,
               Vec2 stretch) {
  Box box = look.box.moved(look.moved * (blend - 1));
  if (!box.grown(4 + length(box.size())).overlaps(canvas.view())) return;
  const auto& [texture, sprite] = art.sheet(look.sprite);
  if (texture == nullptr) {
    canvas.copy(nullptr, {}, box);
    font.draw(canvas, look.sprite, {box.center().x, box.min.y - font.line_height()}, colors::ink);
    return;
  }

  // What moves may lie between the art's pixels, and glides. What rests lines up with them.
  const auto on_grid = [](Vec2 point) {
    const Vec2 pixels = point * sprite_pixels_per_tile;
    return Vec2{std::round(pixels.x), std::round(pixels.y)} / sprite_pixels_per_tile;
  };
  if (length(look.moved) < 1e-3F) box = box.moved(on_grid(box.feet()) - box.feet());
  if (const auto body = sprite.body; body && body->width > 0 && body->height > 0) {
    const Vec2 drawn{static_cast<float>(body->width), static_cast<float>(body->height)};
    stretch = stretch * on_grid(box.size()) * sprite_pixels_per_tile / drawn;
  }

  const Sprite::Frame& frame = sprite.frame(look.animation, look.time);
  const Vec2 pixels{static_cast<float>(frame.source.width),
                    static_cast<float>(frame.source.height)};
  const Vec2 size = pixels * stretch / sprite_pixels_per_tile;
  Vec2 corner = frame.corner * stretch / sprite_pixels_per_tile;
  if (look.mirrored) corner.x = -corner.x - size.x;
  canvas.copy(texture, frame.source, Box{corner, corner + size}.moved(box.feet()),
              {.flip_x = look.mirrored});
}
