#include "tools/solver/search.hpp"

#include <set>

#include "game/replay/session.hpp"

namespace {

// Box2D fills in a global table, with no lock, when any world makes its first contact. This makes
// that contact once, so that searches on several threads cannot race for it.
void prepare_for_threads() {
  static const bool done = [] {
    b2World world({});
    b2BodyDef body;
    body.type = b2_dynamicBody;
    b2CircleShape ball;
    ball.m_radius = 1;
    for (int i = 0; i < 2; ++i) world.CreateBody(&body)->CreateFixture(&ball, 1);
    world.Step(0, 0, 0);
    return true;
  }();
  static_cast<void>(done);
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is used twice, so it cannot be moved
Search::Search(std::shared_ptr<const Stage> stage, const LevelTuning& tuning, const Script& hint,
               std::size_t memory, NamedNumbers saved)
    : Search(stage, tuning, Distances(*stage), {hint, memory, std::move(saved)}) {}

Search::Search(std::shared_ptr<const Stage> stage, const LevelTuning& tuning, Distances distances,
               Setup setup)
    : stage_(std::move(stage)),
      tuning_(tuning),
      setup_(std::move(setup)),
      distances_(std::move(distances)),
      needs_phases_(needs_phases(*stage_)),
      tree_(setup_.memory),
      to_replay_(setup_.hint) {
  prepare_for_threads();
  plant();
  start_distance_ = best_distance_ = distances_.from_player(tree_.world());
}

void Search::plant() {
  if (setup_.start) {
    tree_.plant(stage_, tuning_, *setup_.start);
  } else {
    tree_.plant(stage_, tuning_, setup_.saved);
  }
}

Search::Status Search::advance(Ticks effort) {
  advance_briefly(effort);
  while (!replaying_.empty()) replay_next_move();
  return status_;
}

Search::Status Search::advance_briefly(Ticks effort) {
  const std::int64_t end = tree_.ticks_spent() + effort;
  while (status_ == Status::searching && tree_.ticks_spent() < end) {
    if (!replaying_.empty()) {
      replay_next_move();
    } else if (to_replay_) {
      const Script inputs = std::move(*to_replay_);
      to_replay_.reset();
      restart_along(inputs);
    } else if (tree_.full()) {
      status_ = Status::out_of_memory;
    } else if (!joinings_.empty()) {
      take_joining();
    } else if (const auto resolution = choose_resolution()) {
      const std::int64_t before = tree_.ticks_spent();
      expand_next(*resolution);
      frontiers_[*resolution].ticks_since_progress += tree_.ticks_spent() - before;
    } else {
      status_ = Status::out_of_states;
    }
  }
  return status_;
}

// Clears the search and begins to play the inputs in a fresh World. This is how a win is verified,
// since loose bodies can drift after a snapshot is restored. If the inputs do not win, the search
// continues from the exact states along them.
void Search::restart_along(const Script& inputs) {
  ++replays_;
  frontiers_ = {};
  met_.clear();
  meetings_ = {};
  waits_tried_.clear();
  joinings_ = {};
  joinings_tried_.clear();
  best_distance_ = FLT_MAX;
  plant();
  add_state(0, {}, false);
  for (const Script::Line& line : inputs.lines) {
    const auto* hold = std::get_if<Script::Hold>(&line);
    if (hold != nullptr && hold->ticks > 0) replaying_.push_back(*hold);
  }
}

// Has a win replayed next. It drops the guide, which would only lead back here if the replay fails.
void Search::verify_win(SearchTree::Index winner) {
  to_replay_ = tree_.script_to(winner);
  guide_.reset();
}

// Replays one move's worth of `replaying_`. A long hold is split into moves of the usual length, so
// that the search can branch off it.
void Search::replay_next_move() {
  const auto last = static_cast<SearchTree::Index>(tree_.nodes().size()) - 1;
  Script::Hold& hold = replaying_.front();
  HeldInput move{hold.input};
  while (move.ticks < std::min(hold.ticks, resolutions[0].hold) && !has_won()) {
    play_tick(last, move);
    if (tree_.world().dead() || has_hint_strayed()) {
      replaying_.clear();
      return;
    }
  }
  hold.ticks -= move.ticks;
  if (hold.ticks == 0) replaying_.pop_front();
  add_state(last, move, false);
  if (!has_won()) return;
  replaying_.clear();
  if (wants_goal_) status_ = Status::solved;
}

bool Search::has_won() const {
  const World& world = tree_.world();
  return world.finished() || (setup_.also_wins && setup_.also_wins(world));
}

Tiles Search::distance_of(const SearchTree::Node& node, const Distances& distances) const {
  return distances.from(node.feet - Vec2{0, tuning_.in_room(node.room).player_height / 2},
                        node.room);
}

void Search::head_for(const Distances& distances) {
  if (status_ == Status::solved) {
    wants_goal_ = false;
    status_ = Status::searching;
  }
  std::vector<Tiles> changes;
  best_distance_ = FLT_MAX;
  for (const SearchTree::Node& node : tree_.nodes()) {
    const Tiles distance = distance_of(node, distances);
    if (distance < best_distance_) nearest_ = static_cast<SearchTree::Index>(changes.size());
    best_distance_ = std::min(best_distance_, distance);
    changes.push_back(distance - distance_of(node, distances_));
  }
  const auto sort_again = [&](Queue& queue) {
    std::deque<Candidate> candidates;
    for (; !queue.empty(); queue.pop()) candidates.push_back(queue.top());
    for (Candidate& candidate : candidates) candidate.priority += changes[candidate.node];
    queue = Queue({}, std::move(candidates));
  };
  for (Frontier& frontier : frontiers_) {
    frontier.ticks_since_progress = 0;
    sort_again(frontier.all.toward_goal);
    for (auto& [phase, queues] : frontier.phases) sort_again(queues.toward_goal);
  }
  distances_ = distances;
}

void Search::reject(Landmark find) {
  to_replay_ = finds_.at(find);
  finds_.erase(find);
  guide_.reset();
  status_ = Status::searching;
}

Script Search::inputs_to_nearest(const Distances& distances) const {
  const auto distance = [&](const SearchTree::Node& node) { return distance_of(node, distances); };
  const auto nearest = std::ranges::min_element(tree_.nodes(), {}, distance);
  return tree_.script_to(static_cast<SearchTree::Index>(nearest - tree_.nodes().begin()));
}

float Search::share_done() const {
  return start_distance_ > 0 ? std::clamp(1 - best_distance_ / start_distance_, 0.0F, 1.0F) : 0;
}

Script Search::route() const { return with_setup(inputs(), stage_, tuning_, setup_.saved); }

Script with_setup(Script inputs, const std::shared_ptr<const Stage>& stage,
                  const LevelTuning& tuning, const NamedNumbers& saved) {
  inputs.fingerprint = stage->fingerprint;
  inputs.level = stage->name;
  inputs.start.saved = saved;
  inputs.overrides = all_values(tuning.in_room(0));
  const auto differs = [&](const Tuning& room) { return room != tuning.in_room(0); };
  if (std::ranges::none_of(tuning.rooms, differs)) return inputs;

  // The rooms' tunings differ, so the script needs `set` lines wherever it goes into another.
  Session session(stage, {}, inputs);
  session.logs = false;
  while (session.advance_script()) {
    session.step();
    const Tuning& wanted = tuning.in_room(session.world().state().visit.room);
    if (wanted != session.world().tuning()) session.retune({.live = all_values(wanted)});
  }
  return session.recording();
}

std::vector<Vec2> Search::reached(int room) const {
  std::set<Vec2> cells;
  for (const SearchTree::Node& node : tree_.nodes()) {
    if (node.room == room) cells.insert({std::floor(node.feet.x), std::floor(node.feet.y - 0.4F)});
  }
  return {cells.begin(), cells.end()};
}
