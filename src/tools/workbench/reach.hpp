// Measures how far each move goes from a full run, by playing it in a World with a single ledge.
#pragma once

#include "game/world.hpp"

struct Reach {
  std::string_view name;
  std::vector<Vec2> path;  // of the feet, going right from the last step on the ledge
  Tiles height = 0;
  Vec2 end;  // where it falls back to the ledge's height, or else its highest point
  Seconds air_time = 0;
};

// Returns the reach of each move that the tuning allows. Positions are relative to the take-off.
std::vector<Reach> measure_reach(const Tuning& tuning);

// The speed on each tick, as the player holds a direction for half of the time and then lets go.
struct SpeedCurve {
  std::string_view name;
  std::vector<TilesPerSecond> speeds;
};

// Returns the curves on the ground and in the air, and that of a sprint if there is one.
std::vector<SpeedCurve> measure_speed_curves(Tuning tuning);
