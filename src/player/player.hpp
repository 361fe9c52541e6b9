// The player's whole state between two ticks. It is plain values, so a copy is a snapshot.
#pragma once

#include "core/color.hpp"
#include "core/route.hpp"
#include "physics/physics.hpp"
#include "player/dash.hpp"
#include "player/jump_logic.hpp"

// What a jump pushed off from.
struct JumpSource {
  enum class Kind { air, ground, wall, spring, enemy };
  Kind kind = Kind::air;
  Vec2 normal = upward;
  Surface surface;
};

using Jump = JumpLogic<JumpSource>::Started;

// What the player is standing on.
struct Ground {
  Touch touch;
  Surface surface;
};

// A ride on a rail. A rail also counts as ground.
struct Ride {
  Route rail;
  Tiles at = 0;              // how far along the rail the player is
  TilesPerSecond speed = 0;  // positive toward the rail's last point
  float upright = 1;         // -1 if the rail ran leftward where the player landed on it
};

// A speed that is remembered for a few ticks after it has gone.
struct RecentSpeed {
  TilesPerSecond speed = 0;
  Ticks left = 0;

  // Call it once a tick with the speed now. A faster or an opposite speed replaces the remembered
  // one at once, and is kept for `memory` ticks. A slower one waits for it to be forgotten.
  void feed(TilesPerSecond now, Ticks memory) {
    if (left == 0) speed = 0;
    left = std::max(left - 1, 0);
    const bool is_opposite = now * speed < 0;
    const bool is_as_fast = now != 0 && std::abs(now) > std::abs(speed) - 0.05F;
    if (is_opposite || is_as_fast) *this = {now, memory};
  }
};

// What power-ups have granted, on top of the tuning.
struct Powers {
  int air_jumps = 0;
  bool dash = false;
  bool operator==(const Powers&) const = default;
};

// What entities have asked of the player for one tick. controller.hpp has the calls that ask.
struct PlayerRequests {
  std::optional<TilesPerSecond> velocity_x;
  std::optional<TilesPerSecond> velocity_y;
  Vec2 added_velocity;
  std::optional<Surface> footing;
  Overrides tunables;
  std::string animation;
  Color tint;
};

// Lengths are in tiles, speeds are in tiles a second, and y runs down.
struct Player {
  Vec2 feet;  // the middle of the body's bottom edge
  Vec2 size;
  Vec2 velocity;     // relative to the ground
  Vec2 carried;      // the ground's own velocity, or in the air what is left of a platform's
  Vec2 moved;        // how far the feet went during the last tick
  float facing = 1;  // -1 for left, or 1 for right
  std::optional<Ground> ground;  // empty in the air
  std::optional<Ride> ride;      // empty unless on a rail

  JumpLogic<JumpSource> jump;
  bool pressed_jump = false;  // true if jump was pressed on the last move; the workbench reads it
  bool hanging = false;       // in a held jump, which has less gravity near its top
  bool thrown = false;        // by a spring or launch(), so letting go of jump does nothing
  RecentSpeed platform_speed_x;  // a moving platform's speed, which the next jump takes with it
  RecentSpeed platform_speed_y;

  bool sliding = false;     // down a wall
  Ticks steering_lock = 0;  // how long left and right are ignored, after a wall kick
  RecentSpeed blocked;      // the speed of a run that a wall has just stopped

  Dash dash;

  PlayerRequests requests;       // those that the last move obeyed
  PlayerRequests next_requests;  // those for the next move
  Ticks slide_time = 0;          // how long the player has been `sliding`

  Box box() const { return Box::standing_at(feet, size); }
  Vec2 world_velocity() const { return velocity + carried + requests.added_velocity; }
  bool just_jumped() const { return jump.ticks_since_jump() == 1; }  // in the last move

  // Adds the fields to the trace's hash. If your move adds a field above, add it there too.
  void hash(Hash& hash) const;
};

// These return the words that the trace and effects.toml use.
std::string_view name_of(JumpTiming timing);
std::string_view name_of(JumpSource::Kind kind);

#include "old_names/player_hpp.inc"  // for forks of earlier releases
