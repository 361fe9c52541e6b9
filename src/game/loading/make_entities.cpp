// Calls the constructor of each entity that a level places, and reports what went wrong.
#include "game/loading/loading_steps.hpp"

#include "core/text.hpp"

namespace {

// Lists the objects by their Tiled ids, each with the id that its entity will get, or 0 for none.
Neighbours list_objects(const Level& level) {
  Neighbours all;
  EntityId last_id = 0;
  for (const Layer& layer : level.layers) {
    for (const Object& object : layer.objects) {
      const bool is_entity = find_entity_kind(object.properties.class_name) != nullptr;
      if (is_entity) ++last_id;
      all.try_emplace(object.id, Neighbour{&object, is_entity ? last_id : 0});
    }
  }
  return all;
}

// Returns a warning for each property that the entity's constructor did not read. An entity that
// reads none gets no warnings, because coins and exits in other games' maps often have properties.
Warnings warn_of_unread_properties(const Properties& properties,
                                   const std::set<std::string>& asked) {
  Warnings warnings;
  for (const auto& [name, text] : properties.values) {
    if (asked.empty() || asked.contains(name)) continue;
    warnings.push_back(fmt::format("the class {} has no property '{}'{}", properties.class_name,
                                   name, did_you_mean(name, {asked.begin(), asked.end()})));
  }
  return warnings;
}

void add_entity(Stage& stage, const EntityKind& kind, std::unique_ptr<Entity> entity) {
  entity->class_name = kind.name;
  entity->id = static_cast<EntityId>(stage.entities.size()) + 1;
  stage.entities.push_back(std::move(entity));
}

// Makes the entity of each object, and adds a line to `left_out` for each that it cannot make.
// Returns the warnings about the properties that nothing read.
Warnings make_placed_entities(Stage& stage, Warnings& left_out) {
  const Neighbours neighbours = list_objects(stage.level);
  Limit waypoints{4'000'000, "points of paths, counting each use"};  // each entity has a copy
  Warnings unread;
  std::set<std::string> reported;
  for (Layer& layer : stage.level.layers) {
    for (Object& object : layer.objects) {
      const EntityKind* kind = find_entity_kind(object.properties.class_name);
      if (kind == nullptr) continue;
      const std::string place = fmt::format("layer '{}': {}", layer.name, object.label());
      const auto asked = std::make_shared<std::set<std::string>>();
      object.properties.asked = asked;
      try {
        add_entity(stage, *kind, kind->make({object, neighbours, waypoints, &stage}));
        stage.objects.push_back(&object);
      } catch (const Error& error) {
        if (waypoints.used > waypoints.most) fail("{}: {}", place, error.what());
        left_out.push_back(leave_out(layer, object, error.what()));
      }
      object.properties.asked = nullptr;
      for (const std::string& warning : warn_of_unread_properties(object.properties, *asked)) {
        const bool is_new = reported.insert(warning).second;
        if (is_new) unread.push_back(fmt::format("{}: {}", place, warning));
      }
    }
  }
  return unread;
}

}  // namespace

void make_entities(Stage& stage) {
  // Leaving an object out changes the ids of the entities after it, and breaks any link to it. So
  // we start again, until a whole pass has left nothing out.
  Warnings left_out;
  Warnings unread;
  std::size_t left_out_before = 0;
  do {
    left_out_before = left_out.size();
    stage.entities.clear();
    stage.objects.clear();
    stage.links.clear();
    unread = make_placed_entities(stage, left_out);
  } while (left_out.size() > left_out_before);
  add_first_few(stage.warnings, left_out);
  stage.warnings.insert(stage.warnings.end(), unread.begin(), unread.end());

  for (const EntityKind& kind : entity_kinds()) {
    if (kind.make_unplaced != nullptr && stage.count(kind.name) == 0) {
      add_entity(stage, kind, kind.make_unplaced());
    }
  }
}
