// A World for the audit to try things in. It follows each room's tuning, and counts its work.
#pragma once

#include "game/rooms/level_tuning.hpp"
#include "tools/audit/sliced.hpp"
#include "tools/solver/guide.hpp"
#include "tools/solver/moves.hpp"

// The level to audit, and how it is played.
struct AuditSubject {
  std::shared_ptr<const Stage> stage;
  LevelTuning tuning;
  NamedNumbers saved;  // the run begins with these saved values
};

// One input for each tick.
using Inputs = std::vector<Input>;

class Runner {
 public:
  // Starts the level. `subject` and `effort` must outlive the runner.
  Runner(const AuditSubject& subject, Effort& effort);

  void step(Input input);

  // Plays a script's holds and retries. If `guide` is not null, each tick is added to it.
  Sliced<> play(const Script& script, Guide* guide = nullptr);

  World::Snapshot snapshot() const;
  void restore(const World::Snapshot& snapshot);

  const World& world() const { return *world_; }
  const Player& player() const { return world_->player(); }
  int room() const { return world_->state().visit.room; }
  Effort& effort() const { return effort_; }

 private:
  void tune_for_room();

  const AuditSubject& subject_;
  Effort& effort_;
  std::unique_ptr<World> world_;
  int tuned_room_ = 0;
};

// Returns the jump that a press caused on the last tick, if any. A spring or a stomp is no press.
const Event* pressed_jump(const World& world);

// These return the input with one action held down, or let go.
Input with(Input input, Action action);
Input without(Input input, Action action);
