// The part of Search that keeps new states in its queues, and chooses which to try next.
#include "tools/solver/search.hpp"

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

}  // namespace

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

// Returns the bucket of the World's current state. The last tick on which the player can jump has a
// bucket of its own, so that a similar state a tick earlier does not hide it.
Bucket Search::bucket_at(std::size_t resolution, bool last_take_off) const {
  return bucket_of(tree_.world(), resolutions[resolution], phases_.gauges()) +
         (last_take_off ? 1 : 0);
}

// Returns whether the World's current state is new at any resolution.
bool Search::is_new_state(bool last_take_off) const {
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    if (!frontiers_[resolution].seen.contains(bucket_at(resolution, last_take_off))) return true;
  }
  return false;
}

// Adds the World's current state to the tree and to the queues, and returns its node.
SearchTree::Index Search::add_state(SearchTree::Index parent, const HeldInput& move,
                                    bool last_take_off) {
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
  return node;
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
    const bool is_new = frontier.seen.insert(bucket_at(resolution, last_take_off)).second;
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
      queues.toward_goal.push({cost + goal_cost, node});
      queues.exploring.push({cost, node});
      if (!may_wait) return;
      queues.toward_goal.push({.priority = cost + goal_cost, .node = node, .seconds_waited = 0});
      queues.exploring.push({.priority = cost, .node = node, .seconds_waited = 0});
    };
    add_to(frontier.all);
    if (!needs_phases_) continue;
    Queues& own = frontier.phases[phase];
    if (own.empty()) own.weight = phases_.weight_of(world);
    add_to(own);
  }
}

// Notes each entity that the player is beside and that may answer to a button. Returns true if they
// have not met one of them in this phase, or not in this way.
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
