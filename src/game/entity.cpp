#include "game/entity.hpp"

#include "core/text.hpp"

// CMake writes entity_list.inc, with a line ENTITY(name) for each file in entities/.
#define ENTITY(name) EntityKind name##_entity();
#include "game/entity_list.inc"
#undef ENTITY

const std::vector<EntityKind>& entity_kinds() {
  static std::vector<EntityKind> kinds = [] {
    std::vector<EntityKind> list;
#define ENTITY(class_name) list.emplace_back(class_name##_entity()).name = #class_name;
#include "game/entity_list.inc"
#undef ENTITY
    return list;
  }();
  return kinds;
}

const EntityKind* find_entity_kind(std::string_view name) {
  const auto is_named = [&](const EntityKind& kind) { return same_name(kind.name, name); };
  const auto found = std::ranges::find_if(entity_kinds(), is_named);
  return found == entity_kinds().end() ? nullptr : &*found;
}

// NOLINTNEXTLINE(bugprone-copy-constructor-init): the pointers are not copied, the entities are
Entities::Entities(const Entities& other) : vector(other.size()) {
  std::ranges::transform(other, begin(), [](const auto& entity) { return entity->copy(*entity); });
}

Entity* Entities::find(EntityId id) const {
  const auto found = std::ranges::lower_bound(*this, id, {}, &Entity::id);
  return found != end() && (*found)->id == id ? found->get() : nullptr;
}
