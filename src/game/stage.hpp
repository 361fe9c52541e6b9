// A map that has been loaded and checked. It never changes, so any number of Worlds can share it.
//
// A level is one map, together with all the maps that its passages lead to. Those are its rooms.
// The Stage of the first map is room 0, and owns the others.
#pragma once

#include "core/error.hpp"
#include "core/text.hpp"
#include "game/entity.hpp"
#include "game/rooms/room_link.hpp"
#include "tuning/tuning.hpp"

struct Stage {
  Level level;      // the map as Tiled saved it, for drawing
  Terrain terrain;  // the solid ground and the hazards
  Vec2 spawn;
  std::size_t player_layer = 0;  // the spawn's layer; later layers are drawn in front of the player
  Entities entities;             // as they are when an attempt begins
  Overrides overrides;           // the tunables that the map's properties set
  Warnings warnings;
  std::vector<std::string> guesses;  // what the loader used in place of classes that the map lacks

  // A hash of everything that affects play, so that a recording can tell if its level has changed.
  std::string fingerprint;

  std::string name;                    // its path from assets/, by which saves refer to it
  std::map<std::string, Vec2> spawns;  // those that have a name, by that name in lower case
  std::vector<const Object*> objects;  // what each placed entity was made from, in order of id
  std::vector<RoomLink> links;         // where its passages lead
  std::vector<std::shared_ptr<const Stage>> other_rooms;

  int room_count() const { return 1 + static_cast<int>(other_rooms.size()); }
  const Stage& room(int index) const { return index == 0 ? *this : *other_rooms[index - 1]; }

  // These are in rooms/rooms.cpp.
  int count_in_all_rooms(std::string_view class_name) const;
  const Object* object_of(EntityId id) const;  // null unless that entity was placed in Tiled
  std::string unique_name(const Object& object) const;     // see Placement::unique_name()
  std::string collected_name(const Object& object) const;  // how saves say that it was collected

  // Returns how many entities of that class this map starts with.
  int count(std::string_view class_name) const {
    const auto matches = [&](const auto& one) { return same_name(one->class_name, class_name); };
    return static_cast<int>(std::ranges::count_if(entities, matches));
  }
};

// Loads a Tiled map and its other rooms. If the map cannot be played, this throws an Error that
// says where and why. A room that cannot be loaded is only a warning, and its passages do nothing.
std::shared_ptr<const Stage> load_stage(const Path& file);
