#include "view/picture.hpp"

#include <SDL_image.h>

Sdl<SDL_Surface> blank_picture(int width, int height) {
  return owned(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32),
               fmt::format("make a picture of {} x {} pixels", width, height));
}

Sdl<SDL_Surface> read_picture(const Image& image) {
  const std::string bytes = read_file(image.file);
  return within(to_text(image.file), [&] {
    SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    const auto loaded = owned(IMG_Load_RW(stream, 1), "read the image");
    auto picture =
        owned(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0), "read it");
    if (const auto key = image.see_through) {
      for (Color& pixel : pixels_of(*picture)) {
        if (pixel.r == key->r && pixel.g == key->g && pixel.b == key->b) pixel.a = 0;
      }
    }
    return picture;
  });
}

void write_png(SDL_Surface& picture, const Path& file) {
  // Into memory first, so that the file is replaced in one go. No PNG is larger than this.
  std::string bytes(pixels_of(picture).size_bytes() * 9 / 8 + picture.h + 4096, '\0');
  SDL_RWops* stream = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
  const bool saved = IMG_SavePNG_RW(&picture, stream, 0) == 0;
  bytes.resize(SDL_RWtell(stream));
  SDL_RWclose(stream);
  if (!saved) fail("{}: cannot write it: {}", to_text(file), SDL_GetError());
  replace_file(file, bytes);
}
