// The part of Search that simulates: it plays one move, or waits for one second.
#include "tools/solver/search.hpp"

namespace {

constexpr Ticks longest_hold = 2 * ticks_per_second;
constexpr int longest_wait = 120;  // seconds

// What each second of waiting adds to a candidate's priority, in each of the two queues.
constexpr Tiles wait_cost_toward_goal = 1;
constexpr Tiles wait_cost_exploring = 0.02F;

// A move ends early when one of these changes, because that is when a player would act.
struct Stance {
  bool footing;
  bool dashing;
  bool rising;
};

Stance stance_of(const World& world) {
  const Player& player = world.player();
  return {player.jump.has_footing(), player.dash.active(), player.jump.rising()};
}

}  // namespace

// Plays one more tick of a move that began at the node `from`, and notes what that finds.
void Search::play_tick(SearchTree::Index from, HeldInput& move) {
  const World& world = tree_.world();
  const std::size_t collected_before = world.progress().collected.size();
  const EntityId checkpoint_before = world.progress().checkpoint;
  const bool changes_room = world.leaving_room();
  tree_.step(move.at(move.ticks));
  ++move.ticks;
  if (changes_room) return;

  const auto note = [&](EntityId id) {
    const auto [find, is_new] = finds_.try_emplace({world.state().visit.room, id});
    if (!is_new) return;
    find->second = tree_.script_to(from);
    for (Ticks tick = 0; tick < move.ticks; ++tick) find->second.add_tick(move.at(tick));
  };
  const Progress& progress = world.progress();
  for (std::size_t i = collected_before; i < progress.collected.size(); ++i)
    note(progress.collected[i]);
  if (progress.checkpoint != checkpoint_before) note(progress.checkpoint);
}

// Holds the move's input, starting at the node `from`, and adds the resulting state if it is new.
// `move.ticks` is the usual length. The move may end sooner or later than that.
void Search::try_move(SearchTree::Index from, HeldInput move, const Resolution& resolution) {
  const World& world = tree_.world();
  const Bucket start = bucket_of(world, resolution, phases_.gauges());
  const Ticks usual_length = move.ticks;
  move.ticks = 0;
  for (bool done = false; !done;) {
    const Stance before = stance_of(world);
    const bool could_take_off = can_take_off(world);
    const Vec2 feet = world.player().feet;
    play_tick(from, move);
    if (world.dead()) return;
    if (has_won()) {
      if (wants_goal_) verify_win(tree_.add(from, move));
      return;
    }
    const Stance now = stance_of(world);

    // The longest jumps start on the last tick that allows a jump. We only know which tick that was
    // once it has passed, so play the move again and stop one tick sooner.
    if (could_take_off && !can_take_off(world) && !now.rising && !now.dashing && move.ticks > 1) {
      --move.ticks;
      tree_.visit(from);
      for (Ticks tick = 0; tick < move.ticks; ++tick) tree_.step(move.at(tick));
      if (!world.dead() && is_new_state(true)) add_state(from, move, true);
      return;
    }
    const bool landed = now.footing && !before.footing;
    const bool dash_ended = before.dashing && !now.dashing;
    const bool at_apex = before.rising && !now.rising && move.input.holds(Action::jump);
    done = move.ticks > 1 && (landed || dash_ended || at_apex || move.ticks % usual_length == 0);
    // Extend a slow move, such as pushing a crate, until it leaves the bucket that it started in.
    const bool moving = length(world.player().feet - feet) > 1e-4F;
    if (done && moving && move.ticks < longest_hold &&
        bucket_of(world, resolution, phases_.gauges()) == start) {
      done = false;
    }
  }
  if (is_new_state(false)) add_state(from, move, false);
}

// Stands still for one second, and adds the new states that arise, as when a platform comes near.
// Then it queues another second of waiting.
void Search::try_waiting(const Candidate& candidate, Queue& queue) {
  tree_.visit(candidate.node);
  if (candidate.seconds_waited > longest_wait) return;
  const World& world = tree_.world();
  const Bucket place = place_of(world, phases_.gauges());
  Hash place_and_time;
  place_and_time(place, place >> 32, world.tick() / ticks_per_second, exploring_,
                 world.player().velocity == Vec2{});
  if (waits_tried_.contains(place_and_time.value())) return;
  waits_tried_.insert(place_and_time.value());

  HeldInput move;
  SearchTree::Index last = candidate.node;
  for (Ticks tick = 1; tick <= ticks_per_second; ++tick) {
    play_tick(last, move);
    if (world.dead() || (!wants_goal_ && has_won())) {
      waits_tried_.erase(place_and_time.value());  // Another spot in this place may be safe.
      return;
    }
    const bool done = tick == ticks_per_second || has_won();
    if (!done && (tick % 12 != 0 || !is_new_state(false))) continue;
    last = add_state(last, move, false);
    move = {};
    if (has_won()) {
      verify_win(last);
      return;
    }
  }
  const Tiles cost = exploring_ ? wait_cost_exploring : wait_cost_toward_goal;
  queue.push({candidate.priority + cost, last, candidate.seconds_waited + 1});
}
