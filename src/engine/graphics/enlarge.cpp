// SDL's software renderer scales an image pixel by pixel, which would take most of a frame. Pixel
// art is enlarged by a whole number, so here each row is widened once, and used that many times.
#include "engine/graphics/enlarge.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <vector>

namespace {

using Pixel = Uint32;  // alpha, red, green and blue, from the top byte down

// Returns the surface that the software renderer is drawing on. It is null on a GPU, on an old SDL,
// while drawing into a texture, or if the surface has an unusual pixel format.
SDL_Surface* window_pixels([[maybe_unused]] SDL_Renderer& renderer) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
  if (SDL_GetRenderTarget(&renderer) != nullptr || has_gpu(renderer)) return nullptr;
  SDL_Window* window = SDL_RenderGetWindow(&renderer);
  SDL_Surface* surface = window == nullptr ? nullptr : SDL_GetWindowSurface(window);
  if (surface != nullptr && surface->format->format == SDL_PIXELFORMAT_RGB888) return surface;
#endif
  return nullptr;
}

Pixel* row_of(void* pixels, int pitch, int y) {
  return static_cast<Pixel*>(pixels) + y * pitch / 4;
}

// Repeats each pixel `scale` times. It writes four copies at a time, which is one instruction. Any
// extra ones are overwritten by the next pixel, so `wide` needs room to spare at its end.
void widen(std::span<const Pixel> row, int scale, Pixel* wide) {
  for (const Pixel pixel : row) {
    std::fill_n(wide, 4, pixel);
    for (int done = 4; done < scale; done += 4) std::fill_n(wide + done, 4, pixel);
    wide += scale;
  }
}

// Blends four pixels over four others. The arrays have a fixed size so that the compiler can work
// on all four at once. Each 16-bit half of a pixel holds two of its bytes.
inline void blend_four(const Pixel* from, Pixel* to) {
  std::array<Pixel, 4> alphas{};
  for (std::size_t i = 0; i < 4; ++i) alphas[i] = from[i] >> 24 | from[i] >> 24 << 16;
  std::array<Uint16, 8> alpha{};
  std::array<Uint16, 8> over{};
  std::array<Uint16, 8> under{};
  std::memcpy(alpha.data(), alphas.data(), 16);
  std::memcpy(over.data(), from, 16);
  std::memcpy(under.data(), to, 16);
  for (std::size_t i = 0; i < 8; ++i) {
    const auto mix = [&](int a, int b) {
      return static_cast<Uint16>(static_cast<Uint16>(a * alpha[i] + b * (255 - alpha[i])) / 255);
    };
    under[i] = static_cast<Uint16>(mix(over[i] & 255, under[i] & 255) |
                                   mix(over[i] >> 8, under[i] >> 8) << 8);
  }
  std::memcpy(to, under.data(), 16);
}

// `from` needs three pixels to spare at its end.
void blend_row(const Pixel* from, int count, Pixel* to) {
  const int whole = count / 4 * 4;
  for (int x = 0; x < whole; x += 4) blend_four(from + x, to + x);
  if (whole == count) return;
  std::array<Pixel, 4> rest{};
  std::copy(to + whole, to + count, rest.begin());
  blend_four(from + whole, rest.data());
  std::copy_n(rest.begin(), count - whole, to + whole);
}

enum class Cover { clear, partial, opaque };

Cover cover_of(std::span<const Pixel> row) {
  Pixel in_any = 0;
  Pixel in_all = ~Pixel{0};
  for (const Pixel pixel : row) {
    in_any |= pixel;
    in_all &= pixel;
  }
  if (in_any >> 24 == 0) return Cover::clear;
  return in_all >> 24 == 255 ? Cover::opaque : Cover::partial;
}

// Draws one widened row on each row of `area`. What lies under it has mostly been enlarged too, so
// a row that is the same as the next is not blended. It is copied from the next, afterwards.
void draw_wide_row(const Pixel* wide, Cover cover, SDL_Surface& window, const SDL_Rect& area) {
  const auto row = [&](int y) { return row_of(window.pixels, window.pitch, area.y + y) + area.x; };
  int first_waiting = 0;
  for (int y = 0; y < area.h; ++y) {
    if (cover == Cover::opaque) {
      std::copy_n(wide, area.w, row(y));
    } else if (y + 1 == area.h || !std::equal(row(y), row(y) + area.w, row(y + 1))) {
      blend_row(wide, area.w, row(y));
      for (int same = first_waiting; same < y; ++same) std::copy_n(row(y), area.w, row(same));
      first_waiting = y + 1;
    }
  }
}

