// A best-first search for inputs that win a level. It tries them on a real World. docs/solver.md
// explains the method. search.cpp runs the search and verifies a win, queues.cpp chooses what to
// try next, playing.cpp simulates it, and guide.cpp copies from a similar route.
//
// The search reads no clock, so the same level and tuning always give the same result. It only
// works inside advance(), on the thread that calls it. To cancel it, stop calling.
#pragma once

#include <deque>
#include <functional>
#include <queue>
#include <unordered_map>
#include <unordered_set>

#include "tools/solver/distances.hpp"
#include "tools/solver/guide.hpp"
#include "tools/solver/phases.hpp"
#include "tools/solver/search_tree.hpp"

// The default memory limit of one search, in bytes.
inline constexpr std::size_t search_memory = std::size_t{256} << 20;

// Adds what a list of inputs needs to play by itself from the start of a level: the fingerprint,
// the saved values, and the tuning of each room.
Script with_setup(Script inputs, const std::shared_ptr<const Stage>& stage,
                  const LevelTuning& tuning, const NamedNumbers& saved);

class Search {
 public:
  enum class Status { searching, solved, out_of_states, out_of_memory };

  // `hint` is a route to try first, such as the one that won before the tuning changed. If it no
  // longer wins, the search continues from the states along it. `memory` is a limit in bytes.
  // The run begins with the values in `saved`.
  Search(std::shared_ptr<const Stage> stage, const LevelTuning& tuning, const Script& hint = {},
         std::size_t memory = search_memory, NamedNumbers saved = {});

  // The same, with more choices. The audit uses these.
  struct Setup {
    Script hint;
    std::size_t memory = search_memory;
    NamedNumbers saved;
    std::optional<World::Start> start;            // begin at this respawn, and not at the spawn
    std::function<bool(const World&)> also_wins;  // a state that is as good as the goal
  };
  Search(std::shared_ptr<const Stage> stage, const LevelTuning& tuning, Distances distances,
         Setup setup);

  // Searches until about `effort` more ticks have been simulated, or until the search ends.
  Status advance(Ticks effort);

  // The same, but it may also stop partway through replaying a route, so a call is never slow.
  Status advance_briefly(Ticks effort);

  // Gives the search a similar route to copy from, wherever it comes near. It may be null.
  void follow(std::shared_ptr<const Guide> guide);

  // Carries on from all the states found so far, but heads for other places. Once the goal has been
  // reached, reaching it again no longer ends the search.
  void head_for(const Distances& distances);

  // The entities that have been collected, and the checkpoints that have been taken, in any state
  // so far. Each has the inputs that did it, which have not been replayed.
  const std::map<Landmark, Script>& finds() const { return finds_; }

  // Forgets a find whose inputs did not replay, and starts again from the states along them.
  void reject(Landmark find);

  // Returns the inputs that lead to the state which is nearest by `distances`.
  Script inputs_to_nearest(const Distances& distances) const;

  const IgnoredNumbers& gauges() const { return phases_.gauges(); }
  std::int64_t ticks_spent() const { return tree_.ticks_spent(); }

  Status status() const { return status_; }

  // Returns how much of the distance from the spawn to the goal has been covered, from 0 to 1.
  float share_done() const;

  // Once solved, returns a route that has won in a fresh World. Until then, returns the inputs that
  // lead to nearest().
  Script route() const;

  // The same, with nothing but the inputs.
  Script inputs() const { return tree_.script_to(nearest_); }

  // Returns the position of the player's feet in the state that is nearest to the goal.
  Vec2 nearest() const { return tree_[nearest_].feet; }
  int nearest_room() const { return tree_[nearest_].room; }

  // Returns the top left corner of each tile that the player has reached in a room.
  std::vector<Vec2> reached(int room = 0) const;

 private:
  // An entry in a queue: a node from which to try the next move, or at which to wait.
  struct Candidate {
    Tiles priority;  // the lowest goes first
    SearchTree::Index node;
    int seconds_waited = -1;  // -1 means move; 0 or more means wait for another second
    auto operator<=>(const Candidate&) const = default;
  };

