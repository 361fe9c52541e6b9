// Walks a map's tree of layers and objects.
#include "core/error.hpp"
#include "level/level.hpp"
#include "level/tilesets.hpp"

namespace {

constexpr int longest_side = 30'000;  // beyond it, a float is too coarse for the physics
constexpr std::int64_t most_cells = 16'000'000;
constexpr int deepest_group = 64;

Grid read_grid(Node node) {
  return {read_whole(node, "x"), read_whole(node, "y"), read_whole(node, "width"),
          read_whole(node, "height")};
}

// An infinite map is as large as its chunks.
Grid measure(Node map) {
  Box box = Box::around({});
  for (const auto& chunk : map.select_nodes(".//chunk")) {
    const Grid grid = read_grid(chunk.node());
    if (grid.width < 1 || grid.height < 1) fail("a chunk has no size");
    box = box.joined(cell_box(grid.left, grid.top, grid.width, grid.height));
  }
  if (box.min.x > box.max.x)
    box = cell_box(0, 0, read_whole(map, "width"), read_whole(map, "height"));
  if (std::min(box.size().x, box.size().y) < 1 ||
      std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > longest_side) {
    fail("the map is {} x {} tiles, but each side must be 1 to {}", box.size().x, box.size().y,
         longest_side);
  }
  return {static_cast<int>(box.min.x), static_cast<int>(box.min.y), static_cast<int>(box.size().x),
          static_cast<int>(box.size().y)};
}

Color mixed(Color a, Color b) {
  const auto mix = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

struct Template {
  Document document;
  Tilesets tilesets;

  Template(const Path& file, Level& level)
      : document(file, "template"), tilesets(document, level) {}
};

class MapReader {
 public:
  MapReader(const Document& map, Level& level) : map_(map), level_(level), tilesets_(map, level) {}

  void read_layers(Node parent, const Layer& group, int depth) {
    if (depth > deepest_group) fail("groups are nested more than {} deep", deepest_group);
    for (const Node node : parent.children()) {
      const std::string_view kind = node.name();
      if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer")
        continue;
      within(fmt::format("layer '{}'", node.attribute("name").value()), [&] {
        Layer layer = read_settings(node, group);
        if (kind == "group") return read_layers(node, layer, depth + 1);
        if (kind == "layer") layer.cells = read_cells(node.child("data"));
        for (const Node object : node.children("object")) {
          layer.objects.push_back(read_object(object, layer));
        }
        if (const Node image = node.child("image"); *image.attribute("source").value() != 0) {
          layer.image = add_image(level_, map_, image);
        }
        level_.layers.push_back(std::move(layer));
      });
    }
  }

 private:
  Layer read_settings(Node node, const Layer& group) const {
    const Vec2 offset{read_number(node, "offsetx"), read_number(node, "offsety")};
    const Vec2 parallax{read_number(node, "parallaxx", 1), read_number(node, "parallaxy", 1)};
    Layer layer{.name = node.attribute("name").value(),
                .meaning = read_meaning(node),
                .visible = group.visible && node.attribute("visible").as_bool(true),
                .opacity = group.opacity * std::clamp(read_number(node, "opacity", 1), 0.0F, 1.0F),
                .tint = mixed(group.tint, read_color(node, "tintcolor").value_or(Color{})),
                .offset = group.offset + offset / level_.tile_pixels,
                .parallax = group.parallax * parallax,
                .repeat_x = node.attribute("repeatx").as_bool(),
                .repeat_y = node.attribute("repeaty").as_bool()};
    layer.meaning.inherit(group.meaning);
    return layer;
  }

  std::vector<Cell> read_cells(Node data) {
    const Grid& grid = level_.grid;
    cell_count_ += std::int64_t{grid.width} * grid.height;
    if (cell_count_ > most_cells) fail("the layers hold over the limit of {} cells", most_cells);
    std::vector<Cell> cells(static_cast<std::size_t>(grid.width) * grid.height);
    const auto fill = [&](Node content, const Grid& part) {
      const auto gids =
          read_gids(data, content, static_cast<std::size_t>(part.width) * part.height);
      for (int y = part.top; y < part.top + part.height; ++y) {
        for (int x = part.left; x < part.left + part.width; ++x) {
          cells[grid.index(x, y)] = tilesets_.cell(gids[part.index(x, y)]);
        }
      }
    };
    if (!map_.root().attribute("infinite").as_bool()) fill(data, grid);
    for (const Node chunk : data.children("chunk")) fill(chunk, read_grid(chunk));
    return cells;
  }

  Object read_object(Node node, const Layer& layer) {
    Object object{.id = read_whole(node, "id"), .name = node.attribute("name").value()};
    within(object.label(), [&] {
      object.meaning = read_meaning(node);
      Tilesets& tilesets = apply_template(node, object.meaning);
      object.name = node.attribute("name").value();
      object.visible = node.attribute("visible").as_bool(true);
      const Vec2 pixel{read_number(node, "x"), read_number(node, "y")};
      const Vec2 place = pixel / level_.tile_pixels + layer.offset;
      const float degrees = read_number(node, "rotation");
      const Gid gid = parse_gid(node.attribute("gid").as_string("0"));
      if (const Cell cell = tilesets.cell(gid); cell.tile != Cell::empty) {
        const Tile& tile = level_.tiles[cell.tile];
        const Vec2 size = stretched_size(node, tile) / level_.tile_pixels;
        const Vec2 corner = place - size * tilesets.anchor(gid) + tile.offset;
        object.stamp = {cell, {corner, corner + size}, place, degrees};
        object.shape = object.stamp->placed({cell_box(0, 0).corners()});
        object.meaning.inherit(tile.meaning);
        return;
      }
      object.shape = read_outline(node);
      for (Vec2& point : object.shape.points) {
        point = place + rotated(point, degrees) / level_.tile_pixels;
      }
    });
    return object;
  }

  static Vec2 stretched_size(Node object, const Tile& tile) {
    const Vec2 size{read_number(object, "width"), read_number(object, "height")};
    return {size.x > 0 ? size.x : static_cast<float>(tile.source.width),
            size.y > 0 ? size.y : static_cast<float>(tile.source.height)};
  }

  // Fills in what the object leaves to its template. Returns the tilesets that its gid is from.
  Tilesets& apply_template(Node object, Meaning& meaning) {
    if (!object.attribute("template")) return tilesets_;
    const Path file = map_.locate(object.attribute("template").value());
    Template& source = templates_.try_emplace(file, file, level_).first->second;
    const Node model = source.document.root().child("object");
    if (model.attribute("template")) fail("{}: a template cannot use a template", to_text(file));
    const bool own_gid = object.attribute("gid");
    for (const pugi::xml_attribute attribute : model.attributes()) {
      if (!object.attribute(attribute.name())) object.append_copy(attribute);
    }
    for (const char* shape : {"polygon", "polyline", "ellipse", "capsule", "point"}) {
      if (!object.child(shape)) object.append_copy(model.child(shape));
    }
    meaning.inherit(read_meaning(model));
    return own_gid ? tilesets_ : source.tilesets;
  }

  const Document& map_;
  Level& level_;
  Tilesets tilesets_;
  std::map<Path, Template> templates_;
  std::int64_t cell_count_ = 0;
};

}  // namespace

Level read_level(const Path& file) {
  const Document document(file, "map");
  return within(to_text(file), [&] {
    const Node map = document.root();
    const std::string_view orientation = map.attribute("orientation").as_string("orthogonal");
    if (orientation != "orthogonal") fail("the map is {}, but must be orthogonal", orientation);
    Level level{.file = file,
                .grid = measure(map),
                .tile_pixels = {read_number(map, "tilewidth"), read_number(map, "tileheight")},
                .background = read_color(map, "backgroundcolor"),
                .meaning = read_meaning(map)};
    if (level.tile_pixels.x < 1 || level.tile_pixels.y < 1) fail("the tile size must be 1 or more");
    const Vec2 origin{read_number(map, "parallaxoriginx"), read_number(map, "parallaxoriginy")};
    level.parallax_origin = origin / level.tile_pixels;
    MapReader(document, level).read_layers(map, {}, 0);
    return level;
  });
}
