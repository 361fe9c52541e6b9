#include "level/tilesets.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

constexpr Gid flip_x_bit = 1U << 31;
constexpr Gid flip_y_bit = 1U << 30;
constexpr Gid flip_diagonal_bit = 1U << 29;
constexpr Gid id_bits = (1U << 28) - 1;

PixelRect place_in_sheet(Node tileset, int id) {
  const std::int64_t width = read_whole(tileset, "tilewidth");
  const std::int64_t height = read_whole(tileset, "tileheight");
  const int margin = read_whole(tileset, "margin");
  const int spacing = read_whole(tileset, "spacing");
  if (width < 1 || height < 1 || margin < 0 || spacing < 0) {
    fail("its tile size must be above 0, and its margin and spacing not below 0");
  }
  const int sheet_width = read_whole(tileset.child("image"), "width");
  const std::int64_t columns = std::max<std::int64_t>(
      1, sheet_width > 0 ? (sheet_width - margin + spacing) / (width + spacing)
                         : read_whole(tileset, "columns"));
  const auto pixel = [](std::int64_t at) {
    return static_cast<int>(std::min<std::int64_t>(at, 1 << 30));
  };
  return {pixel(margin + id % columns * (width + spacing)),
          pixel(margin + id / columns * (height + spacing)), pixel(width), pixel(height)};
}

PixelRect place_in_own_image(Node tile) {
  const Node image = tile.child("image");
  const auto size = [&](const char* name, const char* in_tileset) {
    return read_whole(tile, name, read_whole(image, name, read_whole(tile.parent(), in_tileset)));
  };
  return {read_whole(tile, "x"), read_whole(tile, "y"), std::max(1, size("width", "tilewidth")),
          std::max(1, size("height", "tileheight"))};
}

std::vector<TileShape> read_shapes(Node tile, PixelRect source) {
  const Vec2 pixels{static_cast<float>(source.width), static_cast<float>(source.height)};
  std::vector<TileShape> shapes;
  for (const Node object : tile.child("objectgroup").children("object")) {
    Shape shape = read_outline(object);
    const Vec2 place{read_number(object, "x"), read_number(object, "y")};
    const float degrees = read_number(object, "rotation");
    for (Vec2& point : shape.points) point = (place + rotated(point, degrees)) / pixels;
    if (shape.points.size() > 1) shapes.push_back({shape, read_meaning(object)});
  }
  return shapes;
}

// The sides and corners that have the set's first colour.
std::uint8_t read_wang_ground(Node wang_tile) {
  const auto colors = split_words(wang_tile.attribute("wangid").value(), ", ");
  if (colors.size() != 8)
    fail("its terrain set is from before Tiled 1.5; save it with a later one");
  std::uint8_t ground = 0;
  for (int bit = 0; bit < 8; ++bit) {
    if (colors[bit] == "1") ground |= 1 << bit;
  }
  return ground;
}

}  // namespace

int add_image(Level& level, const Document& document, Node image) {
  const Path file = document.locate(image.attribute("source").value());
  const auto known = std::ranges::find(level.images, file, &Image::file);
  const auto index = static_cast<int>(known - level.images.begin());
  if (known == level.images.end()) level.images.push_back({file, read_color(image, "trans")});
  return index;
}

Tilesets::Tilesets(const Document& owner, Level& level) : level_(level) {
  const auto note = [&](const Path& file) {
    if (std::ranges::count(level.files, file) == 0) level.files.push_back(file);
  };
  note(owner.file());
  for (const Node node : owner.root().children("tileset")) {
    Tileset& tileset = by_first_gid_[read_whole(node, "firstgid", 1)];
    if (const auto source = node.attribute("source")) {
      tileset.external = std::make_unique<Document>(owner.locate(source.value()), "tileset");
      note(tileset.external->file());
    }
    tileset.document = tileset.external ? tileset.external.get() : &owner;
    tileset.node = tileset.external ? tileset.external->root() : node;
    for (const Node tile : tileset.node.children("tile")) {
      tileset.described[read_whole(tile, "id")] = tile;
    }
  }
}

