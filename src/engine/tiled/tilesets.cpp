#include "engine/tiled/tilesets.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

constexpr Gid flip_x_bit = 1U << 31;
constexpr Gid flip_y_bit = 1U << 30;
constexpr Gid flip_diagonal_bit = 1U << 29;
constexpr Gid id_bits = (1U << 28) - 1;

// The size in pixels that an <image> element states. A side that it does not state is 0.
Vec2 stated_size(Node image) { return {read_number(image, "width"), read_number(image, "height")}; }

// How a tileset that is one image cuts that image into tiles. All lengths are in pixels.
struct SheetLayout {
  std::int64_t width;  // of one tile
  std::int64_t height;
  int margin;
  int spacing;
  std::int64_t columns;
  std::int64_t rows = id_bits;

  // If a side of `image_size` is 0, we go by the saved number of columns, or allow any row.
  SheetLayout(Node tileset, Vec2 image_size)
      : width(read_whole(tileset, "tilewidth")),
        height(read_whole(tileset, "tileheight")),
        margin(read_whole(tileset, "margin")),
        spacing(read_whole(tileset, "spacing")),
        columns(read_whole(tileset, "columns")) {
    if (width < 1 || height < 1 || margin < 0 || spacing < 0) {
      fail("its tile size must be above 0, and its margin and spacing not below 0");
    }
    // As in Tiled, the margin is needed only at the top and the left.
    const auto count = [&](float side, std::int64_t tile_side) {
      return (static_cast<int>(side) - margin + spacing) / (tile_side + spacing);
    };
    if (image_size.x >= 1) columns = count(image_size.x, width);
    if (image_size.y >= 1) rows = count(image_size.y, height);
  }

  // Finds a tile. Returns nothing if the image ends before that tile.
  std::optional<PixelRect> rect(int id) const {
    const std::int64_t across = std::max<std::int64_t>(1, columns);
    if (id < 0 || id / across >= rows) return std::nullopt;
    const auto pixel = [](std::int64_t at) {
      return static_cast<int>(std::min<std::int64_t>(at, 1 << 30));
    };
    return PixelRect{pixel(margin + id % across * (width + spacing)),
                     pixel(margin + id / across * (height + spacing)), pixel(width), pixel(height)};
  }
};

// Finds a tile's picture in a tileset that is a collection of images. It is the whole image, unless
// the tile names a part of it.
PixelRect rect_in_own_image(Node tile, std::optional<Vec2> real_size) {
  const Node image = tile.child("image");
  const auto side = [&](const char* name, const char* in_tileset, float Vec2::*axis) {
    const int stated = read_whole(image, name, read_whole(tile.parent(), in_tileset));
    const int whole = real_size ? static_cast<int>((*real_size).*axis) : stated;
    return std::max(1, read_whole(tile, name, whole));
  };
  return {read_whole(tile, "x"), read_whole(tile, "y"), side("width", "tilewidth", &Vec2::x),
          side("height", "tileheight", &Vec2::y)};
}

Vec2 size_of(PixelRect rect) { return cell_box(0, 0, rect.width, rect.height).size(); }

std::vector<TileShape> read_shapes(Node tile, Vec2 pixels) {
  std::vector<TileShape> shapes;
  for (const Node object : tile.child("objectgroup").children("object")) {
    Shape shape = read_outline(object);
    const Vec2 place{read_number(object, "x"), read_number(object, "y")};
    const float degrees = read_number(object, "rotation");
    for (Vec2& point : shape.points) point = (place + rotated(point, degrees)) / pixels;
    require_in_reach(shape);
    if (shape.points.size() > 1) shapes.push_back({shape, read_properties(object)});
  }
  return shapes;
}

