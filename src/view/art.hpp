// Textures and sprites, each loaded when it is first drawn. What cannot be loaded is one warning,
// and is drawn as a placeholder.
#pragma once

#include "view/sdl.hpp"
#include "view/sprite.hpp"

inline constexpr float sprite_pixels_per_tile = 16;
inline constexpr Tiles sprite_pixel = 1 / sprite_pixels_per_tile;

namespace colors {
inline constexpr Color ink{43, 27, 48};
inline constexpr Color cream{255, 250, 238};
inline constexpr Color faint{176, 152, 178};
inline constexpr Color gold{255, 213, 46};
inline constexpr Color hero{34, 211, 189};
inline constexpr Color alarm{255, 110, 110};
}  // namespace colors

class Art {
 public:
  struct Texture {
    Sdl<SDL_Texture> texture;  // null if it failed
    Vec2 size;
  };

  struct Sheet {
    SDL_Texture* texture = nullptr;  // null if there is no such art
    Sprite sprite;
  };

  Art(SDL_Renderer& renderer, Path assets) : renderer_(renderer), assets_(std::move(assets)) {}

  SDL_Renderer& renderer() const { return renderer_; }
  const Path& assets() const { return assets_; }
  const Texture& texture(const Image& image);
  const Sheet& sheet(std::string_view name);

  Warnings warnings;  // for the caller to report and clear

 private:
  SDL_Renderer& renderer_;
  Path assets_;
  std::map<Path::string_type, Texture> textures_;
  std::map<std::string, Sheet, std::less<>> sheets_;
};
