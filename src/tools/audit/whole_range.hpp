// Finds the range of one tunable over which a level stays whole: the goal and every coin are
// reached, and no checkpoint is a dead end. Like Audit, it works only inside advance().
//
// It goes outward from the present value by binary search, so it assumes a range with no gaps.
#pragma once

#include "tools/audit/audit.hpp"
#include "tools/solver/sweep.hpp"

class WholeRange {
 public:
  // The tunable gets each value in every room. `hints` are those of an audit of this level. Half of
  // the values tried are failures, which use up their limits, so these are lower than an audit's.
  WholeRange(AuditSubject subject, const Tunable& tunable,
             std::shared_ptr<const AuditHints> hints = {},
             const AuditLimits& limits = {.for_route = 150'000, .for_others = 60'000});
  WholeRange(const WholeRange&) = delete;

  // Works until about `effort` more ticks have been simulated. Returns true once it has finished.
  bool advance(Ticks effort);

  // Returns what is known so far. The range only ever grows, and the values at its ends have been
  // proved. It is empty until the level has been found whole at the present value.
  const std::optional<SolvedRange>& values() const { return values_; }

 private:
  Sliced<> run();
  Sliced<bool> is_whole_at(float value, std::shared_ptr<const AuditHints>& hints, bool is_present);

  AuditSubject subject_;
  const Tunable& tunable_;
  std::shared_ptr<const AuditHints> hints_;
  AuditLimits limits_;
  Effort effort_;
  std::optional<SolvedRange> values_;
  Sliced<> work_;  // last, so that it is destroyed before all that it uses
};
