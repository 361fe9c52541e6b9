// Turns a Tiled map into a Stage. Start at load_map(), at the end, which lists the steps.
#include "game/stage.hpp"

#include <set>

#include "core/text.hpp"
#include "game/loading/crowding.hpp"
#include "game/loading/loading_steps.hpp"
#include "game/loading/needs.hpp"
#include "game/loading/safe_ground.hpp"
#include "game/loading/terrain_classes.hpp"

namespace {

std::vector<std::string_view> known_classes() {
  std::vector<std::string_view> names(std::begin(terrain_classes), std::end(terrain_classes));
  names.insert(names.end(), {"spawn", "path"});
  for (const EntityKind& kind : entity_kinds()) names.push_back(kind.name);
  return names;
}

// Warns once about each class that is unknown, or that is on a tile or layer but needs an object.
void check_classes(Stage& stage, const std::set<std::string>& understood) {
  const std::vector<std::string_view> known = known_classes();
  std::set<std::string_view> seen{""};
  const auto check = [&](const Properties& properties, bool on_object, const auto& place) {
    const std::string& name = properties.class_name;
    const bool is_known =
        std::ranges::any_of(known, [&](std::string_view own) { return same_name(own, name); });
    if (is_terrain_class(name) || (is_known && on_object) || seen.contains(name)) return;
    seen.insert(name);
    stage.warnings.push_back(
        is_known ? fmt::format("{}: the class {} works only on an object", place(), name)
                 : fmt::format("{}: there is no class '{}'{}", place(), name,
                               did_you_mean(name, known)));
  };
  const Level& level = stage.level;
  std::vector<bool> checked(level.tiles.size());
  for (const Layer& layer : level.layers) {
    const std::string label = fmt::format("layer '{}'", layer.name);
    if (!understood.contains(layer.properties.class_name)) {
      check(layer.properties, false, [&] { return std::string_view(label); });
    }
    for (const Object& object : layer.objects) {
      check(object.properties, true, [&] { return label + ": " + object.label(); });
    }
    for (int i = 0; i < std::ssize(layer.cells); ++i) {
      const int tile = layer.cells[i].tile;
      if (tile == Cell::empty || checked[tile]) continue;
      checked[tile] = true;
      const auto place = [&] {
        return fmt::format("{}: the tile at {}, {}", label, level.grid.left + i % level.grid.width,
                           level.grid.top + i / level.grid.width);
      };
      check(level.tiles[tile].properties, false, place);
      for (const TileShape& part : level.tiles[tile].shapes) check(part.properties, false, place);
    }
  }
}

// Reads the map properties that set tunables. Any other name with a dot is probably a misspelt one.
void read_overrides(Stage& stage) {
  for (const auto& [key, text] : stage.level.properties.values) {
    if (const Tunable* row = find_tunable(key)) {
      stage.overrides[row] =
          within("map property", [&, &value = text] { return row->parse(value); });
    } else if (key.find('.') != std::string::npos) {
      stage.warnings.push_back("map property: " + no_such_tunable(key));
    }
  }
  // Only the audit reads `needs`, so a mistake there must not keep the level from being played.
  try {
    read_needs(stage.level);
  } catch (const Error& error) {
    stage.warnings.emplace_back(error.what());
  }
}

// Hides the objects that mark the spawn and the entities, because those draw themselves.
void hide_placements(Level& level) {
  for (Layer& layer : level.layers) {
    for (Object& object : layer.objects) {
      const std::string& name = object.properties.class_name;
      if (name == "spawn" || find_entity_kind(name) != nullptr) object.visible = false;
    }
  }
}

// Notes each spawn that has a name. Returns the first spawn, which is where play starts.
std::optional<Vec2> find_spawns(Stage& stage) {
  std::optional<Vec2> first;
  Warnings unused;
  for (const Layer& layer : stage.level.layers) {
    for (const Object& object : layer.objects) {
      if (object.properties.class_name != "spawn") continue;
      const Vec2 feet = Box::around(object.shape.points).feet();
      const std::string name = lower_case(trimmed(object.name));
      const bool has_own_name =
          !name.empty() && !name.starts_with("painted at ") && !stage.spawns.contains(name);
      if (has_own_name) stage.spawns[name] = feet;
      if (!first) {
        first = feet;
        stage.player_layer = &layer - stage.level.layers.data();
      } else if (!has_own_name && unused.empty()) {
        unused.push_back(fmt::format(
            "layer '{}': {}: a second spawn; the first is used, and this one needs a name of its "
            "own for a passage to lead to it",
            layer.name, object.label()));
      }
    }
  }
  add_first_few(stage.warnings, unused);
  return first;
}

// Sets where the player starts, and warns of each spawn that has no room for them.
void choose_spawn(Stage& stage, const Physics& physics) {
  const Tuning tuning = overridden({}, stage.overrides);
  const Vec2 size{tuning.player_width, tuning.player_height};
  if (const auto first = find_spawns(stage)) {
    stage.spawn = *first;
    std::set<Vec2> spawns{*first};
    for (const auto& [name, spawn] : stage.spawns) spawns.insert(spawn);
    Warnings buried;
    for (const Vec2 spawn : spawns) {
      const Vec2 feet = physics.nearest_room(spawn, size);
      if (length(feet - spawn) <= 0.5F) continue;
      buried.push_back(fmt::format(
          "the spawn at {:g}, {:g} is in rock or off the map, so play starts at {:g}, {:g}",
          spawn.x, spawn.y, feet.x, feet.y));
    }
    add_first_few(stage.warnings, buried);
    return;
  }
  const auto ground = first_safe_ground(stage, size);
  stage.spawn = ground.value_or(stage.terrain.bounds.min + Vec2{0.5F, 1});
  stage.player_layer = stage.level.layers.size() - 1;
  stage.warnings.push_back(fmt::format(
      "there is no spawn, so play starts {} at {:g}, {:g}; add a point with the class spawn",
      ground ? "on the first safe ground," : "in the corner,", stage.spawn.x, stage.spawn.y));
}

// Hashes the terrain, the spawn and the entities, so that a recording can tell if its level has
// changed. Released recordings store the result, so do not change what goes into it.
std::string compute_fingerprint(const Stage& stage) {
  Hash hash;
  hash(stage.spawn, stage.terrain.bounds);
  for (const auto& [segment, before, after, surface] : stage.terrain.edges) {
    hash(segment.from, segment.to, surface.grip, surface.jump_scale, surface.footing,
         surface.one_way);
  }
  for (const Shape& hazard : stage.terrain.hazards.shapes()) {
    for (const Vec2 point : hazard.points) hash(point);
  }
  for (const Layer& layer : stage.level.layers) {
    for (const Object& object : layer.objects) {
      const bool is_route = !object.shape.closed || object.properties.class_name == "path";
      if (!is_route && find_entity_kind(object.properties.class_name) == nullptr) continue;
      hash(object.properties.class_name);
      for (const Vec2 point : object.shape.points) hash(point);
      for (const auto& [name, text] : object.properties.values) {
        // The platform's template has this property, which older versions of it did not.
        if (name == "switch" && text == "0") continue;
        // Hash a number by its value, so that "1" and "1.0" are the same.
        if (const auto number = parse_float(text)) {
          hash(name, *number);
        } else {
          hash(name, text);
        }
      }
    }
  }
  return fmt::format("{:016x}", hash.value());
}

}  // namespace

