// The part of Search that copies a guide.
#include "tools/solver/search.hpp"

namespace {

constexpr Tiles joining_reach = 0.8F;  // how like the guide the player must be, to join it
constexpr Tiles furthest_astray = 2;   // Further from the guide than this, the player has left it.

// The guide is cut into parts, and each is joined only so often, in case it no longer works.
constexpr std::size_t guide_part_length = 12;  // in ticks
constexpr int joinings_for_each_part = 12;
constexpr std::size_t left_behind = 90;  // Ticks this far before the latest joining are not joined.

struct GuideMatch {
  bool is_near = false;
  std::optional<std::size_t> tick;  // the one that is most like the player, if any is like enough
};

GuideMatch match_with(const Guide& guide, const World& world) {
  const GuideTick now(world, {});
  GuideMatch match;
  Tiles least = joining_reach;
  for (std::size_t tick = 0; tick < guide.size(); ++tick) {
    const GuideTick& then = guide[tick];
    if (std::abs(then.feet.x - now.feet.x) > furthest_astray || then.room != now.room) continue;
    const Tiles apart = length(then.feet - now.feet);
    if (apart < furthest_astray) match.is_near = true;
    const Tiles difference =
        apart + length(then.velocity - now.velocity) / (now.grounded ? 30 : 10);
    // Where the guide stood and waited, as for a platform, the tick that matches the clock is best.
    const Ticks out_of_step = std::min(std::abs(static_cast<Ticks>(tick) - world.tick()), 500);
    const Tiles unlikeness = difference + 2e-4F * static_cast<float>(out_of_step);
    if (unlikeness > least || then.grounded != now.grounded) continue;
    least = unlikeness;
    match.tick = tick;
  }
  return match;
}

}  // namespace

void Search::follow(std::shared_ptr<const Guide> guide) {
  guide_ = std::move(guide);
  joinings_ = {};
  joinings_tried_.clear();
}

// If the player is as the guide once was, this queues a try of its inputs from there. Returns
// whether they are anywhere near it.
bool Search::look_for_guide(SearchTree::Index node) {
  const auto [is_near, tick] = match_with(*guide_, tree_.world());
  if (!tick || (is_copying_ && !tree_.world().player().ground)) return is_near;
  if (joinings_tried_[*tick / guide_part_length] < joinings_for_each_part)
    joinings_.push({*tick, node});
  return is_near;
}

// True if the hint is being replayed, and has left the guide. The rest of it would only wander.
bool Search::has_hint_strayed() const {
  const World& world = tree_.world();
  if (!guide_ || replays_ > 1 || world.tick() >= std::ssize(*guide_)) return false;
  return length(world.player().feet - (*guide_)[world.tick()].feet) > 2 * furthest_astray;
}

// Copies the guide from the furthest point at which it can be joined, if that is still worth a try.
void Search::take_joining() {
  const Joining joining = joinings_.top();
  joinings_.pop();
  const std::size_t part = joining.tick / guide_part_length;
  const auto latest = std::find_if(joinings_tried_.rbegin(), joinings_tried_.rend(),
                                   [](const auto& tried) { return tried.second > 0; });
  const bool is_behind = latest != joinings_tried_.rend() &&
                         joining.tick + left_behind < latest->first * guide_part_length;
  if (is_behind || joinings_tried_[part] == joinings_for_each_part) return;
  ++joinings_tried_[part];
  is_copying_ = true;
  copy_guide(joining.tick, joining.node);
  is_copying_ = false;
}

// Plays the guide's inputs as far as the next landing, which is then matched with the guide afresh.
void Search::copy_guide(std::size_t tick, SearchTree::Index node) {
  tree_.visit(node);
  const World& world = tree_.world();
  const Guide& guide = *guide_;
  const bool begins_with_press = tick > 0 && !guide[tick - 1].input.holds(Action::jump);
  HeldInput move{.input = guide[tick].input,
                 .lets_go_first = begins_with_press && world.state().input.holds(Action::jump) &&
                                  guide[tick].input.holds(Action::jump)};
  if (move.lets_go_first) play_tick(node, move);
  const std::size_t end = tick + 3 * ticks_per_second;
  for (bool done = false; !done;) {
    const bool was_grounded = world.player().ground.has_value();
    play_tick(node, move);
    ++tick;
    if (world.dead()) return;
    if (has_won()) {
      if (wants_goal_) verify_win(tree_.add(node, move));
      return;
    }
    const bool landed = world.player().ground && !was_grounded;
    done = landed || tick == std::min(end, guide.size()) ||
           length(world.player().feet - guide[tick].feet) > furthest_astray;
    if (!done && guide[tick].input == move.input && move.ticks < resolutions[0].hold) continue;
    node = add_state(node, move, false);
    if (!done) move = {guide[tick].input};
  }
}
