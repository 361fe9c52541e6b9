// Tries one way across from a foothold: an approach, a press on one of its ticks, and a flight.
#pragma once

#include "tools/audit/footholds.hpp"

// A state, and the inputs that lead to it from the start of the level.
struct Moment {
  World::Snapshot state;
  Script inputs;
};

// What the player does before a press. The last input is held for as long as it takes.
struct Approach {
  std::shared_ptr<const Moment> from;
  Inputs inputs;
  Ticks earliest = 0;  // the first tick on which the press may fall

  Input at(Ticks tick) const;

  // Puts the runner where the approach begins, and plays all of its inputs.
  void play(Runner& runner) const;

  // Returns the inputs before that tick. If it has a press, jump is let go on the last of them.
  Inputs before(Ticks tick, bool has_press) const;
};

// What the player does from the press on. The last input is held until they land.
struct Flight {
  // How to climb: by kicking off each wall that the player comes to, and perhaps with an air jump
  // wherever they would fall short of one. They steer for the target only once they are above it.
  enum class Kicks { none, from_wall_to_wall, with_air_jumps, up_one_wall };

  Inputs inputs;
  std::optional<FootholdId> target;  // steer for this, in place of the inputs' left and right
  Ticks steers_from = 0;             // the tick on which that begins, and any climbing
  Kicks kicks = Kicks::none;
  std::vector<Vec2> descent;  // a path from the top down, to steer along on the way to the target
};

struct TakeOff {
  Ticks press = 0;  // counted from the start of the flight
  int room = 0;
  Vec2 feet;
  JumpSource::Kind source = JumpSource::Kind::ground;
  float side = 0;  // the way that the player went
};

// What came of a flight.
struct Trial {
  std::optional<FootholdId> reached;
  Inputs inputs;  // as they were played
  std::vector<TakeOff> take_offs;
  int dashes = 0;
  std::optional<Ticks> new_ground_at;  // when it first landed on a foothold that has no cost yet
  Vec2 new_ground;
  std::vector<Vec2> path;  // of the feet, after each input

  bool begins_with_jump() const { return !take_offs.empty() && take_offs[0].press == 0; }
  bool is_walk() const { return take_offs.empty() && dashes == 0; }
};

// What counts as getting across.
struct TrialRules {
  FootholdId from = 0;
  float most_cost = FLT_MAX;  // the foothold that is reached must be no harder than this
  Tiles lowest = FLT_MAX;     // a player who falls below this has failed
  Tiles target_y = FLT_MAX;   // and so has one who is left sliding down a wall below this
  std::size_t most_jumps = 40;
};

// Plays an approach, and keeps snapshots along it so that many presses can be tried cheaply.
class RunUp {
 public:
  RunUp(Runner& runner, const Footholds& footholds, Approach approach, TrialRules rules);

  // Plays the approach up to `start`, and then the flight. `has_press` makes sure that a jump
  // button which the flight begins with is a new press.
  Trial fly(Ticks start, const Flight& flight, bool has_press = true);

  const Approach& approach() const { return approach_; }

 private:
  bool go_to(Ticks tick);
  void play(const Flight& flight, Trial& trial);
  bool has_ended(Trial& trial, std::size_t jumps) const;

  Runner& runner_;
  const Footholds& footholds_;
  Approach approach_;
  TrialRules rules_;
  std::map<Ticks, World::Snapshot> snapshots_;
};

// Returns the jump that a press caused on the world's last tick, if any, with `press` as its press.
std::optional<TakeOff> take_off_on_last_tick(const World& world, Ticks press);

// Returns the fall that a path ends with, or nothing if that is short.
std::vector<Vec2> long_descent_of(const std::vector<Vec2>& path);

// Returns which way to steer, -1, 0 or 1, so as to come to rest well inside `extent`.
float steering_for(const World& world, const Box& extent);

// Returns the ticks on which a button goes down. It counts as up before the first.
std::vector<Ticks> presses_of(const Inputs& inputs, Action action);
