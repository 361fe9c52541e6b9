// Rebuilds the World as it was at an earlier tick of a recording.
#pragma once

#include <deque>

#include "game/replay/script.hpp"
#include "game/world.hpp"

// How to rebuild a World. `exact` replays from the start of the attempt. `quick` replays from a
// recent snapshot, so it is fast in a long attempt, but loose bodies may be slightly off.
enum class Replay { exact, quick };

class Past {
 public:
  explicit Past(std::shared_ptr<const Stage> stage) : stage_(std::move(stage)) {}

  // Keeps the start of each attempt, and a snapshot every second. Call it after each tick, and
  // after the player is placed somewhere.
  void record_tick(const World& world);

  // These discard what is only needed for ticks before, or after, `tick`.
  void forget_before(Ticks tick);
  void forget_after(Ticks tick);

  // These return how the attempt that contains `tick` began, and on which tick.
  const World::Start& start_for(Ticks tick) const;
  Ticks start_of_attempt(Ticks tick) const { return start_for(tick).state.tick; }

  // Returns a new World at `tick`, by replaying the inputs in `recording`.
  std::unique_ptr<World> world_at(Ticks tick, const Script& recording, Replay replay) const;

#include "old_names/Past.inc"  // for forks of earlier releases

 private:
  struct Saved {
    World::Snapshot snapshot;
    Tuning tuning;
  };

  std::shared_ptr<const Stage> stage_;
  std::deque<World::Start> starts_;
  std::deque<Saved> saved_;
};

// Returns the first `ticks` ticks of a recording, including any `set`, `place` or `retry` lines
// that come directly after them.
Script opening_of(const Script& recording, Ticks ticks);
