// What the simulation reports. Pictures, sound and the trace answer events; play never does.
#pragma once

#include <variant>

#include "player/player.hpp"

struct Landing {
  TilesPerSecond speed = 0;
};

enum class Cause { hazard, enemy, crush, fall };

struct Event {
  std::string_view type;  // a literal, as the trace prints it; an entity may coin its own
  Vec2 place;
  std::variant<std::monostate, Jump, Landing, Cause> detail;
};

using Events = std::vector<Event>;