  // A chance to join the guide: a node that is like the guide's state on one of its ticks.
  struct Joining {
    std::size_t tick;  // the latest goes first
    SearchTree::Index node;
    auto operator<=>(const Joining&) const = default;
  };

  struct NodeInfo {
    std::uint8_t moves_tried = 0;
    bool found_by_exploring = false;
    int visits = 0;  // how many states had been found in the node's place before it
  };

  using Queue = std::priority_queue<Candidate, std::deque<Candidate>, std::greater<>>;

  // Each state goes into both of these.
  struct Queues {
    Queue toward_goal;  // prefers states near the goal
    Queue exploring;    // prefers little-visited places, since the route may need a detour
    int turns = 0;      // used to alternate between the two
    float weight = 1;   // see Phases::weight_of()

    bool empty() const { return toward_goal.empty() && exploring.empty(); }
  };

  // The open and closed sets for one resolution.
  struct Frontier {
    Queues all;
    std::map<Bucket, Queues> phases;  // the same states again, by phase_of(); see phases.hpp
    Queues* phase_in_turn = nullptr;
    std::deque<NodeInfo> nodes;  // indexed like the tree
    std::unordered_set<Bucket> seen;
    std::unordered_map<Bucket, int> visits;  // the number of states in each place_of()
    std::int64_t ticks_since_progress = 0;
    int stalled_turns = 0;  // used to alternate between `all` and the phases
  };

  // search.cpp
  void plant();
  void restart_along(const Script& inputs);
  void verify_win(SearchTree::Index winner);
  void replay_next_move();
  bool has_won() const;
  Tiles distance_of(const SearchTree::Node& node, const Distances& distances) const;

  // queues.cpp. `last_take_off` means that this is the last tick on which the player can jump.
  std::optional<std::size_t> choose_resolution() const;
  static Queues& choose_queues(Frontier& frontier);
  void expand_next(std::size_t resolution);
  Bucket bucket_at(std::size_t resolution, bool last_take_off) const;
  bool is_new_state(bool last_take_off) const;
  SearchTree::Index add_state(SearchTree::Index parent, const HeldInput& move, bool last_take_off);
  void enqueue(SearchTree::Index node, bool last_take_off, Tiles distance, Bucket phase);
  bool is_first_meeting(Bucket phase);

  // playing.cpp
  void play_tick(SearchTree::Index from, HeldInput& move);
  void try_move(SearchTree::Index from, HeldInput move, const Resolution& resolution);
  void try_waiting(const Candidate& candidate, Queue& queue);

  // guide.cpp
  bool look_for_guide(SearchTree::Index node);
  bool has_hint_strayed() const;
  void take_joining();
  void copy_guide(std::size_t tick, SearchTree::Index node);

  std::shared_ptr<const Stage> stage_;
  LevelTuning tuning_;
  Setup setup_;
  Distances distances_;
  Phases phases_;
  bool needs_phases_;
  std::unordered_set<Bucket> met_;  // hashes of a phase and an entity that the player was near
  Queue meetings_;  // every move is tried from these first, as an entity may answer to any button
  SearchTree tree_;
  std::array<Frontier, resolutions.size()> frontiers_;
  std::unordered_set<Bucket> waits_tried_;  // hashes of a place and a second
  std::optional<Script> to_replay_;         // the hint, or a win that is still to be verified
  std::deque<Script::Hold> replaying_;      // what is left of it, while it is being replayed
  std::map<Landmark, Script> finds_;
  std::shared_ptr<const Guide> guide_;
  std::priority_queue<Joining> joinings_;
  std::map<std::size_t, int> joinings_tried_;  // by the part of the guide
  bool is_copying_ = false;                    // copy_guide() is running
  bool wants_goal_ = true;                     // false once head_for() has followed a win
  Status status_ = Status::searching;
  SearchTree::Index nearest_ = 0;
  Tiles start_distance_ = 0;
  Tiles best_distance_ = 0;
  int replays_ = 0;
  bool exploring_ = false;       // the current candidate came from an `exploring` queue
  bool anything_moves_ = false;  // some entity has moved, so waiting may help
};
