// An entity is anything in a level that acts: a coin, a platform, an enemy. Each kind is one file
// in entities/, named after its Tiled class. To make one, copy the file that is most like it.
//
// Keep an entity's state in plain values and ids, and never in pointers to bodies or entities. The
// game copies entities to respawn, rewind and solve, and all of that then works with no extra code.
// The solver runs its copies on another thread, so never change a global or a static variable.
#pragma once

#include <memory>

#include "core/fields.hpp"
#include "game/hud_items.hpp"
#include "game/look.hpp"
#include "game/placement.hpp"
#include "physics/physics.hpp"
#include "player/event.hpp"

class World;

struct Entity {
  Box box;            // where it is, in tiles; change it to move the entity
  bool gone = false;  // Set this to remove the entity at the end of the tick. A respawn undoes it.

  // The World sets these.
  std::string class_name;
  EntityId id = 0;
  Ticks age = 0;  // ticks since the attempt began, or it was spawned; 1 during its first tick
  Vec2 moved;     // how far `box` went during the last tick
  std::unique_ptr<Entity> (*copy)(const Entity&) = nullptr;

  // An entity is constructed once, as the level loads. Each attempt then starts with a copy.
  Entity() = default;
  explicit Entity(const Placement& placement) : box(placement.box()) {}
  Entity(const Entity&) = default;
  virtual ~Entity() = default;

  // The virtual functions are hooks. Override the ones that you need.

  // Adds the entity's bodies and joints, with the helpers in bodies.hpp. It is called as each
  // attempt begins, and after a spawn. An entity needs a body only if it is solid.
  virtual void build(Physics& /*physics*/) const {}

  // Called on every tick, before the player moves and Box2D steps. Most behaviour goes here.
  virtual void think(World& /*world*/) {}

  // Called on every tick, after Box2D has stepped. Read the new positions of bodies here.
  virtual void after_physics(World& /*world*/) {}

  // Called on every tick on which the player overlaps `box`, or touches one of the entity's bodies.
  // It comes last in the tick. `feet` is where they first met, along the player's whole move.
  virtual void touch(World& /*world*/, Vec2 /*feet*/) {}

  // Called after Box2D's step, when one of the entity's bodies has begun or stopped touching
  // something. `other.owner` is an entity's id, player_owner or terrain_owner. Box2D reports only
  // contacts in which at least one body is dynamic, as the player's is.
  virtual void begin_contact(World& /*world*/, Part /*own*/, Part /*other*/) {}
  virtual void end_contact(World& /*world*/, Part /*own*/, Part /*other*/) {}

  // Called when World::strike() reaches `box`. Return true to take the hit, or false to let it
  // pass. `world.blow()` has its damage, direction and attacker.
  virtual bool struck(World& /*world*/) { return false; }

  // Called when a hazard or an enemy is about to kill the player. Return true to save them for the
  // rest of this tick. This is how to give the player health. `world.blow()` works here too.
  virtual bool shield(World& /*world*/, Cause /*cause*/) { return false; }

  // Override this to make the entity a switch. Whatever links to it in Tiled asks World::is_on().
  virtual bool is_on(const World& /*world*/) const { return false; }

  // Name each of your own fields that changes during play, as in `field("timer", timer)`. They show
  // in the workbench and in `sim --watch`, and go into the trace's hash.
  virtual void fields(Fields& /*field*/) const {}

  // Adds values to the trace's hash without naming them. Prefer fields(), which does both.
  virtual void hash(Hash& /*hash*/) const {}

  // The solver explores the level again whenever a switch, a counter or a saved value changes. If
  // the way to the goal also depends on a field, return a small number for each of its states.
  virtual int solver_state(const World& /*world*/) const { return 0; }

  // Adds the entity's pictures to `looks`. By default it has one, from look().
  virtual void show(const World& /*world*/, Looks& looks) const {
    if (box.size() != Vec2{}) looks.push_back(look());
  }

  // Adds icons, bars or a dialogue box to the HUD.
  virtual void show_hud(const World& /*world*/, HudItems& /*hud*/) const {}

  // Return a place to take over the camera, and it centres there. `feet` is where the player is.
  virtual std::optional<Vec2> aim_camera(Vec2 /*feet*/) const { return std::nullopt; }

  // Returns a picture of the sprite that is named after the entity's class, standing in `box`.
  Look look(const std::string& animation = "idle") const {
    return {.sprite = class_name, .animation = animation, .time = age, .box = box, .moved = moved};
  }
};

// Moves an entity to the heap, and remembers its type so that it can be copied later.
template <class Type>
std::unique_ptr<Entity> make_entity(const Type& value) {
  auto entity = std::make_unique<Type>(value);
  entity->copy = [](const Entity& self) { return make_entity(static_cast<const Type&>(self)); };
  return entity;
}

// Tells the loader how to make one kind of entity. The file entities/NAME.cpp must end with
//
//   EntityKind NAME_entity() { return kind_of<Type>(); }
//
// or with one of the three functions that follow kind_of() in its place.
struct EntityKind {
  std::string_view name;
  std::unique_ptr<Entity> (*make)(const Placement&);
  std::unique_ptr<Entity> (*make_unplaced)() = nullptr;
  bool paintable = false;
  bool joins_tiles = false;
  bool is_switch = false;  // it overrides is_on()
};

// For an entity that is placed in Tiled as an object.
template <class Type>
EntityKind kind_of() {
  constexpr bool inherits_is_on =
      requires { requires std::same_as<decltype(&Type::is_on), decltype(&Entity::is_on)>; };
  return {.make = [](const Placement& placement) { return make_entity(Type(placement)); },
          .is_switch = !inherits_is_on};
}

// For an entity with no properties. It can also be painted in a tile layer, by a tile of its class.
template <class Type>
EntityKind paintable() {
  EntityKind kind = kind_of<Type>();
  kind.paintable = true;
  return kind;
}

// The same for something that fills an area, such as water. Its painted tiles are joined into
// columns, and equal columns into boxes. Each box is one entity.
template <class Type>
EntityKind paintable_area() {
  EntityKind kind = paintable<Type>();
  kind.joins_tiles = true;
  return kind;
}

// For a rule of the game, such as a weapon. A level that does not place one gets one with no size.
template <class Type>
EntityKind in_every_level() {
  EntityKind kind = kind_of<Type>();
  kind.make_unplaced = [] { return make_entity(Type()); };
  return kind;
}

// Returns every kind that entities/ defines.
const std::vector<EntityKind>& entity_kinds();

// Returns the kind with that class name, or null if there is none.
const EntityKind* find_entity_kind(std::string_view name);

// A list of entities, in order of id. Copying the list copies the entities.
struct Entities : std::vector<std::unique_ptr<Entity>> {
  Entities() = default;
  Entities(Entities&&) = default;
  Entities(const Entities& other);
  Entities& operator=(Entities other) noexcept {
    swap(other);
    return *this;
  }

  // Returns the entity with that id, or null if it has been removed.
  Entity* find(EntityId id) const;
};
