// How a run begins. A run is one go at a level, through all of its rooms.
#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "game/stage.hpp"
#include "player/player.hpp"

using NamedNumbers = std::map<std::string, int>;

// The defaults begin a new run at the level's first spawn.
struct RunStart {
  std::string room;   // a Stage::name; if it is empty, `spawn` is looked for in every room
  std::string spawn;  // the name of a spawn, or "" for the room's first
  std::uint32_t seed = 0;
  NamedNumbers saved;  // see World::saved()

  // What a run that is being continued had done when it was left.
  Ticks clock = 0;
  int coins = 0;
  int deaths = 0;
  Powers powers;
  NamedNumbers counters;
  std::set<std::string> collected;  // each is a Stage::collected_name()

  bool operator==(const RunStart&) const = default;

  // Returns where the run begins. Throws an Error if the level has no such room or spawn.
  RoomPlace place_in(const Stage& level) const;
};

// Returns the numbers that are not 0. A name that has only been read is in the map too, with 0.
NamedNumbers without_zeros(NamedNumbers numbers);

// Returns the feet of a spawn in one map, or of its first if `name` is empty. Throws an Error if it
// has no such spawn.
Vec2 named_spawn(const Stage& stage, const std::string& name);
