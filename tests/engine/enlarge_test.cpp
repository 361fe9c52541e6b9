// The quick way to draw enlarged sprites, against the arithmetic of blending.
#include <random>

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/platform/window.hpp"
#include "support/basics.hpp"

namespace {

// Its rows take turns at being clear, opaque and mixed, because each of those is drawn its own way.
Sdl<SDL_Surface> random_picture(std::mt19937& random) {
  auto picture = blank_picture(23, 12);
  int index = 0;
  for (Color& pixel : pixels_of(*picture)) {
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    const std::uint8_t alphas[] = {0, 255, byte()};
    pixel = {byte(), byte(), byte(), alphas[index / picture->w % 3]};
    ++index;
  }
  return picture;
}

Color blended_by_hand(Color over, Color under) {
  for (const auto part : {&Color::r, &Color::g, &Color::b}) {
    under.*part =
        static_cast<std::uint8_t>((over.*part * over.a + under.*part * (255 - over.a)) / 255);
  }
  return under;
}

}  // namespace

TEST_CASE("an enlarged sprite is blended exactly, flipped or not, wherever it is cut") {
  const Scratch scratch;
  const Window window(Window::Display::none);
  SDL_Renderer& renderer = window.renderer();
  std::mt19937 random(7);
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(random() % (high - low + 1));
  };
  const Path file = scratch.write("noise.png", "");
  write_png(*random_picture(random), file);
  const auto source = read_picture({file});
  Art art(renderer, file.parent_path());
  SDL_Texture& texture = *art.texture({file}).texture;

  const auto ground = [](int y) { return y % 5 < 3 ? Color{200, 120, 40} : Color{10, 90, 250}; };
  constexpr SDL_Rect corner{0, 0, 160, 100};
  int drawn = 0;
  for (int round = 0; round < 60; ++round) {
    const int scale = between(2, 6);
    const SDL_Rect from{between(0, 5), between(0, 3), between(1, 18), between(3, 9)};
    const SDL_Rect to{between(-12, 20), between(-12, 20), from.w * scale, from.h * scale};
    const auto flip = static_cast<SDL_RendererFlip>(between(0, 3));
    const bool clips = round % 2 == 1;
    const SDL_Rect clip = clips ? SDL_Rect{between(0, 15), between(0, 15), 30, 25} : corner;
    for (int y = 0; y < corner.h; ++y) {
      SDL_SetRenderDrawColor(&renderer, ground(y).r, ground(y).g, ground(y).b, 255);
      SDL_RenderDrawLine(&renderer, 0, y, corner.w, y);
    }
    SDL_RenderSetClipRect(&renderer, clips ? &clip : nullptr);
    drawn += try_blend_enlarged(renderer, texture, from, to, flip) ? 1 : 0;
    SDL_RenderSetClipRect(&renderer, nullptr);

    const auto seen = blank_picture(corner.w, corner.h);
    SDL_RenderReadPixels(&renderer, &corner, seen->format->format, seen->pixels, seen->pitch);
    int wrong = 0;
    for (int i = 0; i < corner.w * corner.h; ++i) {
      const SDL_Point at{i % corner.w, i / corner.w};
      Color wanted = ground(at.y);
      if (SDL_PointInRect(&at, &to) == SDL_TRUE && SDL_PointInRect(&at, &clip) == SDL_TRUE) {
        const int across = (flip & SDL_FLIP_HORIZONTAL) != 0 ? to.x + to.w - 1 - at.x : at.x - to.x;
        const int down = (flip & SDL_FLIP_VERTICAL) != 0 ? to.y + to.h - 1 - at.y : at.y - to.y;
        const SDL_Point own{from.x + across / scale, from.y + down / scale};
        wanted = blended_by_hand(pixels_of(*source)[own.y * source->w + own.x], wanted);
      }
      if (pixels_of(*seen)[i] != wanted) ++wrong;
    }
    CAPTURE(round);
    CHECK(wrong == 0);
  }
  CHECK(drawn > 40);

  // What it cannot do exactly is left to SDL.
  CHECK_FALSE(try_blend_enlarged(renderer, texture, {0, 0, 4, 4}, {0, 0, 10, 10}));
  CHECK_FALSE(try_blend_enlarged(renderer, texture, {20, 0, 4, 4}, {0, 0, 8, 8}));
  SDL_SetTextureBlendMode(&texture, SDL_BLENDMODE_ADD);
  CHECK_FALSE(try_blend_enlarged(renderer, texture, {0, 0, 4, 4}, {0, 0, 8, 8}));
}