std::shared_ptr<Stage> load_map(const Path& file, const std::string& name) {
  auto stage = std::make_shared<Stage>();
  stage->name = name;
  stage->level = read_level(file);
  within(to_text(file), [&] {
    if (stage->level.layers.empty()) fail("the map has no layers; add one, and paint some ground");
    convert_painted_objects(stage->level);
    const Guesses guesses = guess_classes(stage->level);
    stage->guesses = guesses.in_words;
    stage->warnings = guesses.warnings;
    convert_platform_lines(stage->level, stage->warnings);
    leave_out_unfit_terrain(stage->level, stage->warnings);
    stage->terrain = find_terrain(stage->level, stage->warnings);
    read_overrides(*stage);
    check_classes(*stage, guesses.foreign_classes);
    pick_autotiles(stage->level);
    make_entities(*stage);
    Physics physics(stage->terrain);
    choose_spawn(*stage, physics);
    require_few_bodies(stage->entities, physics);
    check_checkpoints(*stage);
    hide_placements(stage->level);
  });
  stage->fingerprint = compute_fingerprint(*stage);
  for (std::string& warning : stage->warnings) warning.insert(0, to_text(file) + ": ");
  const Warnings& map_warnings = stage->level.warnings;
  stage->warnings.insert(stage->warnings.begin(), map_warnings.begin(), map_warnings.end());
  return stage;
}
