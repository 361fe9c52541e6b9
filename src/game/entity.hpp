// An entity is one file in entities/, named for its Tiled class. Copy the nearest one to begin.
//
// Keep its state in plain values and ids, never in Box2D pointers. A copy is then a snapshot.
#pragma once

#include <memory>

#include "core/hash.hpp"
#include "game/look.hpp"
#include "game/placement.hpp"
#include "physics/physics.hpp"

class World;

struct Entity {
  Box box;
  bool gone = false;  // set it, and the entity is removed at the end of the tick

  // The World keeps these.
  std::string_view class_name;
  Owner id = 0;
  Ticks age = 0;  // in this attempt; 1 during its first tick
  Vec2 moved;     // how far `box` went during the last tick
  std::unique_ptr<Entity> (*copy)(const Entity&) = nullptr;

  Entity() = default;
  explicit Entity(const Placement& placement) : box(placement.box()) {}
  Entity(const Entity&) = default;
  virtual ~Entity() = default;

  // Adds its bodies and joints, if it has any. The World owns them.
  virtual void build(Physics& /*physics*/) const {}

  // Every tick: before the player moves and Box2D steps, and after.
  virtual void think(World& /*world*/) {}
  virtual void settle(World& /*world*/) {}

  // On every tick in which the player's path crosses `box`. `feet` is where it first does.
  virtual void touch(World& /*world*/, Vec2 /*feet*/) {}

  // Names the values that change during play, apart from those above.
  virtual void hash(Hash& /*hash*/) const {}

  // For the solver, if the way to the goal depends on it: a key that is held, a door that is open.
  // States that differ in this are never taken for one. Keep to a few values, and 0 for nothing.
  virtual int progress(const World& /*world*/) const { return 0; }

  // For the view alone: its pictures, and where it would have the camera look.
  virtual void show(const World& /*world*/, Looks& looks) const { looks.push_back(look()); }
  virtual std::optional<Vec2> aim_camera(Vec2 /*feet*/) const { return std::nullopt; }

  // The sprite named like its class, standing in `box`.
  Look look(std::string_view animation = "idle") const {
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
};

template <class Type>
EntityKind kind_of() {
  return {.make = [](const Placement& placement) { return make_entity(Type(placement)); }};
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

  Entity* find(Owner id) const;  // null if it has gone
};
