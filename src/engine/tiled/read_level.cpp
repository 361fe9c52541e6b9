// Reads a Tiled map into a Level, by walking its tree of groups, layers and objects.
#include <cstring>

#include "core/error.hpp"
#include "core/text.hpp"
#include "engine/tiled/level.hpp"
#include "engine/tiled/tilesets.hpp"

namespace {

Grid read_grid(Node node) {
  return {read_whole(node, "x"), read_whole(node, "y"), read_whole(node, "width"),
          read_whole(node, "height")};
}

std::uint64_t area_of(const Grid& grid) {
  if (grid.width < 1 || grid.height < 1) {
    fail("a layer or a chunk is {} x {} tiles, which is no size", grid.width, grid.height);
  }
  return std::uint64_t{1} * grid.width * grid.height;
}

// Returns the map's grid. It also checks the map's size against the limits, before we allocate.
Grid measure_map(Node map, MapLimits& limits) {
  Box box = Box::around({});
  for (const auto& chunk : map.select_nodes(".//layer/data/chunk")) {
    const Grid grid = read_grid(chunk.node());
    limits.unpacked.spend(area_of(grid) * sizeof(Gid));
    box = box.joined(cell_box(grid.left, grid.top, grid.width, grid.height));
  }
  // An infinite map is as large as its chunks. A map without chunks states its own size.
  if (box.min.x > box.max.x) {
    box = cell_box(0, 0, read_whole(map, "width"), read_whole(map, "height"));
  }
  const auto [width, height] = box.size();
  if (std::min(width, height) < 1 || std::max(width, height) > MapLimits::longest_side) {
    fail("the map is {:.0f} x {:.0f} tiles, but each side must be 1 to {}", width, height,
         MapLimits::longest_side);
  }
  within("the map", [&] { require_in_reach({box.corners()}); });
  const Grid grid{static_cast<int>(box.min.x), static_cast<int>(box.min.y), static_cast<int>(width),
                  static_cast<int>(height)};

  const auto count = [&](const char* query) { return map.select_nodes(query).size(); };
  limits.layers.spend(count(".//layer | .//imagelayer | .//objectgroup[not(parent::tile)]"));
  limits.cells.spend(count(".//layer") * area_of(grid));
  limits.objects.spend(count(".//objectgroup[not(parent::tile)]/object"));
  return grid;
}

Color multiply_colors(Color a, Color b) {
  const auto mix = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

class MapReader {
 public:
  Warnings left_out;  // one for each object that could not be read

  MapReader(const Document& map, LevelDraft& draft)
      : map_(map), draft_(draft), level_(draft.level), tilesets_(map, draft) {}

  void read_layers(Node parent, const Layer& group) {
    for (const Node node : parent.children()) {
      const std::string_view kind = node.name();
      if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer")
        continue;
      within(fmt::format("layer '{}'", node.attribute("name").value()), [&] {
        Layer layer = read_layer_settings(node, group);
        if (kind == "group") {
          read_layers(node, layer);
          return;
        }
        if (kind == "layer") layer.cells = read_cells(node);
        for (const Node object : node.children("object")) add_object(object, layer);
        layer.image = draft_.add_image(map_, node.child("image"));
        level_.layers.push_back(std::move(layer));
      });
    }
  }

 private:
  Layer read_layer_settings(Node node, const Layer& group) {
    const Vec2 offset{read_number(node, "offsetx"), read_number(node, "offsety")};
    const Vec2 parallax{read_number(node, "parallaxx", 1), read_number(node, "parallaxy", 1)};
    Layer layer{
        .name = node.attribute("name").value(),
        .groups =
            group.name.empty() ? group.groups : fmt::format("{}{:.100}/", group.groups, group.name),
        .properties = read_properties(node),
        .visible = group.visible && node.attribute("visible").as_bool(true),
        .opacity = group.opacity * std::clamp(read_number(node, "opacity", 1), 0.0F, 1.0F),
        .tint = multiply_colors(group.tint, read_color(node, "tintcolor").value_or(Color{})),
        .blend = read_blend(node).value_or(group.blend),
        .offset = group.offset + offset / level_.tile_pixels,
        .parallax = group.parallax * parallax,
        .sorted_by_y = node.attribute("draworder").value() != std::string_view("index"),
        .repeat_x = node.attribute("repeatx").as_bool(),
        .repeat_y = node.attribute("repeaty").as_bool()};
    if (std::max(std::abs(layer.parallax.x), std::abs(layer.parallax.y)) > 1000) {
      fail("its parallax factor, with its groups', is over the limit of 1000");
    }
    require_in_reach({{layer.offset}});
    layer.properties.inherit(group.properties);
    draft_.count_copy(layer.properties);
    return layer;
  }

  std::optional<Blend> read_blend(Node layer) {
    const std::string_view mode = layer.attribute("mode").as_string("normal");
    if (mode == "add") return Blend::add;
    if (mode == "multiply") return Blend::multiply;
    if (mode != "normal") {
      level_.warnings.push_back(
          fmt::format("layer '{}': the blend mode {} is drawn as normal; add and multiply work",
                      layer.attribute("name").value(), mode));
    }
    return std::nullopt;
  }

  std::vector<Cell> read_cells(Node layer) {
    const Node data = layer.child("data");
    const Grid& grid = level_.grid;
    std::vector<Cell> cells(static_cast<std::size_t>(area_of(grid)));
    const auto fill = [&](Node content, const Grid& part) {
      const auto gids = read_gids(data, content, static_cast<std::size_t>(area_of(part)));
      for (int y = part.top; y < part.top + part.height; ++y) {
        for (int x = part.left; x < part.left + part.width; ++x) {
          const Gid gid = gids[part.index(x, y)];
          if (gid != 0 && grid.contains(x, y)) cells[grid.index(x, y)] = tilesets_.cell(gid);
        }
      }
    };
    for (const Node chunk : data.children("chunk")) fill(chunk, read_grid(chunk));
    if (data.child("chunk") || (level_.infinite && !data.first_child())) return cells;

    // A layer that was pasted from another map may keep that map's size.
    const Grid own{read_whole(layer, "x"), read_whole(layer, "y"),
                   read_whole(layer, "width", grid.width),
                   read_whole(layer, "height", grid.height)};
    draft_.limits.unpacked.spend(area_of(own) * sizeof(Gid));
    fill(data, own);
    return cells;
  }

  // Leaves out an object that cannot be read. Only passing a limit refuses the whole map.
  void add_object(Node node, Layer& layer) {
    try {
      layer.objects.push_back(read_object(node, layer));
    } catch (const Error& error) {
      if (draft_.limits.any_passed()) throw;
      // It may have copied a large outline from its template, and that still takes memory.
      for (const Node part : node.children()) {
        draft_.limits.copies.spend(std::strlen(part.attribute("points").value()));
      }
      left_out.push_back(fmt::format("layer '{}': {}; it is left out", layer.name, error.what()));
    }
  }

  Object read_object(Node node, const Layer& layer) {
    Object object{.name = node.attribute("name").value()};
    object.id = within(object.label(), [&] { return read_whole(node, "id"); });
    within(object.label(), [&] {
      object.properties = read_properties(node);
      Tilesets& tilesets = apply_template(node, object.properties);
      object.name = node.attribute("name").value();
      object.visible = node.attribute("visible").as_bool(true);
      object.opacity = std::clamp(read_number(node, "opacity", 1), 0.0F, 1.0F);
      const Vec2 pixel{read_number(node, "x"), read_number(node, "y")};
      const Vec2 position = pixel / level_.tile_pixels + layer.offset;
      const float degrees = read_number(node, "rotation");
      const Gid gid = parse_gid(node.attribute("gid").as_string("0"));
      const Cell cell = tilesets.is_editor_only(gid) ? Cell{} : tilesets.cell(gid);
      if (cell.tile != Cell::empty) {
        const Tile& tile = level_.tiles[cell.tile];
        const Vec2 size = stretched_size(node, tile);
        const Vec2 corner = position + size * (tile.offset / tile.size - tilesets.anchor(gid));
        object.stamp = {cell, {corner, corner + size}, position, degrees, level_.tile_pixels};
        object.shape = object.stamp->placed({cell_box(0, 0).corners()});
        object.properties.inherit(tile.properties);
      } else {
        object.shape = read_outline(node);
        for (Vec2& point : object.shape.points) {
          point = position + rotated(point, degrees) / level_.tile_pixels;
        }
      }
      require_in_reach(object.shape);
    });
    draft_.count_copy(object.properties, object.shape);
    return object;
  }

  Vec2 stretched_size(Node object, const Tile& tile) const {
    const Vec2 size =
        Vec2{read_number(object, "width"), read_number(object, "height")} / level_.tile_pixels;
    return {size.x > 0 ? size.x : tile.size.x, size.y > 0 ? size.y : tile.size.y};
  }

  // Copies into the object whatever it inherits from its template. Returns the tilesets that its
  // tile number refers to: the template's if the tile came from there, or else the map's.
  Tilesets& apply_template(Node object, Properties& properties) {
    if (!object.attribute("template")) return tilesets_;
    const std::string reference = object.attribute("template").value();
    return *failed_templates_.attempt(reference, [&] {
      return &inherit_from(draft_.open(map_, reference, "template"), object, properties);
    });
  }

  Tilesets& inherit_from(const Document& source, Node object, Properties& properties) {
    const Node prototype = source.root().child("object");
    if (!prototype) fail("{}: the template holds no object", to_text(source.file()));
    if (prototype.attribute("template")) {
      fail("{}: a template cannot refer to a template", to_text(source.file()));
    }
    const bool own_gid = object.attribute("gid");
    for (const char* name : {"name", "gid", "width", "height", "rotation", "visible", "opacity"}) {
      if (object.attribute(name)) continue;
      const pugi::xml_attribute copy = object.append_copy(prototype.attribute(name));
      draft_.limits.copies.spend(std::strlen(copy.value()));
    }
    for (const char* shape : {"polygon", "polyline", "ellipse", "capsule", "point", "text"}) {
      if (!object.child(shape)) object.append_copy(prototype.child(shape));
    }
    properties.inherit(read_properties(prototype));
    if (own_gid) return tilesets_;
    return template_tilesets_.try_emplace(&source, source, draft_).first->second;
  }

  const Document& map_;
  LevelDraft& draft_;
  Level& level_;
  Tilesets tilesets_;
  std::map<const Document*, Tilesets> template_tilesets_;
  Failures<std::string> failed_templates_;
};

void read_map_settings(Node map, Level& level) {
  level.tile_pixels = {read_number(map, "tilewidth"), read_number(map, "tileheight")};
  const auto [width, height] = level.tile_pixels;
  if (std::min(width, height) < 1 || std::max(width, height) > MapLimits::largest_tile) {
    fail("its tiles are {} x {} pixels, but each side must be 1 to {}", width, height,
         MapLimits::largest_tile);
  }
  const Vec2 origin{read_number(map, "parallaxoriginx"), read_number(map, "parallaxoriginy")};
  level.parallax_origin = origin / level.tile_pixels;
  const std::string_view order = map.attribute("renderorder").value();
  level.draws_leftward = order.starts_with("left");
  level.draws_upward = order.ends_with("up");
  level.infinite = map.attribute("infinite").as_bool();
  level.background = read_color(map, "backgroundcolor");
  level.properties = read_properties(map);
}

}  // namespace

Level read_level(const Path& file) {
  LevelDraft draft{};
  Level& level = draft.level;
  level.file = file;
  const Document& document = draft.open(file, "map");
  within(to_text(file), [&] {
    const Node map = document.root();
    const std::string_view orientation = map.attribute("orientation").as_string("orthogonal");
    if (orientation != "orthogonal") {
      fail("the map is {}, but must be orthogonal; see Orientation in Tiled's Map Properties",
           orientation);
    }
    level.grid = measure_map(map, draft.limits);
    read_map_settings(map, level);
    MapReader reader(document, draft);
    reader.read_layers(map, {});
    add_first_few(level.warnings, reader.left_out);
  });
  for (std::string& warning : level.warnings) warning.insert(0, to_text(file) + ": ");
  return std::move(level);
}
