#include "engine/graphics/art.hpp"

#include "engine/graphics/picture.hpp"

namespace {

int first_drawn_row(SDL_Surface& picture) {
  const auto pixels = pixels_of(picture);
  const auto first = std::ranges::find_if(pixels, [](Color pixel) { return pixel.a > 0; });
  return static_cast<int>((first - pixels.begin()) / picture.w);
}

// Returns the row from which every pixel is opaque, down to the bottom of the picture.
int first_opaque_row(SDL_Surface& picture) {
  const auto pixels = pixels_of(picture);
  const auto last =
      std::find_if(pixels.rbegin(), pixels.rend(), [](Color pixel) { return pixel.a < 255; });
  return static_cast<int>((pixels.rend() - last + picture.w - 1) / picture.w);
}

void apply_tint(SDL_Surface& picture, Color tint) {
  for (Color& pixel : pixels_of(picture)) {
    for (const auto part : {&Color::r, &Color::g, &Color::b, &Color::a})
      pixel.*part = static_cast<std::uint8_t>(pixel.*part * tint.*part / 255);
  }
}

// Multiplying by white changes nothing, so a pixel that is partly transparent is the same as an
// opaque one that is nearer to white. That lets us use SDL_BLENDMODE_MOD, which ignores alpha.
// SDL_BLENDMODE_MUL does not ignore it, but gives different results on different renderers.
void flatten_on_white(SDL_Surface& picture) {
  for (Color& pixel : pixels_of(picture)) {
    for (const auto part : {&Color::r, &Color::g, &Color::b})
      pixel.*part = static_cast<std::uint8_t>(255 - ((255 - pixel.*part) * pixel.a + 127) / 255);
    pixel.a = 255;
  }
}

}  // namespace

Art::Texture Art::load(const Entry& entry) const {
  Limit together = all_pictures_limit;
  for (const auto& [name, other] : textures_) {
    const Vec2 size = other.loaded.size;
    if (&other != &entry) together.used += static_cast<std::uint64_t>(size.x * size.y);
  }
  auto picture = read_picture(entry.image, together);
  if (entry.tint != Color{}) apply_tint(*picture, entry.tint);
  if (entry.layer_blend == Blend::multiply) flatten_on_white(*picture);
  Texture loaded{.size = cell_box(0, 0, picture->w, picture->h).size(),
                 .drawn_from = first_drawn_row(*picture),
                 .opaque_from = first_opaque_row(*picture)};

  const std::string purpose = "use " + to_text(entry.image.file);
  // The software renderer is fastest with this format, and try_blend_enlarged() needs the access.
  picture = owned(SDL_ConvertSurfaceFormat(picture.get(), SDL_PIXELFORMAT_ARGB8888, 0), purpose);
  const int access = has_gpu(renderer_) ? SDL_TEXTUREACCESS_STATIC : SDL_TEXTUREACCESS_STREAMING;
  loaded.texture =
      owned(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_ARGB8888, access, picture->w, picture->h),
            purpose);
  SDL_Texture* texture = loaded.texture.get();
  SDL_UpdateTexture(texture, nullptr, picture->pixels, picture->pitch);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  if (entry.layer_blend == Blend::add) SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
  if (entry.layer_blend == Blend::multiply) SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_MOD);
  return loaded;
}

const Art::Texture& Art::find_or_load(const Image& image, Color tint,
                                      std::optional<Blend> layer_blend) {
  const auto [first, end] = textures_.equal_range(image.file.native());
  for (auto known = first; known != end; ++known) {
    const Entry& entry = known->second;
    const bool same_look = entry.image.see_through == image.see_through && entry.tint == tint;
    if (same_look && entry.layer_blend == layer_blend) return entry.loaded;
  }
  const bool already_warned =
      std::any_of(first, end, [](const auto& known) { return !known.second.loaded.texture; });
  Entry& entry = textures_.emplace(image.file.native(), Entry{image, tint, layer_blend})->second;
  try {
    entry.loaded = load(entry);
  } catch (const Error& error) {
    if (!already_warned) warnings.emplace_back(error.what());
  }
  return entry.loaded;
}

const Art::Texture& Art::texture(const Image& image, Color tint) {
  return find_or_load(image, tint, std::nullopt);
}

const Art::Texture& Art::layer_texture(const Image& image, Color tint, Blend blend) {
  return find_or_load(image, tint, blend);
}

void Art::free_unused_layer_textures(const Level& level) {
  std::erase_if(textures_, [&](const auto& known) {
    const Entry& entry = known.second;
    if (!entry.layer_blend) return false;
    const bool plain = entry.tint == Color{} && entry.layer_blend == Blend::normal;
    const bool used = std::ranges::count(level.images, entry.image.file, &Image::file) > 0;
    return !plain || !used || !entry.loaded.texture;
  });
}

const Art::Texture& Art::optional_texture(const Path& file) {
  if (!textures_.contains(file.native()) && !file_exists(file)) {
    textures_.emplace(file.native(), Entry{{file}});
  }
  return texture({file});
}

Path Art::sheet_file(std::string_view name, const char* extension) const {
  return assets_ / "sprites" / to_path(std::string(name) + extension);
}

Sprite Art::load_sprite(std::string_view name) {
  const Path json = sheet_file(name, ".json");
  if (file_exists(json)) return read_sprite(json);
  const Vec2 size = optional_texture(sheet_file(name, ".png")).size;
  return still_sprite(static_cast<int>(size.x), static_cast<int>(size.y));
}

const Art::Sheet& Art::sheet(std::string_view name) {
  if (const auto known = sheets_.find(name); known != sheets_.end()) return known->second;
  Sheet& sheet = sheets_[std::string(name)];
  // A missing image is not worth a warning, because it may not have been drawn yet.
  SDL_Texture* texture = optional_texture(sheet_file(name, ".png")).texture.get();
  try {
    sheet = {texture, load_sprite(name)};
    warnings.insert(warnings.end(), sheet.sprite.warnings.begin(), sheet.sprite.warnings.end());
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  return sheet;
}

std::vector<Path> Art::files() const {
  std::vector<Path> all(watched_.begin(), watched_.end());
  for (const auto& [name, entry] : textures_) all.push_back(entry.image.file);
  for (const auto& [name, sheet] : sheets_) all.push_back(sheet_file(name, ".json"));
  return all;
}

void Art::reload(const Path& file) {
  ++reloads_;
  for (auto [known, end] = textures_.equal_range(file.native()); known != end; ++known) {
    known->second.loaded = load(known->second);
  }
  for (auto& [name, sheet] : sheets_) {
    const Path png = sheet_file(name, ".png");
    const Path json = sheet_file(name, ".json");
    if (file != png && file != json) continue;
    if (file == json || !file_exists(json)) sheet.sprite = load_sprite(name);
    if (!sheet.sprite.animations.empty()) sheet.texture = optional_texture(png).texture.get();
  }
}
