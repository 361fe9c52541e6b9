// The cache of textures and sprite sheets. Each file is loaded the first time it is asked for, so
// it is fine to ask on every frame. A file that cannot be loaded gives one warning and a null
// texture, which Canvas::copy() draws as a placeholder.
#pragma once

#include "engine/graphics/colors.hpp"
#include "engine/graphics/sdl.hpp"
#include "engine/graphics/sprite.hpp"

// Sprites are drawn at 16 pixels to the tile, whatever the map's own tile size is.
inline constexpr float sprite_pixels_per_tile = 16;
inline constexpr Tiles sprite_pixel = 1 / sprite_pixels_per_tile;  // the size of one such pixel

class Art {
 public:
  struct Texture {
    Sdl<SDL_Texture> texture;  // null if the file could not be loaded
    Vec2 size;                 // in pixels
    int drawn_from = 0;        // the rows above this one are fully transparent
    int opaque_from = 0;       // this row and all below it are fully opaque
  };

  // A sprite's image, together with its frames and animations.
  struct Sheet {
    SDL_Texture* texture = nullptr;  // null if there is no such art
    Sprite sprite;
  };

  // `assets` is the assets folder. The renderer must outlive this object.
  Art(SDL_Renderer& renderer, Path assets) : renderer_(renderer), assets_(std::move(assets)) {}

  SDL_Renderer& renderer() const { return renderer_; }
  const Path& assets() const { return assets_; }

  // Returns an image's texture. `tint` is multiplied in once, when it loads, and each tint makes
  // another copy. For a tint that changes, use Pose::tint instead.
  const Texture& texture(const Image& image, Color tint = {});

  // Returns an image's texture for a layer of a map, with the blend mode set. Layers have copies of
  // their own, so that their settings never reach a sprite that uses the same file.
  const Texture& layer_texture(const Image& image, Color tint, Blend blend);

  // Call it when a new level is shown. It frees the layers' textures, apart from plain ones that
  // this level uses too, so that earlier levels do not use up the limit on all pictures together.
  void free_unused_layer_textures(const Level& level);

  // Like texture(), for art that need not exist: a missing file gives no warning.
  const Texture& optional_texture(const Path& file);

  // Returns assets/sprites/NAME.png, with the animations in NAME.json. Without the JSON, the whole
  // image is one frame. If there is no such sprite, the texture is null and there is no warning.
  const Sheet& sheet(std::string_view name);

  // Every file that has been loaded or looked for. Watch these to know when to call reload().
  std::vector<Path> files() const;

  // Adds a file that other code reads, such as the font, to files().
  void watch(const Path& file) { watched_.insert(file); }

  // Loads a changed file again, so do not keep an SDL_Texture pointer from one frame to the next.
  // If the file is broken, this throws and keeps the last good version. Call Font::reload() too,
  // since the font reads its own files.
  void reload(const Path& file);

  // How many times reload() has been called. When it changes, redraw anything that you cached.
  int reloads() const { return reloads_; }

  Warnings warnings;  // for the caller to report and clear

 private:
  struct Entry {
    Image image;
    Color tint;
    std::optional<Blend> layer_blend;  // empty unless it is for a layer
    Texture loaded;
  };

  const Texture& find_or_load(const Image& image, Color tint, std::optional<Blend> layer_blend);
  Texture load(const Entry& entry) const;
  Path sheet_file(std::string_view name, const char* extension) const;
  Sprite load_sprite(std::string_view name);

  SDL_Renderer& renderer_;
  Path assets_;
  std::multimap<Path::string_type, Entry> textures_;  // a file may be in use with several tints
  std::map<std::string, Sheet, std::less<>> sheets_;
  std::set<Path> watched_;
  int reloads_ = 0;
};
