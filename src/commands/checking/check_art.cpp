// Checks pictures and sprites.
#include "commands/checking/checks.hpp"
#include "core/text.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/graphics/sprite.hpp"

namespace {

void warn_if_too_long(FileReport& report, const Path& file, const SDL_Surface& picture) {
  constexpr int safe_side = 8192;
  if (std::max(picture.w, picture.h) <= safe_side) return;
  report.warnings.push_back(
      fmt::format("{}: it is {} x {} pixels, and some GPUs have a limit of {} along each side",
                  to_text(file), picture.w, picture.h, safe_side));
}

// Returns how many copies of each image the game keeps: one for each tint, opacity and blend mode
// that the visible layers draw it with.
std::vector<std::size_t> count_image_copies(const Level& level) {
  std::vector<std::set<std::array<int, 5>>> styles(level.images.size());
  for (const Layer& layer : level.layers) {
    if (!layer.visible) continue;
    std::set<std::optional<int>> images{layer.image};
    for (const Cell& cell : layer.cells) {
      if (cell.tile != Cell::empty) images.insert(level.tiles[cell.tile].image);
    }
    for (const Object& object : layer.objects) {
      if (object.stamp) images.insert(level.tiles[object.stamp->cell.tile].image);
    }
    const Color tint = faded(layer.tint, layer.opacity);
    for (const std::optional<int> image : images) {
      if (image)
        styles[*image].insert({tint.r, tint.g, tint.b, tint.a, static_cast<int>(layer.blend)});
    }
  }
  std::vector<std::size_t> copies(styles.size());
  for (std::size_t i = 0; i < styles.size(); ++i) copies[i] = styles[i].size();
  return copies;
}

void require_frames_inside(const Sprite& sprite, const SDL_Surface& sheet) {
  for (const auto& [name, animation] : sprite.animations) {
    for (const Sprite::Frame& frame : animation.frames) {
      const auto [x, y, width, height] = frame.source;
      if (x >= 0 && y >= 0 && x + width <= sheet.w && y + height <= sheet.h) continue;
      fail("a frame of '{}' is outside the PNG, which is {} x {} pixels; export both files again",
           name, sheet.w, sheet.h);
    }
  }
}

// Returns how many pixels above its feet the idle animation stays, or nothing if it is invisible.
std::optional<int> gap_under_feet(const Sprite& sprite, SDL_Surface& sheet) {
  std::optional<int> smallest;
  for (const Sprite::Frame& frame : sprite.animations.at("idle").frames) {
    const auto [x, y, width, height] = frame.source;
    for (int row = height - 1; row >= 0; --row) {
      const auto pixels = pixels_of(sheet).subspan((y + row) * sheet.w + x, width);
      if (std::ranges::all_of(pixels, [](Color pixel) { return pixel.a == 0; })) continue;
      const int gap = -(static_cast<int>(frame.corner.y) + row + 1);
      smallest = std::min(smallest.value_or(gap), gap);
      break;
    }
  }
  return smallest;
}

void warn_if_floating(FileReport& report, const Sprite& sprite, SDL_Surface& sheet) {
  constexpr int usual_margin = 2;  // as round a coin, which is drawn in the middle of its tile
  const std::optional<int> gap = gap_under_feet(sprite, sheet);
  if (sprite.has_feet || gap <= usual_margin) return;
  report.add_warning(fmt::format(
      "there are {} empty rows of pixels under it, so it will hang in the air. In Aseprite, add a "
      "slice named feet that ends at the ground, or a slice with a pivot there, and export the "
      "JSON with Slices turned on",
      *gap));
}

void warn_of_unused_tags(FileReport& report, const Sprite& sprite, const SpriteUse& use) {
  NameSet played = use.maybe_animations;
  for (const std::string& animation : use.animations) {
    if (const auto tag = sprite.tag_for(animation)) played.insert(lower_case(*tag));
  }
  std::vector<std::string> unused;
  for (const std::string& tag : sprite.tags) {
    if (!played.contains(lower_case(tag))) unused.push_back("'" + tag + "'");
  }
  if (unused.empty()) return;
  report.add_warning(
      fmt::format("these tags are unused, unless your own code plays them: {}. The game is known "
                  "to ask for: {}",
                  join_texts(unused, ", "), join_texts(use.animations, ", ")));
}

}  // namespace

bool is_picture_file(const Path& file) { return has_extension(file, ".png .jpg .jpeg .gif .bmp"); }

// Tiled also saves maps as .json, and every map has a "tilewidth".
bool is_sprite_json(const Path& file) {
  if (!has_extension(file, ".json")) return false;
  const std::string text = read_file(file);
  return text.find("\"frames\"") != std::string::npos &&
         text.find("\"tilewidth\"") == std::string::npos;
}

void check_picture(FileReport& report, const Path& file) {
  const auto picture = read_picture({file});
  report.summary = fmt::format("a picture of {} x {} pixels", picture->w, picture->h);
  warn_if_too_long(report, file, *picture);
}

void check_level_images(FileReport& report, const Level& level) {
  const std::vector<std::size_t> copies = count_image_copies(level);
  Limit together = all_pictures_limit;
  for (std::size_t i = 0; i < level.images.size(); ++i) {
    const Image& image = level.images[i];
    Limit with_this = together;  // a picture that is refused takes no room
    try {
      const auto picture = read_picture(image, with_this);
      warn_if_too_long(report, image.file, *picture);
      within(fmt::format("{}: each tint needs a copy of it", to_text(image.file)),
             [&] { together.spend(copies[i] * pixels_of(*picture).size()); });
    } catch (const Error& error) {
      report.missing.push_back(
          fmt::format("{}: {}; a placeholder is drawn", report.file, error.what()));
    }
  }
}

void check_sprite(FileReport& report, const Path& file, const SpriteUse& use) {
  if (is_picture_file(file)) {
    const auto picture = read_picture({file});
    report.summary = "a sprite with one frame";
    warn_if_too_long(report, file, *picture);
    if (use.stands) warn_if_floating(report, still_sprite(picture->w, picture->h), *picture);
    return;
  }
  const Sprite sprite = read_sprite(file);
  report.summary = "a sprite with " + counted(sprite.tags.size(), "tag");
  if (!sprite.tags.empty()) report.summary += ": " + join_texts(sprite.tags, ", ");
  report.warnings = sprite.warnings;
  warn_of_unused_tags(report, sprite, use);

  const Path png = Path(file).replace_extension(".png");
  if (!file_exists(png)) {
    report.missing.push_back(fmt::format("{}: its picture must be beside it, and named {}",
                                         report.file, to_text(png.filename())));
    return;
  }
  const auto sheet = read_picture({png});
  warn_if_too_long(report, png, *sheet);
  within(report.file, [&] { require_frames_inside(sprite, *sheet); });
  if (sprite.sheet_size && sprite.sheet_size != cell_box(0, 0, sheet->w, sheet->h).size()) {
    report.add_warning(fmt::format(
        "it was exported with a PNG of {} x {} pixels, but {} is {} x {}", sprite.sheet_size->x,
        sprite.sheet_size->y, to_text(png.filename()), sheet->w, sheet->h));
  }
  if (use.stands) warn_if_floating(report, sprite, *sheet);
}
