#include "game/entity.hpp"

#include "game/world.hpp"

#define ENTITY(name) EntityKind name##_entity();
#include "game/entity_list.inc"
#undef ENTITY

Entity::Entity(const Placement& placement) : box(Box::around(placement.object.shape.points)) {
  if (placement.object.shape.points.size() == 1) box = Box::standing_at(box.min, {1, 1});
}

Look Entity::look(const World& world) const {
  return {.sprite = kind->name, .time = world.tick(), .box = box, .moved = moved};
}

const std::vector<EntityKind>& entity_kinds() {
  static const std::vector<EntityKind> kinds = [] {
    std::vector<EntityKind> list;
#define ENTITY(class_name) list.emplace_back(class_name##_entity()).name = #class_name;
#include "game/entity_list.inc"
#undef ENTITY
    return list;
  }();
  return kinds;
}

const EntityKind* find_entity_kind(std::string_view name) {
  const auto found = std::ranges::find(entity_kinds(), name, &EntityKind::name);
  return found == entity_kinds().end() ? nullptr : &*found;
}

Entities::Entities(const Entities& other) : vector() {
  reserve(other.size());
  for (const auto& entity : other) push_back(entity->kind->copy(*entity));
}
