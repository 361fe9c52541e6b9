// The ways in which a player would come up to a jump: at a run, or from standing.
#pragma once

#include "tools/audit/audit_result.hpp"
#include "tools/audit/trials.hpp"

// An approach, with the ticks on which a press is worth trying.
struct Opening {
  Approach approach;
  std::vector<Ticks> presses;  // in order, `spacing` apart where there is no break between them
  Ticks spacing = 1;
  float side = 0;                                   // the way that the jump should go
  NeededJump::Kind kind = NeededJump::Kind::other;  // what the run comes to, if it does not jump
};

// How to run up to a jump.
struct RunPlan {
  float side = 0;
  std::optional<Tiles> take_off;  // about where to jump, if that is known
  bool backs_up = false;          // first go the other way, to make room
  std::optional<Ticks> due;       // first wait, so as to be at the take-off on this world tick
};

// Each of these begins with `arrival`, which must end with the player on the foothold `on`.
Sliced<Opening> run_up_to(Runner& runner, const Footholds& footholds, FootholdId on,
                          const Approach& arrival, const RunPlan& plan);

// Goes to `spot`, or on a moving platform to the end that is nearer to `target`, and stands there
// for up to `ticks`. A press is worth trying whenever the target is near.
Sliced<Opening> stand_for(Runner& runner, const Footholds& footholds, FootholdId on,
                          const Approach& arrival, FootholdId target, Vec2 spot, Ticks ticks);

// Returns how far it is from a point to the nearest one in a box.
Tiles distance_to(Vec2 point, const Box& box);
