// The Tiled object that an entity is made from. The entity's constructor reads its properties here:
//
//   speed = from.properties().number("speed", 2, 0, 60);  // the default, the least and the most
//
// There are also text() and flag(). A value that does not fit throws an Error, and your own checks
// can call fail(). The designer sees the message, along with the file, the layer and the object.
#pragma once

#include "core/limit.hpp"
#include "core/route.hpp"
#include "engine/tiled/level.hpp"
#include "physics/part.hpp"

// Another object in the same level, which a property may refer to.
struct Neighbour {
  const Object* object = nullptr;
  EntityId entity = 0;  // 0 if the object is not an entity
};

using Neighbours = std::map<int, Neighbour>;  // all of a level's objects, by Tiled's id

// Names one of the ways from a map to another. See Placement::room_link().
enum class RoomLinkId {};

struct Stage;

struct Placement {
  const Object& object;
  const Neighbours& neighbours;
  Limit& waypoints;
  Stage* stage = nullptr;  // the one that is being loaded

  const Properties& properties() const { return object.properties; }

  // Returns the object's bounds. A point object gives a box of one tile, standing on the point.
  Box box() const;

  // Throws if the box is too thin or too large for Box2D. Call it if the entity has a body.
  void require_body_size() const;

  // Returns the id of the entity that an object property refers to, or 0 if it is not set. Keep the
  // id, and pass it to World::find() during play.
  EntityId link(std::string_view property) const;

  // Like link(), but throws unless that entity is a switch. Pass the id to World::is_on().
  EntityId switch_link(std::string_view property = "switch") const;

  // Makes the file in the object's `map` property a room of this level, and returns a link to the
  // spawn there that its `spawn` property names. Pass that to World::follow().
  RoomLinkId room_link() const;

  // Returns a name that no other object in the game has. Use it as the name of a counter or a saved
  // value that belongs to this one entity. The HUD does not show such a counter.
  std::string unique_name() const;

  // Returns the line or polygon that the object's `path` property refers to, if it has one.
  std::optional<Route> path() const;

  // Returns a patrol along that path, from the object's `speed` and `wait` properties.
  std::optional<Patrol> patrol(TilesPerSecond usual_speed) const;
};
