#include "tools/solver/search.hpp"

#include <set>

#include "game/replay/session.hpp"

namespace {

// The candidate with the lowest priority goes first. Its priority is the sum of these costs, plus
// its distance from the goal if it is in a `toward_goal` queue.
constexpr Tiles cost_per_visit = 0.5F;
constexpr Tiles cost_per_airborne_tick = 0.08F;
constexpr Tiles cost_per_move_tried = 0.5F;
constexpr Tiles cost_off_guide = 8;            // only in a `toward_goal` queue
constexpr Tiles cost_per_route_second = 0.5F;  // only in a `toward_goal` queue

// After this many simulated ticks with no progress, the search counts as stalled. It then starts to
// use the finer resolutions and the `exploring` queues.
constexpr Ticks stall_ticks = 3000;

constexpr std::size_t waiting_resolution = 1;  // the only one whose queues hold waits
constexpr std::uint8_t all_tried = 255;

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
      const Script inputs = *std::exchange(to_replay_, std::nullopt);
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

// If the win does not replay, the guide would only lead to the same one again.
void Search::verify_win(SearchTree::Index winner) {
  to_replay_ = tree_.script_to(winner);
  guide_.reset();
}

// A long hold is split into moves of the usual length, so that the search can branch off it.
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

// Returns the resolution whose turn it is, or nothing if every queue is empty. The coarsest runs
// alone while it makes progress. Once it stalls, the two coarsest get equal effort, and each finer
// one gets half as much as the one before.
std::optional<std::size_t> Search::choose_resolution() const {
  const auto weighted_effort = [&](std::size_t resolution) {
    const std::int64_t ticks = frontiers_[resolution].ticks_since_progress;
    return resolution == 0 ? ticks * 2 : (ticks + stall_ticks) << resolution;
  };
  std::optional<std::size_t> chosen;
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    const Frontier& frontier = frontiers_[resolution];
    if (frontier.all.empty()) continue;
    if (!chosen || weighted_effort(resolution) < weighted_effort(*chosen)) chosen = resolution;
  }
  return chosen;
}

// A search that has stalled goes round in eight spells of 16 turns. One is for all states together.
// Three go to the phase that has had the fewest turns, so that each new one is tried. Four go to
// the phase that is furthest below the share that its weight gives it.
Search::Queues& Search::choose_queues(Frontier& frontier) {
  constexpr int spell_length = 16;
  const int spell = frontier.stalled_turns / spell_length % 8;
  const bool spell_begins = frontier.stalled_turns % spell_length == 0;
  ++frontier.stalled_turns;
  if (spell == 0) return frontier.all;
  Queues*& chosen = frontier.phase_in_turn;
  if (chosen != nullptr && !chosen->empty() && !spell_begins) return *chosen;
  const auto share = [&](const Queues& queues) {
    return static_cast<float>(queues.turns + 50) / (spell <= 3 ? 1 : queues.weight);
  };
  chosen = nullptr;
  for (auto& [phase, queues] : frontier.phases) {
    if (!queues.empty() && (chosen == nullptr || share(queues) < share(*chosen))) chosen = &queues;
  }
  return chosen != nullptr ? *chosen : frontier.all;
}

// Takes the best candidate and tries just one of its moves, then queues it again for the rest. So a
// move that works is followed up before the alternatives are simulated.
void Search::expand_next(std::size_t resolution) {
  Frontier& frontier = frontiers_[resolution];
  const bool stalled = frontier.ticks_since_progress > stall_ticks;
  Queues& queues = stalled ? choose_queues(frontier) : frontier.all;
  if (stalled) ++queues.turns;
  const bool turn_to_explore = stalled && queues.turns % 2 == 0;
  exploring_ = queues.toward_goal.empty() || (turn_to_explore && !queues.exploring.empty());
  const bool tries_meeting = stalled && resolution == 0 && !meetings_.empty();
  Queue& usual = exploring_ ? queues.exploring : queues.toward_goal;
  Queue& queue = tries_meeting ? meetings_ : usual;
  const Candidate candidate = queue.top();
  queue.pop();
  if (candidate.seconds_waited >= 0) {
    try_waiting(candidate, queue);
    return;
  }
  NodeInfo& info = frontier.nodes[candidate.node];
  if (info.moves_tried == all_tried) return;
  tree_.visit(candidate.node);

  // Try the side that is nearer to the goal first. When exploring, keep going the same way.
  const World& world = tree_.world();
  const float direction = info.found_by_exploring ? world.player().facing
                                                  : distances_.from_player(world, {-1, 0}) -
                                                        distances_.from_player(world, {1, 0});
  const Action toward = direction < 0 ? Action::left : Action::right;
  const auto moves = moves_from(world, resolutions[resolution], toward);
  const std::size_t next = info.moves_tried;
  const bool has_more = next + 1 < moves.size();
  info.moves_tried = has_more ? static_cast<std::uint8_t>(next + 1) : all_tried;
  if (has_more) queue.push({candidate.priority + cost_per_move_tried, candidate.node});
  if (next >= moves.size()) return;
  HeldInput move = moves[next];
  // Vary the length after each restart, so as not to find a route that failed its replay again.
  move.ticks += (replays_ - 1) % 3;
  try_move(candidate.node, move, resolutions[resolution]);
}