// Returns a bit for each side and corner that has the terrain set's first colour.
std::uint8_t read_wang_ground(Node wang_tile) {
  const auto colors = split_words(wang_tile.attribute("wangid").value(), ", ");
  if (colors.size() != 8)
    fail("its terrain set is from before Tiled 1.5; save it with a later one");
  int ground = 0;
  for (int bit = 0; bit < 8; ++bit) {
    if (colors[bit] == "1") ground |= 1 << bit;
  }
  return static_cast<std::uint8_t>(ground);
}

}  // namespace

Tilesets::Tilesets(const Document& owner, LevelDraft& draft) : draft_(draft) {
  for (const Node node : owner.root().children("tileset")) {
    Tileset& tileset = by_first_gid_[read_whole(node, "firstgid", 1)];
    tileset = {&owner, node};
    if (const auto source = node.attribute("source")) {
      tileset.document = &draft.open(owner, source.value(), "tileset");
      tileset.node = tileset.document->root();
      if (tileset.node.attribute("source")) {
        fail("{}: a tileset cannot refer to a tileset", to_text(tileset.document->file()));
      }
    }
    const Node properties = tileset.node.child("properties");
    tileset.editor_only =
        properties.find_child_by_attribute("name", "editor_only").attribute("value").as_bool();
  }
}

bool Tilesets::is_editor_only(Gid gid) const {
  const auto found = by_first_gid_.lower_bound(gid & id_bits);
  return found != by_first_gid_.end() && found->second.editor_only;
}

Cell Tilesets::cell(Gid gid) {
  if ((gid & id_bits) == 0) return {};
  const Gid number = gid & id_bits;
  auto known = in_level_.find(number);
  if (known == in_level_.end()) {
    const auto add = [&] {
      const auto [tileset, id] = find(gid);
      return add_tile(tileset, id);
    };
    known = in_level_.emplace(number, failed_tiles_.attempt(number, add)).first;
  }
  return {.tile = known->second,
          .flip_x = (gid & flip_x_bit) != 0,
          .flip_y = (gid & flip_y_bit) != 0,
          .flip_diagonal = (gid & flip_diagonal_bit) != 0};
}

Vec2 Tilesets::anchor(Gid gid) {
  std::string_view name = find(gid).first.node.attribute("objectalignment").value();
  if (name.empty() || name == "unspecified") name = "bottomleft";
  Vec2 point{0.5F, 0.5F};
  if (name.ends_with("left")) point.x = 0;
  if (name.ends_with("right")) point.x = 1;
  if (name.starts_with("top")) point.y = 0;
  if (name.starts_with("bottom")) point.y = 1;
  return point;
}

std::pair<Tilesets::Tileset&, int> Tilesets::find(Gid gid) {
  const auto found = by_first_gid_.lower_bound(gid & id_bits);
  if (found == by_first_gid_.end()) fail("tile {} is in none of the tilesets", gid & id_bits);
  Tileset& tileset = found->second;
  if (tileset.tile_nodes.empty()) {
    tileset.sheet = tileset.node.child("image");
    tileset.offset = tileset.node.child("tileoffset");
    for (const Node tile : tileset.node.children("tile")) {
      draft_.limits.copies.spend(sizeof(Tile));
      tileset.tile_nodes[read_whole(tile, "id")] = tile;
    }
  }
  return {tileset, static_cast<int>((gid & id_bits) - found->first)};
}