Cell Tilesets::cell(Gid gid) {
  if ((gid & id_bits) == 0) return {};
  const auto [tileset, id] = find(gid);
  return {.tile = tileset.in_level.contains(id) ? tileset.in_level[id] : add_tile(tileset, id),
          .flip_x = (gid & flip_x_bit) != 0,
          .flip_y = (gid & flip_y_bit) != 0,
          .flip_diagonal = (gid & flip_diagonal_bit) != 0};
}

Vec2 Tilesets::anchor(Gid gid) {
  std::string_view name = find(gid).first.node.attribute("objectalignment").value();
  if (name.empty() || name == "unspecified") name = "bottomleft";
  return {name.ends_with("left")    ? 0
          : name.ends_with("right") ? 1
                                    : 0.5F,
          name.starts_with("top")      ? 0
          : name.starts_with("bottom") ? 1
                                       : 0.5F};
}

std::pair<Tilesets::Tileset&, int> Tilesets::find(Gid gid) {
  const auto found = by_first_gid_.lower_bound(gid & id_bits);
  if (found == by_first_gid_.end()) fail("tile {} is in none of the tilesets", gid & id_bits);
  return {found->second, static_cast<int>((gid & id_bits) - found->first)};
}

int Tilesets::add_tile(Tileset& tileset, int id) {
  const auto label = fmt::format("tile {} of '{}'", id, tileset.node.attribute("name").value());
  return within(label, [&] {
    Tile tile = read_tile(tileset, id);
    for (const Node frame : tileset.described[id].child("animation").children("frame")) {
      tile.animation.push_back({static_cast<int>(level_.tiles.size()),
                                std::clamp(read_whole(frame, "duration"), 1, 60'000)});
      level_.tiles.push_back(read_tile(tileset, read_whole(frame, "tileid")));
    }
    if (tile.meaning.flag("autotile", false)) tile.wang_set = add_wang_set(tileset);
    level_.tiles.push_back(std::move(tile));
    return tileset.in_level[id] = static_cast<int>(level_.tiles.size()) - 1;
  });
}

int Tilesets::add_wang_set(Tileset& tileset) {
  if (tileset.wang_set) return *tileset.wang_set;
  const Node node = tileset.node.child("wangsets").child("wangset");
  std::map<int, std::uint8_t> grounds;
  for (const Node tile : node.children("wangtile")) {
    grounds[read_whole(tile, "tileid")] = read_wang_ground(tile);
  }
  if (grounds.empty()) fail("it has autotile, but its tileset has no terrain set to pick from");
  // Tiled cannot list the tile that stands alone, so that is the one shown for the whole set.
  if (const int icon = read_whole(node, "tile", -1); icon >= 0) grounds.try_emplace(icon, 0);

  WangSet& set = level_.wang_sets.emplace_back();
  for (const auto& [id, ground] : grounds) {
    set.push_back({static_cast<int>(level_.tiles.size()), ground,
                   std::max(read_number(tileset.described[id], "probability", 1), 0.0F)});
    level_.tiles.push_back(read_tile(tileset, id));
  }
  return tileset.wang_set.emplace(static_cast<int>(level_.wang_sets.size()) - 1);
}

Tile Tilesets::read_tile(Tileset& tileset, int id) {
  const Node node = tileset.described[id];
  const Node sheet = tileset.node.child("image");
  if (!sheet && !node.child("image")) fail("the tileset has no such tile");
  const PixelRect source = sheet ? place_in_sheet(tileset.node, id) : place_in_own_image(node);
  const Node offset = tileset.node.child("tileoffset");
  return {.meaning = read_meaning(node),
          .image = add_image(level_, *tileset.document, sheet ? sheet : node.child("image")),
          .source = source,
          .offset = Vec2{read_number(offset, "x"), read_number(offset, "y")} / level_.tile_pixels,
          .shapes = read_shapes(node, source)};
}
