#include "view/art.hpp"

#include "view/picture.hpp"

const Art::Texture& Art::texture(const Image& image) {
  const auto [entry, is_new] = textures_.try_emplace(image.file.native());
  if (!is_new) return entry->second;
  try {
    const auto picture = read_picture(image);
    entry->second = {owned(SDL_CreateTextureFromSurface(&renderer_, picture.get()),
                           "use " + to_text(image.file)),
                     {static_cast<float>(picture->w), static_cast<float>(picture->h)}};
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  return entry->second;
}

const Art::Sheet& Art::sheet(std::string_view name) {
  if (const auto known = sheets_.find(name); known != sheets_.end()) return known->second;
  Sheet& sheet = sheets_[std::string(name)];
  const Path png = assets_ / "sprites" / to_path(std::string(name) + ".png");
  const Path json = Path(png).replace_extension(".json");
  if (!file_exists(png)) return sheet;  // a new entity has no art yet, which is no fault
  try {
    const auto& [image, size] = texture({png});
    sheet.sprite = file_exists(json)
                       ? read_sprite(json)
                       : still_sprite(static_cast<int>(size.x), static_cast<int>(size.y));
    sheet.texture = image.get();
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  return sheet;
}
