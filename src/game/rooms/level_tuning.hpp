// The tuning in each room of a level. They differ if the maps' properties set tunables.
#pragma once

#include "game/stage.hpp"
#include "tuning/tuning_sources.hpp"

struct LevelTuning {
  std::vector<Tuning> rooms;

  // The same tuning in every room.
  LevelTuning(const Tuning& tuning = {}) : rooms{tuning} {}

  // `sources`, with each map's own values as its `level`.
  LevelTuning(const Stage& level, TuningSources sources) {
    for (int room = 0; room < level.room_count(); ++room) {
      sources.level = level.room(room).overrides;
      rooms.push_back(sources.in_force());
    }
  }

  const Tuning& in_room(int room) const { return rooms[room < std::ssize(rooms) ? room : 0]; }
  bool operator==(const LevelTuning&) const = default;
};
