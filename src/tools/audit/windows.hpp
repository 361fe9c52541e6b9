// Measures the window of each jump in one crossing, by moving its press a tick at a time.
#pragma once

#include "tools/audit/audit_result.hpp"
#include "tools/audit/flights.hpp"

// A way from one foothold to another that is known to work.
struct Crossing {
  Approach approach;
  Ticks start = 0;  // the tick of the approach on which the trial begins
  Trial trial;
  NeededJump::Kind kind = NeededJump::Kind::other;  // what makes its first jump needed

  // Returns all of its inputs, from the approach's moment to the landing.
  Inputs inputs() const;
};

// One jump of a crossing.
struct JumpWindow {
  Ticks ticks = 0;
  Crossing middle;    // begins with this jump, pressed in the middle of the window
  Crossing earliest;  // and these, on its first and last ticks
  Crossing latest;
};

// A rough measure of a window goes no further than this.
inline constexpr Ticks roughly_wide = 16;

class WindowMeter {
 public:
  // A rough measure tries only some of the ticks, and stops once the window is plainly wide enough.
  enum class Care { rough, exact };

  WindowMeter(Runner& runner, const Footholds& footholds, TrialRules rules, Care care);

  // Returns a window for each of the crossing's jumps, in order.
  Sliced<std::vector<JumpWindow>> measure(const Crossing& crossing);

 private:
  Sliced<JumpWindow> widest_near(const Crossing& crossing);
  Sliced<JumpWindow> widen(RunUp& run_up, const Crossing& crossing);
  Sliced<std::optional<Trial>> try_tick(RunUp& run_up, Ticks press, const Trial& like, Ticks step,
                                        bool tries_hard);
  Sliced<std::optional<Trial>> mend(RunUp& run_up, Ticks press, const Trial& like);
  Sliced<std::optional<JumpWindow>> best_next_window(const JumpWindow& before);
  Sliced<std::optional<Crossing>> with_steady_approach(const Crossing& before);
  TrialRules rules_for(const Crossing& crossing) const;
  Ticks stride_at(Ticks width, const Crossing& crossing) const;

  Runner& runner_;
  const Footholds& footholds_;
  TrialRules rules_;
  Care care_;
};
