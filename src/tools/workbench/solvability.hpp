// Runs the solver on every level in the background, again whenever the tuning or a level changes.
// It uses a worker thread, except in a browser, where each call of ask() does a little of the work.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "engine/platform/watcher.hpp"
#include "tools/solver/search.hpp"
#include "tuning/tuning_sources.hpp"

// The solver's latest result for one level.
struct Checkup {
  enum class Verdict { searching, solved, no_route, no_goal, unreadable };

  Path file;
  Verdict verdict = Verdict::searching;
  float share_done = 0;                 // see Search::share_done()
  std::shared_ptr<const Script> route;  // the last winning route, and the next search's hint
  Vec2 nearest;                         // see Search::nearest()
  std::string problem;                  // the error, if the level is unreadable
  std::string nearest_room;             // a Stage::name, or "" for the first room
};

class Solvability {
 public:
  Solvability() = default;
  Solvability(const Solvability&) = delete;
  ~Solvability();

  // Sets the levels and the tuning to check. Call it every frame: it is cheap if nothing has
  // changed. Each level adds its own overrides to `sources`. Tunables that only change the picture
  // are left out. It also notices when a level's files have been saved.
  void ask(const std::vector<Path>& levels, const TuningSources& sources);

  // Stops searching until the next ask().
  void rest();

  // Returns the results so far, in the order of the levels given to ask().
  std::vector<Checkup> checkups() const;

 private:
  // What the worker keeps about a level between requests.
  struct LevelCache {
    std::shared_ptr<const Stage> stage;
    std::optional<LevelTuning> tuning;
    std::size_t passes_done = 0;  // the searches finished with this tuning
    Checkup checkup;
  };

  // A level's files, and the versions of them that the worker has loaded.
  struct Watched {
    std::vector<Path> files;
    Watcher watcher;
  };

  // The worker's progress on one request. Each level gets one turn in each pass.
  struct Round {
    int request = 0;
    TuningSources sources;
    std::vector<Checkup> levels;
    std::size_t turn = 0;
    std::unique_ptr<Search> search;
    Ticks spent = 0;
  };

  void set_request(const std::vector<Path>& levels, TuningSources sources);
  void watch_next_level();
  void work();
  void work_between_frames();
  void begin_round();
  bool advance();
  void refresh(LevelCache& cached, const TuningSources& sources);
  void continue_search(LevelCache& cached);
  bool publish(std::size_t index, const Checkup& checkup, int request);

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Checkup> checkups_;
  TuningSources sources_;
  std::map<Path, Watched> watched_;
  std::size_t next_watched_ = 0;
  std::set<Path> saved_levels_;  // those that the worker must load again
  int request_ = 0;              // goes up whenever the levels or the tuning change
  bool resting_ = true;
  bool quitting_ = false;
  std::map<Path, LevelCache> cache_;  // only the worker uses this and `round_`
  Round round_;
  std::thread worker_;
};
