#include "tools/solver/search_tree.hpp"

namespace {

// Both sizes are generous estimates. A node's includes its entries in the search's sets and queues.
constexpr std::size_t bytes_for_node = 600;

std::size_t bytes_for(const World::Snapshot& snapshot) {
  return sizeof snapshot + 200 * snapshot.state.entities.size() +
         2 * sizeof(BodyState) * snapshot.bodies.size() +
         sizeof(EntityId) * snapshot.state.progress.collected.size() + 100;
}

}  // namespace

void SearchTree::plant(std::shared_ptr<const Stage> stage, const LevelTuning& tuning,
                       const NamedNumbers& saved) {
  const RunStart run{.saved = saved};
  take_root(std::make_unique<World>(std::move(stage), tuning.in_room(0), run), tuning);
}

void SearchTree::plant(std::shared_ptr<const Stage> stage, const LevelTuning& tuning,
                       const World::Start& start) {
  take_root(std::make_unique<World>(std::move(stage), start), tuning);
}

void SearchTree::take_root(std::unique_ptr<World> world, const LevelTuning& tuning) {
  tuning_ = tuning;
  world_ = std::move(world);
  tuned_room_ = world_->state().visit.room;
  nodes_.clear();
  snapshot_interval_ = 1;
  snapshot_bytes_ = 0;
  add(0, {});
}

void SearchTree::visit(Index index) {
  std::vector<Index> to_replay;
  for (Index ancestor = index; ancestor != current_; ancestor = nodes_[ancestor].parent) {
    if (nodes_[ancestor].snapshot) {
      world_->restore(*nodes_[ancestor].snapshot);
      tune_for_room();
      ticks_spent_ += 2;  // A restore costs about as much as two ticks.
      break;
    }
    to_replay.push_back(ancestor);
  }
  for (; !to_replay.empty(); to_replay.pop_back()) {
    const HeldInput& move = nodes_[to_replay.back()].move;
    for (Ticks tick = 0; tick < move.ticks; ++tick) step(move.at(tick));
  }
  current_ = index;
}

void SearchTree::step(Input input) {
  world_->step(input);
  tune_for_room();
  current_.reset();
  ++ticks_spent_;
}

void SearchTree::tune_for_room() {
  const int room = world_->state().visit.room;
  if (room != tuned_room_) world_->retune(tuning_.in_room(room));
  tuned_room_ = room;
}

SearchTree::Index SearchTree::add(Index parent, const HeldInput& move) {
  Node node{.parent = parent,
            .move = move,
            .feet = world_->player().feet,
            .room = world_->state().visit.room};
  if (!nodes_.empty()) {
    node.depth = nodes_[parent].depth + 1;
    node.airborne = can_take_off(*world_) ? 0 : nodes_[parent].airborne + move.ticks;
  }
  if (node.depth % snapshot_interval_ == 0) {
    node.snapshot = std::make_unique<World::Snapshot>(world_->snapshot());
    snapshot_bytes_ += bytes_for(*node.snapshot);
  }
  nodes_.push_back(std::move(node));
  if (snapshot_bytes_ > memory_ / 2 && snapshot_interval_ <= std::ssize(nodes_)) thin_snapshots();
  current_ = static_cast<Index>(nodes_.size()) - 1;
  return *current_;
}

void SearchTree::thin_snapshots() {
  snapshot_interval_ *= 2;
  for (Node& node : nodes_) {
    if (!node.snapshot || node.depth % snapshot_interval_ == 0) continue;
    snapshot_bytes_ -= bytes_for(*node.snapshot);
    node.snapshot.reset();
  }
}

bool SearchTree::full() const { return nodes_.size() * bytes_for_node > memory_ / 2; }

Script SearchTree::script_to(Index index) const {
  std::vector<HeldInput> moves;
  for (; index != 0; index = nodes_[index].parent) moves.push_back(nodes_[index].move);
  Script script;
  for (; !moves.empty(); moves.pop_back()) {
    for (Ticks tick = 0; tick < moves.back().ticks; ++tick) script.add_tick(moves.back().at(tick));
  }
  return script;
}
