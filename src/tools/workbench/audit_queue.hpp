// Audits all the levels, a slice at a time, with the most wanted answers first. Solvability runs it
// in the background.
#pragma once

#include "tools/audit/changes.hpp"
#include "tools/audit/whole_range.hpp"
#include "tuning/tuning_sources.hpp"

// The values of one tunable over which a level stays whole, as far as they are known.
struct KnownRange {
  std::optional<SolvedRange> values;
  bool is_complete = false;
};

// What is known about one level so far.
struct Checkup {
  enum class Verdict { searching, solved, no_route, no_goal, unreadable };

  Path file;
  Verdict verdict = Verdict::searching;
  float share_done = 0;                      // see Search::share_done()
  std::shared_ptr<const Script> route;       // if it is solved
  Vec2 nearest;                              // see Search::nearest()
  std::string problem;                       // the error, if the level is unreadable
  std::shared_ptr<const AuditResult> audit;  // null until there is a verdict

  // How `audit` differs from the audit with the saved tuning, or null if the tunings are the same.
  std::shared_ptr<const std::vector<AuditChange>> changes;
  bool is_compared = true;  // false while the audit with the saved tuning is unfinished

  std::map<const Tunable*, KnownRange> ranges;  // only for the open level

  // True once no check is left to make. A level with no route gets no other check.
  bool is_audited() const;
};

struct AuditRequest {
  std::vector<Path> levels;
  TuningSources sources;  // Its `live` values are the unsaved ones. Each level adds its own.
  std::optional<Path> open_level;  // the level that is being played
};

class AuditQueue {
 public:
  // Drops the work in progress. What has been found is kept, for as long as it still holds.
  void start(AuditRequest request);

  // Has the level loaded again after the next start().
  void forget(const Path& level) { levels_[level].stage.reset(); }

  struct Step {
    std::size_t index = 0;  // into the request's levels
    Checkup checkup;
    std::vector<Path> loaded;  // the files that the level was read from, if that was this step
  };

  // Does one short piece of work, and returns the news. Returns nothing if there is no work left.
  std::optional<Step> advance(Ticks effort);

 private:
  // The audit of one level with one tuning.
  struct Audited {
    LevelTuning tuning;
    std::shared_ptr<const AuditResult> result;
    bool has_had_quick_try = false;
  };

  struct LevelState {
    std::shared_ptr<const Stage> stage;
    Audited now;
    Audited saved;
    std::shared_ptr<const AuditHints> hints;
    std::map<const Tunable*, LevelTuning> range_tunings;  // what each range holds for
    Checkup checkup;
  };

  enum class Task {
    quick_verdict,  // a short search for a route
    verdict,        // a full one
    whole_audit,    // every check, with the tuning as it is now
    saved_audit,    // the same with the saved tuning, to compare with
    range,          // the values of one tunable over which the level stays whole
  };

  struct Job {
    std::size_t index = 0;
    Task task = Task::verdict;
    std::unique_ptr<Audit> audit;
    const Tunable* tunable = nullptr;
    std::unique_ptr<WholeRange> range;
  };

  LevelState& level_at(std::size_t index) { return levels_[request_.levels[index]]; }
  Step refresh(std::size_t index);
  std::optional<Job> next_job();
  std::optional<Job> job_for(std::size_t index, Task task);
  bool continue_audit(LevelState& level, Job& job, Ticks effort);
  static void update_checkup(LevelState& level);

  AuditRequest request_;
  std::map<Path, LevelState> levels_;
  std::size_t refreshed_ = 0;  // how many of the request's levels are loaded and have its tuning
  std::optional<Job> job_;
};
