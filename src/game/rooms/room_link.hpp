// A way from one map to another, such as a passage.
#pragma once

#include <string>

#include "core/geometry.hpp"

// A place in a level of several rooms.
struct RoomPlace {
  int room = 0;  // for Stage::room()
  Vec2 feet;
};

struct RoomLink {
  std::string map;    // as the designer typed it: a file, relative to the map that has the link
  std::string spawn;  // the name of a spawn there, or "" for the first
  Box box;            // of the object that it was read from
  std::string label;  // names that object in messages

  // Once the level has loaded, a link has either a place or a problem.
  std::optional<RoomPlace> to;
  std::string problem;
};
