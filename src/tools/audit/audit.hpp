// Checks one level: its route, its coins, its checkpoints, its jumps and its `needs`, in that
// order. docs/audit.md explains the method.
//
// Like Search, it reads no clock, and works only inside advance(), on the thread that calls it. The
// result does not depend on how the work is sliced. To cancel it, destroy it.
#pragma once

#include "tools/audit/audit_result.hpp"
#include "tools/audit/runner.hpp"
#include "tools/solver/search.hpp"

struct AuditLimits {
  // How many simulated ticks to look for before saying "none found".
  std::int64_t for_route = 600'000;
  std::int64_t for_others = 200'000;  // for the next coin, for each checkpoint and for each need

  std::size_t memory = std::size_t{160} << 20;  // see Search; only one search is kept at a time
  AuditCheck last_check = AuditCheck::needs;    // those after it are not made
};

class Audit {
 public:
  // `hints` are those of an earlier result for this level, from before it or its tuning changed.
  explicit Audit(AuditSubject subject, const AuditLimits& limits = {},
                 std::shared_ptr<const AuditHints> hints = {});
  Audit(const Audit&) = delete;

  // Works until about `effort` more ticks have been simulated, or a check finishes. Returns true
  // once the whole audit has.
  bool advance(Ticks effort);

  // Ends the audit now. Whatever has not been found yet is reported as not found.
  void stop();

  const AuditResult& result() const { return result_; }
  std::int64_t ticks_spent() const { return effort_.spent; }

 private:
  Sliced<> run();
  Sliced<> finish(AuditCheck check);
  Sliced<> search_for(Search& search, std::int64_t most_ticks);
  Search::Setup setup() const { return {.memory = limits_.memory, .saved = subject_.saved}; }
  Script playable(Script inputs) const;

  Sliced<> find_route(Search& search);
  void accept_route(const Search& search);
  Sliced<> record_guide();
  Sliced<> explore(Search& search);
  Sliced<> confirm_finds(Search& search, std::vector<Landmark>& open);
  Sliced<> report_coins(const Search& search);
  Sliced<> check_checkpoints();
  Sliced<> check_jumps();
  Sliced<> check_needs();
  Sliced<Finding> best_attempt(const Script& to_nearest, const Distances& distances);
  Failure failure_at(Landmark landmark, Finding attempt, const Search& search) const;

  AuditSubject subject_;
  AuditLimits limits_;
  std::shared_ptr<const AuditHints> old_hints_;
  AuditHints hints_;
  Effort effort_;
  std::optional<Distances> to_goal_;
  IgnoredNumbers gauges_;
  Script route_;
  std::map<Landmark, Script> reached_;  // coins and checkpoints, with inputs that were replayed
  AuditResult result_;
  Sliced<> work_;  // last, so that it is destroyed before all that it uses
};
