// What an audit has found out about one level. docs/audit.md says what each check means.
#pragma once

#include <set>

#include "tools/solver/distances.hpp"
#include "tools/solver/guide.hpp"

// The checks, in the order that they are made.
enum class AuditCheck { route, coins, checkpoints, jumps, needs };
inline constexpr std::array audit_checks{AuditCheck::route, AuditCheck::coins,
                                         AuditCheck::checkpoints, AuditCheck::jumps,
                                         AuditCheck::needs};

// Why a search ended with no route. `search` means that it had no new state left to try.
enum class RanOut { search, budget, memory };

// These return the words that the JSON uses.
std::string_view name_of(AuditCheck check);
std::string_view name_of(RanOut ran_out);

// Something to show a designer, and how to get there.
struct Finding {
  int room = 0;        // for Stage::room()
  Vec2 place;          // in tiles
  Script script;       // plays from the level's start, with its tuning, past the moment to show
  Ticks pause_at = 0;  // a tick of the script shortly before that moment
};

// A coin that was not reached, or a checkpoint from which the goal was not. Its place is the
// entity's, and its script is the best attempt, which ends with the jump that falls short.
struct Failure : Finding {
  int tiled_id = 0;  // 0 for one that was painted as a tile
  RanOut ran_out = RanOut::budget;
};

// One of the map's `needs` that is not needed. The script wins with that tunable at 0, and the
// place is where it first parts from the usual route.
struct SkippedNeed : Finding {
  const Tunable* tunable = nullptr;
};

// A window is measured no further than this, since many a jump can wait for ever.
inline constexpr Ticks longest_window = 2 * ticks_per_second;

// A jump that the way needs. Its place is the take-off. Its script presses in the middle of the
// window, and ends on the landing.
struct NeededJump : Finding {
  enum class Kind { gap, step, other, air_jump, wall_kick };
  Kind kind = Kind::other;
  Ticks window = 0;    // on how many consecutive ticks the press gets across
  Ticks press_at = 0;  // how many of the script's ticks come before the press
};

// The routes that an audit found, for the next one to start from.
struct AuditHints {
  Script route;
  std::shared_ptr<const Guide> guide;
  std::map<Landmark, std::shared_ptr<const Guide>> detours;  // the last stretch to each find
};

// Read a check's fields only once has_finished() says so. Until then they are empty.
struct AuditResult {
  std::set<AuditCheck> finished;
  std::set<AuditCheck> cut_short;  // those of the finished that Audit::stop() interrupted
  float share_done = 0;            // of the way to the goal, while the route is being looked for

  // AuditCheck::route. With no route, `route` is the best attempt, and its place is the nearest
  // that the player got to the goal.
  bool solved = false;
  bool has_goal = true;
  Finding route;
  RanOut ran_out = RanOut::budget;

  int coins = 0;  // how many the level has
  std::vector<Failure> unreached;

  int checkpoints = 0;  // how many were reached
  std::vector<Failure> dead_ends;

  std::vector<NeededJump> jumps;  // in the order that they are made; none without a route

  std::vector<const Tunable*> needs;
  std::vector<SkippedNeed> skipped;
  std::string needs_problem;  // why the map's `needs` could not be read, if so

  std::shared_ptr<const AuditHints> hints;

  bool has_finished(AuditCheck check) const { return finished.contains(check); }

  // True if a check that has finished found something wrong.
  bool has_fault() const;

  // True once the goal and every coin have been reached, and no checkpoint is a dead end.
  bool is_whole() const;

  // Returns the jump with the smallest window, or null if there is none.
  const NeededJump* tightest_jump() const;
};

// Names one of the jumps as a designer would, such as "the third gap".
std::string name_of_jump(const std::vector<NeededJump>& jumps, std::size_t index);

// Returns "1 tick", "14 ticks" or "120 ticks or more".
std::string window_text(Ticks window);
