// The part of Audit that looks for the coins and the checkpoints. It carries on with the search
// that looked for the goal, so each detour begins from all the states found so far.
#include "tools/audit/audit.hpp"

namespace {

constexpr std::int64_t first_turn = 10'000;  // ticks for one target, before another has a turn
constexpr std::int64_t shortest_turn = 500;  // Changing the target takes about as long as this.
constexpr std::ptrdiff_t detour_length = 8 * ticks_per_second;
constexpr std::size_t most_best_attempts = 20;

bool has_found(const World& world, Landmark find) {
  const Progress& progress = world.progress();
  return world.state().visit.room == find.room &&
         (progress.checkpoint == find.id || std::ranges::count(progress.collected, find.id) > 0);
}

// Returns the level's coins, apart from any that the saved values say are gone for good.
std::vector<Landmark> coins_to_find(const AuditSubject& subject) {
  std::vector<Landmark> coins = landmarks_of(*subject.stage, "coin");
  std::erase_if(coins, [&](Landmark coin) {
    const Stage& room = subject.stage->room(coin.room);
    const Object* object = room.object_of(coin.id);
    return object != nullptr && subject.saved.contains(room.collected_name(*object));
  });
  return coins;
}

// Returns the target that the search has come nearest to.
Landmark nearest_target(const Stage& level, const std::vector<Landmark>& targets,
                        const Search& search) {
  return std::ranges::min(targets, {}, [&](Landmark target) {
    const Box& box = level.room(target.room).entities.find(target.id)->box;
    return std::pair(target.room != search.nearest_room(), length(box.center() - search.nearest()));
  });
}

}  // namespace

// Heads for the nearest target. One that is not found in its turn waits until the others have had
// theirs, and then the turns double. It gives up once it has found nothing for a long time.
Sliced<> Audit::explore(Search& search) {
  const Stage& level = *subject_.stage;
  std::vector<Landmark> open = coins_to_find(subject_);
  std::ranges::copy(landmarks_of(level, "checkpoint"), std::back_inserter(open));
  co_await confirm_finds(search, open);
  Distances distances(level, open);
  std::set<Landmark> waiting;
  std::int64_t turn = first_turn;
  std::int64_t last_find = effort_.spent;
  while (!open.empty() && effort_.spent - last_find < limits_.for_others && !effort_.stopped) {
    std::vector<Landmark> targets = open;
    std::erase_if(targets, [&](Landmark target) { return waiting.contains(target); });
    if (targets.empty()) {
      waiting.clear();
      turn *= 2;
      continue;
    }
    distances.aim_at(level, targets);
    effort_.spent += shortest_turn;
    co_await effort_.pause();
    search.head_for(distances);
    const Landmark target = nearest_target(level, targets, search);
    const auto detour = old_hints_->detours.find(target);
    const bool has_hint = detour != old_hints_->detours.end() && turn == first_turn;
    search.follow(has_hint ? detour->second : nullptr);

    const std::size_t open_before = open.size();
    const std::int64_t end = std::min(effort_.spent + turn, last_find + limits_.for_others);
    do {
      co_await search_for(search, shortest_turn);
      co_await confirm_finds(search, open);
    } while (open.size() == open_before && effort_.spent < end && !effort_.stopped &&
             search.status() == Search::Status::searching);
    if (open.size() < open_before) {
      last_find = effort_.spent;
    } else {
      waiting.insert(target);
    }
    if (search.status() == Search::Status::solved) {
      accept_route(search);  // A detour has led to the goal after all.
      co_await record_guide();
    } else if (search.status() != Search::Status::searching) {
      break;
    }
  }
}

// Replays the search's new finds from the start of the level, and takes them out of `open`. The
// longest goes first, because it often passes several of the others.
Sliced<> Audit::confirm_finds(Search& search, std::vector<Landmark>& open) {
  std::vector<Landmark> found = open;
  std::erase_if(found, [&](Landmark one) { return !search.finds().contains(one); });
  std::ranges::stable_sort(found, std::greater(),
                           [&](Landmark one) { return search.finds().at(one).length(); });
  for (const Landmark find : found) {
    if (reached_.contains(find)) continue;
    Runner runner(subject_, effort_);
    Guide guide;
    Script so_far;
    for (const Script::Line& line : search.finds().at(find).lines) {
      const Script::Hold hold = std::get<Script::Hold>(line);
      for (Ticks tick = 0; tick < hold.ticks && !runner.world().dead(); ++tick) {
        guide.emplace_back(runner.world(), hold.input);
        so_far.add_tick(hold.input);
        runner.step(hold.input);
        if (runner.world().events().empty()) continue;
        for (const Landmark other : found) {
          if (has_found(runner.world(), other)) reached_.try_emplace(other, so_far);
        }
      }
      co_await effort_.pause();
    }
    if (!has_found(runner.world(), find) && !reached_.contains(find)) {
      search.reject(find);
      continue;
    }
    reached_.try_emplace(find, so_far);
    const auto from = guide.end() - std::min(std::ssize(guide), detour_length);
    hints_.detours[find] = std::make_shared<Guide>(from, guide.end());
  }
  std::erase_if(open, [&](Landmark one) { return reached_.contains(one); });
}

Sliced<> Audit::report_coins(const Search& search) {
  const std::vector<Landmark> coins = coins_to_find(subject_);
  std::vector<Failure> unreached;
  for (const Landmark coin : coins) {
    if (reached_.contains(coin)) continue;
    Finding attempt;
    if (unreached.size() < most_best_attempts) {
      const Distances distances(*subject_.stage, std::vector{coin});
      effort_.spent += shortest_turn;
      const Script inputs = search.inputs_to_nearest(distances);
      attempt = co_await best_attempt(inputs, distances);
    }
    Failure failure = failure_at(coin, std::move(attempt), search);
    if (unreached.size() >= most_best_attempts) {
      // A field of coins that is out of reach shares a few attempts, since each takes a while.
      const Failure& nearest = *std::ranges::min_element(
          std::span(unreached).first(most_best_attempts), {}, [&](const Failure& other) {
            return std::pair(other.room != coin.room, length(other.place - failure.place));
          });
      failure.script = nearest.script;
      failure.pause_at = nearest.pause_at;
    }
    unreached.push_back(std::move(failure));
  }
  result_.coins = static_cast<int>(coins.size());
  result_.unreached = std::move(unreached);
}
