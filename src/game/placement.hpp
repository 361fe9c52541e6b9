// The Tiled object that an entity is made from. Whatever is unfit throws an Error, which reaches
// the designer with the file, layer and object before it.
#pragma once

#include "core/limit.hpp"
#include "core/route.hpp"
#include "level/level.hpp"

struct Placement {
  const Object& object;
  const Level& level;
  const std::map<int, const Object*>& objects;  // all of the level's, by id
  Limit& waypoints;

  const Properties& properties() const { return object.properties; }

  Box box() const;        // for a point, the tile that stands on it
  Box solid_box() const;  // the same, but thick enough for a body

  // The object that its `path` property refers to, if it has one.
  std::optional<Route> path() const;

  // Along that path, at its `speed`, with its `wait` at the ends.
  std::optional<Patrol> patrol(TilesPerSecond usual_speed) const;
};
