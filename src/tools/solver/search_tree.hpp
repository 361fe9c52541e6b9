// The states that a search has reached, each one move from its parent. The tree owns one World,
// which it can put into any of those states.
#pragma once

#include <deque>

#include "game/replay/script.hpp"
#include "game/rooms/level_tuning.hpp"
#include "tools/solver/moves.hpp"

class SearchTree {
 public:
  using Index = int;

  struct Node {
    Index parent = 0;
    int depth = 0;
    HeldInput move;  // leads here from the parent
    Vec2 feet;
    Ticks airborne = 0;                         // ticks since can_take_off() was last true
    std::unique_ptr<World::Snapshot> snapshot;  // may be null
    int room = 0;
  };

  // `memory` is in bytes: half for nodes and half for snapshots. When the snapshots outgrow their
  // half, the tree keeps fewer, and visit() replays more moves instead.
  explicit SearchTree(std::size_t memory) : memory_(memory) {}

  // Clears the tree and builds a fresh World, whose starting state becomes node 0.
  void plant(std::shared_ptr<const Stage> stage, const LevelTuning& tuning,
             const NamedNumbers& saved = {});

  // The same, for a World that begins a later attempt.
  void plant(std::shared_ptr<const Stage> stage, const LevelTuning& tuning,
             const World::Start& start);

  // Puts the World into a node's state, by restoring the nearest snapshot and replaying from it.
  void visit(Index index);

  // Advances the World by one tick.
  void step(Input input);

  // Adds the World's current state, which `move` reached from `parent`, and returns its index.
  Index add(Index parent, const HeldInput& move);

  const World& world() const { return *world_; }
  const Node& operator[](Index index) const { return nodes_[index]; }
  const std::deque<Node>& nodes() const { return nodes_; }

  // Returns the inputs that lead from the start to a node.
  Script script_to(Index index) const;

  // Returns the work done so far, in simulated ticks.
  std::int64_t ticks_spent() const { return ticks_spent_; }

  // Returns whether the nodes have used up their half of the memory.
  bool full() const;

 private:
  void take_root(std::unique_ptr<World> world, const LevelTuning& tuning);
  void thin_snapshots();
  void tune_for_room();

  std::size_t memory_;
  LevelTuning tuning_;
  int tuned_room_ = 0;
  std::unique_ptr<World> world_;
  std::deque<Node> nodes_;
  std::optional<Index> current_;  // the node whose state the World is in, if any
  int snapshot_interval_ = 1;     // nodes at multiples of this depth have snapshots
  std::size_t snapshot_bytes_ = 0;
  std::int64_t ticks_spent_ = 0;
};
