#include "engine/graphics/canvas.hpp"

namespace {

void set_draw_color(SDL_Renderer& renderer, Color color) {
  SDL_SetRenderDrawBlendMode(&renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(&renderer, color.r, color.g, color.b, color.a);
}

// One axis of a copy: `from_size` pixels of a texture are stretched over `to_size` of the target.
struct CopyAxis {
  int& from;
  int& from_size;
  int& to;
  int& to_size;

  // Leaves out the texture's pixels that would fall outside a target of that size.
  void crop(float target_size, bool flipped) const {
    const double scale = static_cast<double>(to_size) / from_size;
    const auto within_texture = [&](double at) {
      return static_cast<int>(std::clamp<double>(at, 0, from_size));
    };
    const int first = within_texture(std::floor(-to / scale));
    const int end = within_texture(std::ceil((static_cast<double>(target_size) - to) / scale));
    from += flipped ? from_size - end : first;
    from_size = end - first;
    to += static_cast<int>(std::lround(first * scale));
    to_size = static_cast<int>(std::lround(from_size * scale));
  }
};

}  // namespace

SDL_Point Canvas::to_pixel(Vec2 point) const {
  const auto whole = [](float pixel, float origin) {
    return static_cast<int>(std::clamp(std::floor(pixel + 0.5F) - origin, -1e8F, 1e8F));
  };
  const Vec2 pixel = point * pixels_per_tile;
  return {whole(pixel.x, corner.x), whole(pixel.y, corner.y)};
}

SDL_Rect Canvas::to_pixels(const Box& box) const {
  const SDL_Point min = to_pixel(box.min);
  const SDL_Point max = to_pixel(box.max);
  return {min.x, min.y, max.x - min.x, max.y - min.y};
}

void Canvas::fill(const Box& box, Color color) const {
  const SDL_Rect rect = to_pixels(box);
  if (rect.w <= 0 || rect.h <= 0) return;
  set_draw_color(renderer, color);
  SDL_RenderFillRect(&renderer, &rect);
}

void Canvas::fill_all(std::span<const Box> boxes, Color color) const {
  std::vector<SDL_Rect> rects;
  rects.reserve(boxes.size());
  for (const Box& box : boxes) {
    if (const SDL_Rect rect = to_pixels(box); rect.w > 0 && rect.h > 0) rects.push_back(rect);
  }
  if (rects.empty()) return;
  set_draw_color(renderer, color);
  SDL_RenderFillRects(&renderer, rects.data(), static_cast<int>(rects.size()));
}

void Canvas::line(const Segment& segment, Tiles thickness, Color color) const {
  const auto [from, to] = segment;
  if (!Box{from, from}.joined({to, to}).grown(1).overlaps(view())) return;
  const Vec2 across = segment.normal() * -thickness;
  const auto vertex = [&](Vec2 point) {
    const Vec2 pixel = point * pixels_per_tile - corner;
    return SDL_Vertex{{pixel.x, pixel.y}, {color.r, color.g, color.b, color.a}, {}};
  };
  const SDL_Vertex vertices[] = {vertex(from), vertex(to), vertex(to + across),
                                 vertex(from + across)};
  const int indices[] = {0, 1, 2, 0, 2, 3};
  set_draw_color(renderer, color);  // for its blend mode
  SDL_RenderGeometry(&renderer, nullptr, vertices, 4, indices, 6);
}

void Canvas::copy(SDL_Texture* texture, PixelRect source, const Box& box, const Pose& pose) const {
  const Tiles rotation_margin = pose.degrees == 0 ? 0 : 2 * length(box.size());
  if (!box.grown(rotation_margin).overlaps(view())) return;
  if (texture == nullptr) {
    fill(box, colors::ink);
    fill(box.grown(-sprite_pixel), {214, 92, 180});
    return;
  }
  SDL_SetTextureColorMod(texture, pose.tint.r, pose.tint.g, pose.tint.b);
  SDL_SetTextureAlphaMod(texture, pose.tint.a);
  SDL_Rect from{source.x, source.y, source.width, source.height};
  SDL_Rect to = to_pixels(box);
  const auto flip = static_cast<SDL_RendererFlip>((pose.flip_x ? SDL_FLIP_HORIZONTAL : 0) |
                                                  (pose.flip_y ? SDL_FLIP_VERTICAL : 0));
  const bool is_plain = pose.degrees == 0 && pose.tint == Color{};
  if (is_plain && try_blend_enlarged(renderer, *texture, from, to, flip)) return;

  // The software renderer scales a whole image before it clips it, which can take gigabytes.
  const bool is_huge = static_cast<float>(to.w) * static_cast<float>(to.h) > 4 * size.x * size.y;
  if (is_huge && pose.degrees == 0 && from.w > 0 && from.h > 0 && !has_gpu(renderer)) {
    CopyAxis{from.x, from.w, to.x, to.w}.crop(size.x, pose.flip_x);
    CopyAxis{from.y, from.h, to.y, to.h}.crop(size.y, pose.flip_y);
  }
  SDL_Point pivot = to_pixel(pose.pivot.value_or(box.min));
  pivot = {pivot.x - to.x, pivot.y - to.y};
  SDL_RenderCopyEx(&renderer, texture, &from, &to, pose.degrees, pose.pivot ? &pivot : nullptr,
                   flip);
}