// True if the texture is blended as usual, its pixels can be reached, and `part` lies inside it.
bool is_plain_texture(SDL_Texture& texture, const SDL_Rect& part) {
  Uint32 format = 0;
  int access = 0;
  SDL_Rect whole{};
  SDL_QueryTexture(&texture, &format, &access, &whole.w, &whole.h);
  SDL_BlendMode blend = SDL_BLENDMODE_NONE;
  SDL_GetTextureBlendMode(&texture, &blend);
  SDL_ScaleMode scaling = SDL_ScaleModeLinear;
  SDL_GetTextureScaleMode(&texture, &scaling);
  const bool is_inside =
      part.x >= 0 && part.y >= 0 && part.x + part.w <= whole.w && part.y + part.h <= whole.h;
  return is_inside && format == SDL_PIXELFORMAT_ARGB8888 && access == SDL_TEXTUREACCESS_STREAMING &&
         blend == SDL_BLENDMODE_BLEND && scaling == SDL_ScaleModeNearest;
}

// Returns the part of the window that may be drawn on. It is empty if a viewport or a scale is in
// use, because we leave those to SDL.
SDL_Rect drawable_area(SDL_Renderer& renderer, const SDL_Surface& window) {
  // Do not use the surface's clip_rect here, because it is left over from the last frame.
  SDL_Rect area{0, 0, window.w, window.h};
  SDL_Rect viewport{};
  SDL_RenderGetViewport(&renderer, &viewport);
  if (SDL_RectEquals(&viewport, &area) == SDL_FALSE) return {};
  if (SDL_RenderIsClipEnabled(&renderer) == SDL_FALSE) return area;
  SDL_Rect clip{};
  SDL_RenderGetClipRect(&renderer, &clip);
  SDL_IntersectRect(&viewport, &clip, &area);
  return area;
}

}  // namespace

void enlarge(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect& to, int scale) {
  SDL_Surface* window = window_pixels(renderer);
  const SDL_Rect area = window == nullptr ? SDL_Rect{} : drawable_area(renderer, *window);
  SDL_Rect visible{};
  if (window == nullptr || SDL_IntersectRect(&to, &area, &visible) == SDL_FALSE) {
    SDL_RenderCopy(&renderer, &texture, nullptr, &to);
    return;
  }
  std::vector<Pixel> narrow(to.w / scale);
  std::vector<Pixel> wide(to.w + 4);
  SDL_SetRenderTarget(&renderer, &texture);
  for (int y = visible.y; y < visible.y + visible.h; ++y) {
    if (y == visible.y || (y - to.y) % scale == 0) {
      const SDL_Rect row{0, (y - to.y) / scale, to.w / scale, 1};
      SDL_RenderReadPixels(&renderer, &row, SDL_PIXELFORMAT_ARGB8888, narrow.data(), row.w * 4);
      widen(narrow, scale, wide.data());
    }
    std::copy_n(&wide[visible.x - to.x], visible.w,
                row_of(window->pixels, window->pitch, y) + visible.x);
  }
  SDL_SetRenderTarget(&renderer, nullptr);
}

bool try_blend_enlarged(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect& from,
                        const SDL_Rect& to, SDL_RendererFlip flip) {
  const int scale = from.w > 0 ? to.w / from.w : 0;
  if (scale < 2 || to.w != from.w * scale || to.h != from.h * scale) return false;
  SDL_Surface* window = window_pixels(renderer);
  if (window == nullptr || !is_plain_texture(texture, from)) return false;
  const SDL_Rect area = drawable_area(renderer, *window);
  SDL_Rect visible{};
  if (SDL_IntersectRect(&to, &area, &visible) == SDL_FALSE) return false;

  // Locking is meant for writing, but the software renderer hands over the texture's own pixels.
  SDL_RenderFlush(&renderer);
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(&texture, &from, &pixels, &pitch) != 0) return false;
  thread_local std::vector<Pixel> wide;  // It is kept so that a tile allocates nothing.
  wide.resize(to.w + 4);
  for (int y = 0; y < from.h; ++y) {
    const int top = std::max(to.y + y * scale, visible.y);
    const int bottom = std::min(to.y + (y + 1) * scale, visible.y + visible.h);
    const int source_y = (flip & SDL_FLIP_VERTICAL) != 0 ? from.h - 1 - y : y;
    const std::span<const Pixel> row(row_of(pixels, pitch, source_y), from.w);
    const Cover cover = top < bottom ? cover_of(row) : Cover::clear;
    if (cover == Cover::clear) continue;
    widen(row, scale, wide.data());
    if ((flip & SDL_FLIP_HORIZONTAL) != 0) std::reverse(wide.begin(), wide.begin() + to.w);
    draw_wide_row(&wide[visible.x - to.x], cover, *window,
                  {visible.x, top, visible.w, bottom - top});
  }
  SDL_UnlockTexture(&texture);
  return true;
}
