// An entity is one file in entities/, named for its Tiled class. Copy the nearest one to begin.
//
// Keep its state in plain values and ids, never in Box2D pointers. A copy is then a snapshot.
#pragma once

#include <memory>

#include "core/hash.hpp"
#include "game/look.hpp"
#include "game/placement.hpp"
#include "physics/physics.hpp"
#include "player/event.hpp"

class World;

struct Entity {
  Box box;
  bool gone = false;  // set it, and the entity is removed at the end of the tick

  // The World keeps these.
  std::string class_name;
  EntityId id = 0;
  Ticks age = 0;  // in this attempt; 1 during its first tick
  Vec2 moved;     // how far `box` went during the last tick
  std::unique_ptr<Entity> (*copy)(const Entity&) = nullptr;

  Entity() = default;
  explicit Entity(const Placement& placement) : box(placement.box()) {}
  Entity(const Entity&) = default;
  virtual ~Entity() = default;

  // Adds its bodies and joints, if it has any. The World owns them.
  virtual void build(Physics& /*physics*/) const {}

  // Every tick: before the player moves and Box2D steps, and after. Not once it is `gone`.
  virtual void think(World& /*world*/) {}
  virtual void after_physics(World& /*world*/) {}

  // On every tick in which the player's path crosses `box`, or ends against one of its bodies.
  // `feet` is where it first does.
  virtual void touch(World& /*world*/, Vec2 /*feet*/) {}

  // When World::strike() reaches `box`. True if it takes the blow.
  virtual bool struck(World& /*world*/) { return false; }

  // Once in each tick in which a hazard or an enemy would kill the player. True saves them.
  virtual bool shield(World& /*world*/, Cause /*cause*/) { return false; }

  // Names the values that change during play, apart from those above.
  virtual void hash(Hash& /*hash*/) const {}

  // For the solver, if the way to the goal depends on it: a lever that has been pulled.
  // States that differ in this are never taken for one. Keep to a few values, and 0 for nothing.
  virtual int solver_state(const World& /*world*/) const { return 0; }

  // For the view alone: its pictures, and where it would have the camera look.
  virtual void show(const World& /*world*/, Looks& looks) const {
    if (box.size() != Vec2{}) looks.push_back(look());
  }
  virtual std::optional<Vec2> aim_camera(Vec2 /*feet*/) const { return std::nullopt; }

  // The sprite named like its class, standing in `box`.
  Look look(const std::string& animation = "idle") const {
    return {.sprite = class_name, .animation = animation, .time = age, .box = box, .moved = moved};
  }
};

template <class Type>
std::unique_ptr<Entity> make_entity(const Type& value) {
  auto entity = std::make_unique<Type>(value);
  entity->copy = [](const Entity& self) { return make_entity(static_cast<const Type&>(self)); };
  return entity;
}

// entities/NAME.cpp ends with: EntityKind NAME_entity() { return kind_of<Type>(); }
struct EntityKind {
  std::string_view name;
  std::unique_ptr<Entity> (*make)(const Placement&);
  std::unique_ptr<Entity> (*make_unplaced)() = nullptr;
  bool paintable = false;
};

template <class Type>
EntityKind kind_of() {
  return {.make = [](const Placement& placement) { return make_entity(Type(placement)); }};
}

// For one with no properties, that can also be painted in a tile layer by a tile of its class.
template <class Type>
EntityKind paintable() {
  return {.make = kind_of<Type>().make, .paintable = true};
}

// For a rule, such as a weapon or health. A level that places none gets one, of no size.
template <class Type>
EntityKind in_every_level() {
  EntityKind kind = kind_of<Type>();
  kind.make_unplaced = [] { return make_entity(Type()); };
  return kind;
}

const std::vector<EntityKind>& entity_kinds();
const EntityKind* find_entity_kind(std::string_view name);

// Entities in the order of their ids. Copying the list copies them.
struct Entities : std::vector<std::unique_ptr<Entity>> {
  Entities() = default;
  Entities(Entities&&) = default;
  Entities(const Entities& other);
  Entities& operator=(Entities other) noexcept {
    swap(other);
    return *this;
  }

  Entity* find(EntityId id) const;  // null if it has gone
};