int Tilesets::add_tile(Tileset& tileset, int id) {
  const auto label = fmt::format("tile {} of '{}'", id, tileset.node.attribute("name").value());
  return within(label, [&] {
    Tile tile = read_tile(tileset, id);
    for (const Node frame : tileset.tile_nodes[id].child("animation").children("frame")) {
      const int index = store_tile(read_tile(tileset, read_whole(frame, "tileid")));
      tile.animation.push_back({index, std::clamp(read_whole(frame, "duration"), 1, 60'000)});
    }
    if (tile.properties.flag("autotile", false)) tile.wang_set = add_wang_set(tileset);
    return store_tile(std::move(tile));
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
  // Tiled does not save a tile with no ground on any side, so a lone block uses the set's icon.
  if (const int icon = read_whole(node, "tile", -1); icon >= 0) grounds.try_emplace(icon, 0);

  std::vector<WangSet>& sets = draft_.level.wang_sets;
  sets.emplace_back();
  for (const auto& [id, ground] : grounds) {
    const int index = store_tile(read_tile(tileset, id));
    sets.back().push_back(
        {index, ground, std::max(read_number(tileset.tile_nodes[id], "probability", 1), 0.0F)});
  }
  tileset.wang_set = static_cast<int>(sets.size()) - 1;
  return *tileset.wang_set;
}

int Tilesets::store_tile(Tile tile) {
  draft_.limits.tiles.spend(1);
  draft_.count_copy(tile.properties);
  for (const TileShape& part : tile.shapes) draft_.count_copy(part.properties, part.shape);
  draft_.level.tiles.push_back(std::move(tile));
  return static_cast<int>(draft_.level.tiles.size()) - 1;
}

void Tilesets::warn_once(Tileset& tileset, const std::string& problem) {
  if (tileset.warned) return;
  tileset.warned = true;
  draft_.level.warnings.push_back(
      fmt::format("the tileset '{}' {}", tileset.node.attribute("name").value(), problem));
}

// Sets the tile's image and its part of that image. Returns the tile's size in pixels.
Vec2 Tilesets::find_picture(Tileset& tileset, int id, Tile& tile) {
  const Node node = tileset.tile_nodes[id];
  const Node image = tileset.sheet ? tileset.sheet : node.child("image");
  tile.image = draft_.add_image(*tileset.document, image);
  std::optional<Vec2> real_size;
  if (tile.image) real_size = draft_.level.images[*tile.image].size;
  if (!tileset.sheet) {
    tile.source = rect_in_own_image(node, real_size);
    return node ? size_of(tile.source) : draft_.level.tile_pixels;
  }

  // As in Tiled, the image's real size decides. It may have changed since the tileset was saved.
  const SheetLayout saved(tileset.node, stated_size(image));
  const SheetLayout real(tileset.node, real_size.value_or(stated_size(image)));
  if (real.columns < 1 && !real_size) {
    warn_once(tileset, "does not say how wide its image is; open it in Tiled and save it");
  } else if (saved.columns > 0 && real.columns != saved.columns) {
    warn_once(tileset,
              fmt::format("was saved with {} columns, but its image now has {}, so its "
                          "tiles have moved; open it in Tiled, which offers to adjust them",
                          saved.columns, real.columns));
  }
  const std::optional<PixelRect> source = real.rect(id);
  tile.source = source.value_or(PixelRect{});
  if (!source) tile.image.reset();
  // A tile that has been cropped off the image keeps its size, so that it collides as before.
  const std::optional<PixelRect> measured = source ? source : saved.rect(id);
  return measured ? size_of(*measured) : draft_.level.tile_pixels;
}

Tile Tilesets::read_tile(Tileset& tileset, int id) {
  const Node node = tileset.tile_nodes[id];
  Tile tile{.properties = read_properties(node)};
  const Vec2 pixels = find_picture(tileset, id, tile);
  // Do not warn about a listed tile in a tileset with no sheet. It may exist only to carry a class.
  if (!tile.image && (tileset.sheet || !node)) {
    warn_once(tileset, fmt::format("has no picture for tile {}, so a placeholder is drawn", id));
  }

  const Vec2 grid = draft_.level.tile_pixels;
  const auto has_setting = [&](const char* name, std::string_view value) {
    return tileset.node.attribute(name).value() == value;
  };
  tile.size = has_setting("tilerendersize", "grid") ? Vec2{1, 1} : pixels / grid;
  tile.keeps_aspect = has_setting("fillmode", "preserve-aspect-fit");
  const Node offset = tileset.offset;
  tile.offset = Vec2{read_number(offset, "x"), read_number(offset, "y")} / pixels * tile.size;
  tile.shapes = read_shapes(node, pixels);
  return tile;
}
