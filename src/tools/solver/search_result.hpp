// Runs a search within a budget of CPU time, and keeps its result without the large search tree.
#pragma once

#include <functional>

#include "tools/solver/search.hpp"

struct SearchResult {
  Search::Status status = Search::Status::searching;  // `searching` if the budget ran out
  Script route;                                       // to the goal, or else to `nearest`
  Vec2 nearest;                                       // see Search::nearest()
  std::vector<Vec2> reached;                          // see Search::reached()
  double cpu_seconds = 0;
  int nearest_room = 0;
  std::map<int, std::vector<Vec2>> reached_in_other_rooms;

  bool solved() const { return status == Search::Status::solved; }

  // Returns why no route was found: "budget", "memory", or "search" if every state was tried.
  std::string_view what_ran_out() const;
};

// Searches until the search ends or this thread has used `cpu_seconds`. It calls `on_progress` now
// and then with Search::share_done().
SearchResult search_within(double cpu_seconds, std::shared_ptr<const Stage> stage,
                           const LevelTuning& tuning, const Script& hint = {},
                           const std::function<void(float)>& on_progress = {},
                           const NamedNumbers& saved = {});

// Saves a PNG of the whole level with the area that was reached, the route, and where it got stuck.
// The rooms of a level are drawn one under another.
void save_route_picture(const std::shared_ptr<const Stage>& stage, const SearchResult& result,
                        const Path& assets, const Path& file);

// Returns the processor time that the calling thread has used, in seconds.
double thread_cpu_seconds();
