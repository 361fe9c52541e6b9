// What the commands `solve` and `audit` share: reading their levels, and working on all cores.
#pragma once

#include <atomic>
#include <deque>
#include <future>

#include "commands/commands.hpp"
#include "game/rooms/level_tuning.hpp"

// One level from the command line.
struct LevelJob {
  std::string file;
  std::shared_ptr<const Stage> stage;  // null if the level could not be read
  LevelTuning tuning;
  NamedNumbers saved;
  std::optional<Path> out;
  std::optional<Path> picture;
  std::atomic<float> share_done = 0;  // shown on a terminal while the job runs
  std::promise<void> done;

  bool has_goal() const { return stage->count_in_all_rooms("goal") > 0; }
};

// Returns --budget in seconds, or throws an Error.
double read_budget(const Arguments& arguments);

// Loads the levels and prints their warnings. One that cannot be read is reported, and the others
// still run. Throws an Error if an output cannot or must not be written.
std::deque<LevelJob> read_jobs(const Arguments& arguments);

// Calls `work` on other threads with the index of each job that has a stage. Calls `report` on this
// thread for every job, in order, and returns the highest exit status that it gave.
int run_jobs(std::deque<LevelJob>& jobs, const std::function<void(std::size_t)>& work,
             const std::function<int(std::size_t)>& report);
