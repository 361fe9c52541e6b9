#include "view/art.hpp"

#include "view/picture.hpp"

Art::Texture Art::load(const Image& image) const {
  const auto picture = read_picture(image);
  return {
      owned(SDL_CreateTextureFromSurface(&renderer_, picture.get()), "use " + to_text(image.file)),
      {static_cast<float>(picture->w), static_cast<float>(picture->h)}};
}

const Art::Texture& Art::texture(const Image& image) {
  for (auto [known, end] = textures_.equal_range(image.file.native()); known != end; ++known) {
    if (known->second.image.see_through == image.see_through) return known->second.loaded;
  }
  Texture& texture = textures_.emplace(image.file.native(), Entry{image})->second.loaded;
  try {
    texture = load(image);
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  return texture;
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
  // A new entity has no art yet, which is no fault.
  SDL_Texture* texture = optional_texture(sheet_file(name, ".png")).texture.get();
  try {
    sheet = {texture, load_sprite(name)};
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  return sheet;
}

std::vector<Path> Art::files() const {
  std::vector<Path> all;
  for (const auto& [name, entry] : textures_) all.push_back(entry.image.file);
  for (const auto& [name, sheet] : sheets_) all.push_back(sheet_file(name, ".json"));
  return all;
}

void Art::reload(const Path& file) {
  for (auto [known, end] = textures_.equal_range(file.native()); known != end; ++known) {
    known->second.loaded = load(known->second.image);
  }
  for (auto& [name, sheet] : sheets_) {
    const Path png = sheet_file(name, ".png");
    const Path json = sheet_file(name, ".json");
    if (file != png && file != json) continue;
    if (file == json || !file_exists(json)) sheet.sprite = load_sprite(name);
    if (!sheet.sprite.animations.empty()) sheet.texture = optional_texture(png).texture.get();
  }
}
