#include "engine/graphics/pixels.hpp"

namespace {

int nearest_whole(float value) { return static_cast<int>(std::lround(value)); }

// How many pixels are left out at each end of that row of an oval.
int oval_inset(int width, int height, int row) {
  const float y = static_cast<float>(2 * row + 1 - height) / static_cast<float>(height);
  const float across = std::sqrt(std::max(1 - y * y, 0.0F));
  return nearest_whole(static_cast<float>(width) / 2 * (1 - across) + (width > 2 ? 0.15F : 0));
}

// Pixels that lie one above another are filled together, because rain has hundreds of streaks.
void draw_streak(const Pixels& pixels, int length, Color color, Vec2 way) {
  const auto behind = [&](int steps) {
    const Vec2 back = way * static_cast<float>(-steps);
    return SDL_Point{nearest_whole(back.x), nearest_whole(back.y)};
  };
  SDL_Point first = behind(0);
  for (int i = 0; i < length; ++i) {
    const SDL_Point last = behind(i);
    const SDL_Point next = behind(i + 1);
    if (i + 1 < length && next.x == last.x) continue;
    pixels.fill({last.x, std::min(first.y, last.y), 1, std::abs(last.y - first.y) + 1}, color);
    first = next;
  }
}

}  // namespace

Vec2 on_grid(Vec2 point) {
  return Vec2{std::round(point.x / sprite_pixel), std::round(point.y / sprite_pixel)} *
         sprite_pixel;
}

void Pixels::fill(PixelRect rect, Color color) const {
  const Box box = cell_box(rect.x, rect.y, rect.width, rect.height);
  canvas.fill({origin + box.min * sprite_pixel, origin + box.max * sprite_pixel}, color);
}

void Pixels::oval(int width, int height, Color color, int rim) const {
  for (int row = 0; row < height; ++row) {
    const int y = row - height / 2;
    const int inset = oval_inset(width, height, row);
    if (rim == 0 || row < rim || row >= height - rim || width <= 2 * rim) {
      fill({inset - width / 2, y, width - 2 * inset, 1}, color);
      continue;
    }
    const int hole = rim + oval_inset(width - 2 * rim, height - 2 * rim, row - rim);
    fill({inset - width / 2, y, hole - inset, 1}, color);
    fill({width - hole - width / 2, y, hole - inset, 1}, color);
  }
}

void Pixels::particle(ParticleShape shape, float size, Color color, Vec2 way) const {
  if (!Box{origin, origin}.grown(size * sprite_pixel).overlaps(canvas.view())) return;
  const int across = std::max(nearest_whole(size), 1);
  const int radius = across / 2;
  switch (shape) {
    case ParticleShape::puff:
      if (across > 2)
        Pixels{canvas, origin + Vec2{0, sprite_pixel}}.oval(across, across, shaded(color));
      oval(across, across, color);
      break;
    case ParticleShape::speck: fill({-radius, -radius, across, across}, color); break;
    case ParticleShape::star:
      fill({-radius, 0, 2 * radius + 1, 1}, color);
      fill({0, -radius, 1, 2 * radius + 1}, color);
      if (radius > 2) fill({-1, -1, 3, 3}, color);
      break;
    case ParticleShape::streak: draw_streak(*this, across, color, normalized(way)); break;
    case ParticleShape::ring: oval(across, across, color, color.a > 200 ? 2 : 1); break;
    case ParticleShape::hoop: oval(across, std::max(across / 3, 3), color, 1); break;
    case ParticleShape::glow:
      oval(2 * radius + 1, 2 * radius + 1, faded(color, 0.16F));
      if (radius > 1) oval(3, 3, faded(color, 0.45F));
      fill({0, 0, 1, 1}, color);
      break;
  }
}
