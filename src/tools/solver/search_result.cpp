#include "tools/solver/search_result.hpp"

std::string_view SearchResult::what_ran_out() const {
  if (status == Search::Status::searching) return "budget";
  if (status == Search::Status::out_of_memory) return "memory";
  return "search";
}

SearchResult search_within(double cpu_seconds, std::shared_ptr<const Stage> stage,
                           const LevelTuning& tuning, const Script& hint,
                           const std::function<void(float)>& on_progress,
                           const NamedNumbers& saved) {
  constexpr Ticks slice = 200;
  const double start = thread_cpu_seconds();
  const int room_count = stage->room_count();
  Search search(std::move(stage), tuning, hint, search_memory, saved);
  while (true) {
    search.advance(slice);
    if (search.status() != Search::Status::searching) break;
    if (thread_cpu_seconds() - start >= cpu_seconds) break;
    if (on_progress) on_progress(search.share_done());
  }
  SearchResult result{search.status(), search.route(), search.nearest(), search.reached()};
  result.nearest_room = search.nearest_room();
  for (int room = 1; room < room_count; ++room)
    result.reached_in_other_rooms[room] = search.reached(room);
  result.cpu_seconds = thread_cpu_seconds() - start;
  return result;
}
