#include "game/stage.hpp"

#include "core/text.hpp"
#include "game/autotile.hpp"
#include "game/terrain_classes.hpp"

namespace {

std::vector<std::string_view> known_classes() {
  std::vector<std::string_view> names(std::begin(terrain_classes), std::end(terrain_classes));
  names.insert(names.end(), {"spawn", "path"});
  for (const EntityKind& kind : entity_kinds()) names.push_back(kind.name);
  return names;
}

// A property with a dot in its name can only be meant as a tunable.
void read_overrides(Stage& stage) {
  for (const auto& [key, text] : stage.level.meaning.properties) {
    if (const Tunable* row = find_tunable(key)) {
      stage.tuning[row] = within("map property", [&, &value = text] { return row->parse(value); });
    } else if (key.find('.') != std::string::npos) {
      stage.warnings.push_back("map property: " + no_such_tunable(key));
    }
  }
}

void read_objects(Stage& stage) {
  std::optional<Vec2> spawn;
  std::vector<std::string_view> seen = known_classes();
  for (const Layer& layer : stage.level.layers) {
    for (const Object& object : layer.objects) {
      const std::string& name = object.meaning.class_name;
      const std::string place = fmt::format("layer '{}': {}", layer.name, object.label());
      if (const EntityKind* kind = find_entity_kind(name)) {
        auto entity = within(place, [&] { return kind->make({object, stage.level}); });
        entity->class_name = kind->name;
        entity->id = static_cast<Owner>(stage.entities.size()) + 1;
        stage.entities.push_back(std::move(entity));
      } else if (name == "spawn" && spawn) {
        stage.warnings.push_back(place + ": a second spawn; the first is used");
      } else if (name == "spawn") {
        spawn = Box::around(object.shape.points).feet();
        stage.player_layer = &layer - stage.level.layers.data();
      } else if (!name.empty() && std::ranges::count(seen, name) == 0) {
        seen.push_back(name);
        stage.warnings.push_back(fmt::format("{}: there is no class '{}'; did you mean {}?", place,
                                             name, nearest_name(name, known_classes())));
      }
    }
  }
  if (!spawn) fail("there is no spawn; add a point object, and give it the class spawn");
  stage.spawn = *spawn;
}

void check_spawn(Stage& stage) {
  const Tuning tuning = overridden({}, stage.tuning);
  const Vec2 size{tuning.player_width, tuning.player_height};
  const Vec2 feet = Physics(stage.terrain).nearest_room(stage.spawn, size);
  if (length(feet - stage.spawn) > 0.5F) {
    stage.warnings.push_back(fmt::format(
        "the spawn at {:g}, {:g} is in rock or off the map, so play starts at {:g}, {:g}",
        stage.spawn.x, stage.spawn.y, feet.x, feet.y));
  }
}

std::string take_fingerprint(const Stage& stage) {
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
      const bool is_route = !object.shape.closed || object.meaning.class_name == "path";
      if (!is_route && find_entity_kind(object.meaning.class_name) == nullptr) continue;
      hash(object.meaning.class_name);
      for (const Vec2 point : object.shape.points) hash(point);
      for (const auto& [name, text] : object.meaning.properties) {
        const auto number = parse_float(text);
        number ? hash(name, *number) : hash(name, text);
      }
    }
  }
  return fmt::format("{:016x}", hash.value());
}

}  // namespace

std::shared_ptr<const Stage> load_stage(const Path& file) {
  auto stage = std::make_shared<Stage>();
  stage->level = read_level(file);
  within(to_text(file), [&] {
    stage->terrain = find_terrain(stage->level);
    pick_autotiles(stage->level);
    read_overrides(*stage);
    read_objects(*stage);
    check_spawn(*stage);
  });
  stage->fingerprint = take_fingerprint(*stage);
  for (std::string& warning : stage->warnings) warning.insert(0, to_text(file) + ": ");
  return stage;
}
