// What the simulation reports. Pictures, sound and the trace answer events; play never does.
#pragma once

#include <array>
#include <string>
#include <variant>

#include "player/player.hpp"

struct Landing {
  TilesPerSecond speed = 0;
};

enum class Cause { hazard, enemy, crush, fall };

inline std::string_view name_of(Cause cause) {
  return std::array{"hazard", "enemy", "crush", "fall"}[static_cast<int>(cause)];
}

struct Event {
  std::string type;  // as the trace prints it; an entity may coin its own
  Vec2 place;
  std::variant<std::monostate, Jump, Landing, Cause> detail;
};

using Events = std::vector<Event>;
