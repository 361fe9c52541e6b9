// An entity is one file in entities/, named for its Tiled class. Copy the nearest one to begin.
//
// Keep its state in plain values and ids, never in Box2D pointers. A copy is then a snapshot.
#pragma once

#include <memory>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "level/level.hpp"
#include "physics/physics.hpp"

class World;
struct EntityKind;

// One picture of an entity. A sprite that has no art is drawn as a labelled box.
struct Look {
  std::string_view sprite;  // assets/sprites/NAME.png
  std::string_view animation = "idle";
  Ticks time = 0;  // into the animation
  Box box;         // the sprite stands on the middle of its bottom edge
  Vec2 moved;      // during the last tick, for drawing between ticks
  bool mirrored = false;
};

using Looks = std::vector<Look>;

// What an entity is made from. Its constructor throws an Error for a property that is unfit.
struct Placement {
  const Object& object;
  const Level& level;

  const Meaning& properties() const { return object.meaning; }
};

struct Entity {
  Owner id = 0;
  const EntityKind* kind = nullptr;
  Box box;
  Vec2 moved;
  bool gone = false;  // set it, and the entity is removed at the end of the tick

  Entity() = default;
  explicit Entity(const Placement& placement);
  Entity(const Entity&) = default;
  virtual ~Entity() = default;

  // Adds its bodies and joints, if it has any. The World owns them.
  virtual void build(Physics& /*physics*/) const {}

  // Every tick, before the player moves.
  virtual void think(World& /*world*/) {}

  // On every tick in which the player's path crosses `box`.
  virtual void touch(World& /*world*/) {}

  // Names the values that change during play, apart from `box`.
  virtual void hash(Hash& /*hash*/) const {}

  virtual void show(const World& world, Looks& looks) const { looks.push_back(look(world)); }

  // The sprite named like its class, idling in `box`.
  Look look(const World& world) const;
};

struct EntityKind {
  std::string_view name;
  std::unique_ptr<Entity> (*make)(const Placement&);
  std::unique_ptr<Entity> (*copy)(const Entity&);
};

// entities/NAME.cpp ends with: EntityKind NAME_entity() { return kind_of<Type>(); }
template <class Type>
EntityKind kind_of() {
  return {.make = [](const Placement& from) -> std::unique_ptr<Entity> {
            return std::make_unique<Type>(from);
          },
          .copy = [](const Entity& other) -> std::unique_ptr<Entity> {
            return std::make_unique<Type>(static_cast<const Type&>(other));
          }};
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
};
