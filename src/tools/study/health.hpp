// Keeps an answer to "can it be beaten?" for every level, on a thread of its own.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tools/solver/search.hpp"
#include "tuning/tuning_sources.hpp"

struct Checkup {
  enum class Verdict { searching, solved, no_route, no_goal, unreadable };

  Path file;
  Verdict verdict = Verdict::searching;
  float share_done = 0;
  std::shared_ptr<const Script> route;  // the last that won; a search begins from it
  Vec2 nearest;
  std::string problem;
};

class Health {
 public:
  Health() = default;
  Health(const Health&) = delete;
  ~Health();

  // Cheap if nothing has changed. Each level adds its own overrides to `sources`.
  void ask(const std::vector<Path>& levels, const TuningSources& sources);
  void rest();  // until the next ask()

  std::vector<Checkup> checkups() const;

 private:
  struct Known;

  void work();
  static void refresh(Known& known, TuningSources sources);
  bool search(Known& known, std::size_t index, int question);
  bool publish(std::size_t index, const Checkup& checkup, int question);

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Checkup> checkups_;
  TuningSources sources_;
  int question_ = 0;  // counts up at each change
  bool resting_ = true;
  bool quitting_ = false;
  std::thread worker_;
};