// Returns whether the World's current state is new at any resolution.
bool Search::is_new_state(bool last_take_off) const {
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    const Bucket bucket = bucket_of(tree_.world(), resolutions[resolution], phases_.gauges()) +
                          (last_take_off ? 1 : 0);
    if (!frontiers_[resolution].seen.contains(bucket)) return true;
  }
  return false;
}

// Adds the World's current state to the tree and to the queues.
void Search::add_state(SearchTree::Index parent, const HeldInput& move, bool last_take_off) {
  const World& world = tree_.world();
  SearchTree::Index node = parent;
  if (move.ticks != 0) node = tree_.add(parent, move);
  const Tiles distance = distances_.from_player(world);
  if (distance < best_distance_ || (wants_goal_ && has_won())) {
    if (std::floor(distance) < std::floor(best_distance_)) {
      for (Frontier& frontier : frontiers_) frontier.ticks_since_progress = 0;
    }
    best_distance_ = distance;
    nearest_ = node;
  }

  // A new gauge changes what counts as the same state, so the search begins again on the way here.
  const bool has_new_gauge = phases_.find_gauges(world);
  if (has_new_gauge && !to_replay_) to_replay_ = tree_.script_to(node);
  const Bucket phase = needs_phases_ ? phase_of(world, phases_.gauges()) : 0;

  enqueue(node, last_take_off, distance, phase);
  if (needs_phases_ && is_first_meeting(phase)) meetings_.push({0, node});
}

// Queues the node that the World is in, at each resolution where it is new.
void Search::enqueue(SearchTree::Index node, bool last_take_off, Tiles distance, Bucket phase) {
  const World& world = tree_.world();
  const Box around = world.player().box().grown(1);
  bool worth_waiting = false;
  for (const auto& entity : world.state().entities) {
    anything_moves_ = anything_moves_ || length(entity->moved) > 1e-3F;
    worth_waiting = worth_waiting || anything_moves_ || around.overlaps(entity->box);
  }

  const SearchTree::Index parent = tree_[node].parent;
  const Bucket place = place_of(world, phases_.gauges());
  const bool is_near_guide = guide_ && look_for_guide(node);
  Tiles goal_cost = distance + cost_per_route_second * to_seconds(world.tick());
  if (guide_ && wants_goal_ && !is_near_guide) goal_cost += cost_off_guide;
  const Ticks airborne = is_near_guide ? 0 : tree_[node].airborne;
  const Tiles air_cost = cost_per_airborne_tick * static_cast<float>(airborne);
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    Frontier& frontier = frontiers_[resolution];
    const Bucket bucket =
        bucket_of(world, resolutions[resolution], phases_.gauges()) + (last_take_off ? 1 : 0);
    const bool is_new = frontier.seen.insert(bucket).second;
    frontier.nodes.resize(tree_.nodes().size());
    int visits = frontier.visits[place];
    // A jump from a new place is worth following, even through air that has often been visited.
    if (!world.player().ground) visits = std::min(visits, frontier.nodes[parent].visits + 1);
    frontier.nodes[node] = {.found_by_exploring = exploring_, .visits = visits};
    if (!is_new) continue;
    ++frontier.visits[place];
    const Tiles cost = air_cost + cost_per_visit * static_cast<float>(visits);
    const bool may_wait =
        resolution == waiting_resolution && worth_waiting && world.player().ground;
    const auto add_to = [&](Queues& queues) {
      for (int waited = -1; waited <= (may_wait ? 0 : -1); ++waited) {
        queues.toward_goal.push({cost + goal_cost, node, waited});
        queues.exploring.push({cost, node, waited});
      }
    };
    add_to(frontier.all);
    if (!needs_phases_) continue;
    Queues& own = frontier.phases[phase];
    if (own.empty()) own.weight = phases_.weight_of(world);
    add_to(own);
  }
}

// Returns true if the player is by an entity, in a way that is new in this phase.
bool Search::is_first_meeting(Bucket phase) {
  const World& world = tree_.world();
  const Player& player = world.player();
  bool found = false;
  for (const Entity* entity : world.entities_in(player.box().grown(1))) {
    if (is_simple_class(entity->class_name)) continue;
    Hash meeting;
    meeting(phase, phase >> 32, entity->id, entity->box.overlaps(player.box()),
            player.ground.has_value());
    if (met_.insert(meeting.value()).second) found = true;
  }
  return found;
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
