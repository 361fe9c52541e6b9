#include "view/looks.hpp"

namespace {

Vec2 on_grid(Vec2 point) {
  return Vec2{std::round(point.x / sprite_pixel), std::round(point.y / sprite_pixel)} *
         sprite_pixel;
}

Vec2 size_of(PixelRect rect) {
  return Vec2{static_cast<float>(rect.width), static_cast<float>(rect.height)} * sprite_pixel;
}

// The last copy each way is cut off, not squeezed.
void repeat(const Canvas& canvas, SDL_Texture* texture, PixelRect source, const Box& box,
            const Pose& pose) {
  const auto width = static_cast<int>(std::lround(box.size().x / sprite_pixel));
  const auto height = static_cast<int>(std::lround(box.size().y / sprite_pixel));
  for (int y = 0; y < height && source.height > 0; y += source.height) {
    for (int x = 0; x < width && source.width > 0; x += source.width) {
      const PixelRect part{source.x, source.y, std::min(source.width, width - x),
                           std::min(source.height, height - y)};
      // Each turns about its own corner, since SDL's software renderer is slow with a far pivot.
      const Vec2 corner = box.min + rotated(size_of({0, 0, x, y}), pose.degrees);
      canvas.copy(texture, part, {corner, corner + size_of(part)},
                  {.degrees = pose.degrees, .pivot = corner});
    }
  }
}

}  // namespace

void draw_look(const Canvas& canvas, Art& art, const Font& font, const Look& look, float blend,
               Vec2 stretch) {
  Box box = look.box.moved(look.moved * (blend - 1));
  if (look.sprite.empty() || !box.grown(4 + length(box.size())).overlaps(canvas.view())) return;
  const auto& [texture, sprite] = art.sheet(look.sprite);
  if (texture == nullptr) {
    canvas.copy(nullptr, {}, box);
    font.draw(canvas, look.sprite, {box.center().x, box.min.y - font.line_height()}, colors::ink);
    return;
  }

  const float degrees = degrees_of(look.across);
  Pose pose{.flip_x = look.mirrored, .degrees = std::abs(degrees) < 0.5F ? 0 : degrees};
  pose.pivot = look.fit == Look::Fit::stand ? box.feet() : box.min;
  // What moves may lie between the art's pixels, and glides. What rests lines up with them.
  if (length(look.moved) < 1e-3F && pose.degrees == 0)
    box = box.moved(on_grid(*pose.pivot) - *pose.pivot);

  const Sprite::Frame& frame = sprite.frame(look.animation, look.time);
  if (look.fit == Look::Fit::repeat) return repeat(canvas, texture, frame.source, box, pose);
  if (look.fit == Look::Fit::stretch) return canvas.copy(texture, frame.source, box, pose);

  if (const auto body = sprite.body; body && body->width > 0 && body->height > 0) {
    stretch = stretch * on_grid(box.size()) / size_of(*body);
  }
  const Vec2 size = size_of(frame.source) * stretch;
  Vec2 corner = frame.corner * stretch * sprite_pixel;
  if (look.mirrored) corner.x = -corner.x - size.x;
  canvas.copy(texture, frame.source, Box{corner, corner + size}.moved(box.feet()), pose);
}

void draw_speech(const Canvas& canvas, const Font& font, const Look& look, std::string_view text) {
  constexpr Tiles padding = 3 * sprite_pixel;
  const auto lines = font.wrap(text, 11);
  Vec2 size{0, font.line_height() * static_cast<float>(lines.size())};
  for (const std::string& line : lines) size.x = std::max(size.x, font.width(line));

  Box words = Box::standing_at(on_grid(look.box.feet()), size);
  if (!look.sprite.empty()) {
    const Box view = canvas.view().grown(-2 * padding);
    words = words.moved({0, -look.box.size().y - 1.5F});
    words = words.moved(
        {std::max(view.min.x - words.min.x, 0.0F) + std::min(view.max.x - words.max.x, 0.0F), 0});
    canvas.fill(words.grown(padding), {colors::ink.r, colors::ink.g, colors::ink.b, 225});
  }
  Vec2 pen{words.center().x, words.min.y};
  for (const std::string& line : lines) {
    font.draw(canvas, line, pen + Vec2{0, sprite_pixel}, colors::ink);
    font.draw(canvas, line, pen, colors::cream);
    pen.y += font.line_height();
  }
}
