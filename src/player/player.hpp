// All that the player is between two ticks, as plain values.
#pragma once

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "physics/physics.hpp"
#include "player/jump_logic.hpp"

struct JumpSource {
  enum class Kind { air, ground, wall, spring, enemy };
  Kind kind = Kind::air;
  Vec2 normal = upward;
  Surface surface;
};

using Jump = JumpLogic<JumpSource>::Started;

struct Ground {
  Touch touch;
  Surface surface;
};

struct Player {
  Vec2 feet;
  Vec2 size;
  Vec2 velocity;
  Vec2 moved;        // during the last tick
  float facing = 1;  // -1 or 1
  std::optional<Ground> ground;
  JumpLogic<JumpSource> jump;
  bool hanging = false;  // in a held jump, which floats at its top

  Box box() const { return Box::standing_at(feet, size); }
  void hash(Hash& hash) const;
};

std::string_view name_of(JumpTiming timing);
std::string_view name_of(JumpSource::Kind kind);
