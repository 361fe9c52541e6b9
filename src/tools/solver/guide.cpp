// The part of Search that copies a guide.
#include "tools/solver/search.hpp"

namespace {

constexpr Tiles joining_reach = 0.8F;  // how near to the guide the player must stand, to join it
constexpr Tiles furthest_astray = 2;
constexpr std::size_t guide_part_length = 12;  // in ticks
constexpr int joinings_for_each_part = 3;

// Returns the last of the guide's ticks at which its player stood most like this one, if any.
std::optional<std::size_t> most_like(const Guide& guide, const World& world) {
  const GuideTick now(world, {});
  std::optional<std::size_t> best;
  Tiles least = joining_reach;
  for (std::size_t tick = 0; tick < guide.size(); ++tick) {
    const GuideTick& then = guide[tick];
    if (std::abs(then.feet.x - now.feet.x) > least || !then.grounded || then.room != now.room)
      continue;
    const Tiles difference = length(then.feet - now.feet) + std::abs(then.speed - now.speed) / 30;
    if (difference > least) continue;
    least = difference;
    best = tick;
  }
  return best;
}

}  // namespace

void Search::follow(std::shared_ptr<const Guide> guide) {
  guide_ = std::move(guide);
  joinings_ = {};
  joinings_tried_.clear();
}

// If the player stands where the guide once did, queues a try of its inputs from there.
void Search::look_for_guide(SearchTree::Index node) {
  if (!guide_ || !tree_.world().player().ground) return;
  const std::optional<std::size_t> tick = most_like(*guide_, tree_.world());
  if (!tick) return;
  int& tried = joinings_tried_[*tick / guide_part_length];
  if (tried == joinings_for_each_part) return;
  ++tried;
  joinings_.push({*tick, node});
}

// Plays the guide's inputs as far as the next landing, which is then matched with the guide afresh.
void Search::copy_guide() {
  auto [tick, node] = joinings_.top();
  joinings_.pop();
  tree_.visit(node);
  const World& world = tree_.world();
  const Guide& guide = *guide_;
  const bool begins_with_press = tick > 0 && !guide[tick - 1].input.holds(Action::jump);
  HeldInput move{.input = guide[tick].input,
                 .lets_go_first = begins_with_press && world.state().input.holds(Action::jump) &&
                                  guide[tick].input.holds(Action::jump)};
  if (move.lets_go_first) play_tick(node, move);
  const std::size_t end = tick + 10 * ticks_per_second;
  for (bool done = false; !done;) {
    const bool was_grounded = world.player().ground.has_value();
    play_tick(node, move);
    ++tick;
    if (world.dead()) return;
    if (has_won()) {
      if (wants_goal_) to_replay_ = tree_.script_to(tree_.add(node, move));
      return;
    }
    const bool landed = world.player().ground && !was_grounded;
    done = landed || tick == std::min(end, guide.size()) ||
           length(world.player().feet - guide[tick].feet) > furthest_astray;
    if (!done && guide[tick].input == move.input && move.ticks < resolutions[0].hold) continue;
    add_state(node, move, false);
    node = static_cast<SearchTree::Index>(tree_.nodes().size()) - 1;
    if (!done) move = {guide[tick].input};
  }
}
