// Audits every level in the background, again whenever the tuning or a level changes. It uses a
// worker thread, except in a browser, where each call of ask() does a little of the work.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/platform/watcher.hpp"
#include "tools/workbench/audit_queue.hpp"

class Solvability {
 public:
  Solvability() = default;
  Solvability(const Solvability&) = delete;
  ~Solvability();

  // Sets the levels and the tuning to check, and the level that goes first. Call it every frame: it
  // is cheap if nothing has changed, and it notices when a level's files have been saved. Tunables
  // that only change the picture are left out.
  void ask(const std::vector<Path>& levels, const TuningSources& sources,
           const std::optional<Path>& open_level = std::nullopt);

  // Stops searching until the next ask().
  void rest();

  // Returns the results so far, in the order of the levels given to ask().
  std::vector<Checkup> checkups() const;

 private:
  // A level's files, and the versions of them that the worker has loaded.
  struct Watched {
    std::vector<Path> files;
    Watcher watcher;
  };

  void set_request(const std::vector<Path>& levels, TuningSources sources,
                   const std::optional<Path>& open_level);
  void watch_next_level();
  void work();
  void work_between_frames();
  void take_request();
  bool advance();

  mutable std::mutex mutex_;  // guards all but the last three
  std::condition_variable wake_;
  AuditRequest request_;
  int request_number_ = 0;  // goes up whenever the request changes, or a level is saved
  std::vector<Checkup> checkups_;
  std::map<Path, Watched> watched_;
  std::size_t next_watched_ = 0;
  std::set<Path> saved_levels_;  // those that the worker must load again
  bool resting_ = true;
  bool quitting_ = false;

  AuditQueue queue_;
  int number_in_work_ = 0;  // the `request_number_` that the queue is working on
  std::thread worker_;
};
