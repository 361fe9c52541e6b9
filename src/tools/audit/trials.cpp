#include "tools/audit/trials.hpp"

namespace {

constexpr Ticks longest_trial = 4 * ticks_per_second;  // after its last input or kick

// Each press of jump makes a trial longer, so this ends one that keeps pressing and never arrives.
constexpr Ticks longest_climb = 20 * ticks_per_second;

constexpr std::size_t most_run_up_snapshots = 40;

// Turns a Flight into inputs, by reacting to the world as a player would.
class Pilot {
 public:
  Pilot(const Flight& flight, const Footholds& footholds)
      : flight_(flight), footholds_(footholds) {}

  Input next(const World& world, Ticks tick) {
    const Vec2 feet = world.player().feet;
    const bool has_target =
        flight_.target && footholds_[*flight_.target].room == world.state().visit.room;
    const Box target = has_target ? footholds_.extent_now(*flight_.target, world) : Box{};
    Input input = flight_.inputs[std::min<std::size_t>(tick, flight_.inputs.size() - 1)];
    const bool climbs =
        flight_.kicks != Flight::Kicks::none && (!has_target || feet.y > target.max.y);
    if (climbs && tick > flight_.steers_from) return climb(world, input);
    if (!has_target || tick < flight_.steers_from || climbs) return input;

    const auto ahead = std::ranges::upper_bound(flight_.descent, feet.y + 2, {}, &Vec2::y);
    const Box aim = ahead != flight_.descent.end() ? Box{*ahead, *ahead} : target;
    return steered(world, input, steering_for(world, aim));
  }

 private:
  static Input steered(const World& world, Input input, float side) {
    input = without(without(input, Action::left), Action::right);
    input.bits |= running(world, side).bits;
    return input;
  }

  // Presses jump again whenever the player has stopped rising and can, while that gains height.
  Input climb(const World& world, Input input) {
    const Player& player = world.player();
    const JumpSource& footing = player.jump.last_footing();
    const bool is_at_wall = player.jump.has_footing() && footing.kind == JumpSource::Kind::wall;
    const bool kicks = is_at_wall && player.velocity.y > -4 && player.feet.y < last_kick_ - 0.6F;
    const bool jumps = flight_.kicks == Flight::Kicks::with_air_jumps && !is_at_wall &&
                       !is_held(world) && player.velocity.y > 1 &&
                       player.jump.air_jumps_left(world.controller().jump_rules()) > 0;
    if ((kicks || jumps) && world.state().input.holds(Action::jump)) {
      input = without(input, Action::jump);
    } else if (kicks) {
      side_ =
          sign(flight_.kicks == Flight::Kicks::up_one_wall ? -footing.normal.x : footing.normal.x);
      last_kick_ = player.feet.y;
    }
    return side_ != 0 ? steered(world, input, side_) : input;
  }

  const Flight& flight_;
  const Footholds& footholds_;
  float side_ = 0;  // the way to steer since the last kick
  Tiles last_kick_ = FLT_MAX;
};

}  // namespace

Input Approach::at(Ticks tick) const {
  return inputs.empty() ? Input{} : inputs[std::min<std::size_t>(tick, inputs.size() - 1)];
}

void Approach::play(Runner& runner) const {
  runner.restore(from->state);
  for (const Input input : inputs) runner.step(input);
}

Inputs Approach::before(Ticks tick, bool has_press) const {
  Inputs played;
  for (Ticks earlier = 0; earlier < tick; ++earlier) played.push_back(at(earlier));
  if (has_press && tick > 0) played.back() = without(played.back(), Action::jump);
  return played;
}

RunUp::RunUp(Runner& runner, const Footholds& footholds, Approach approach, TrialRules rules)
    : runner_(runner), footholds_(footholds), approach_(std::move(approach)), rules_(rules) {}

// Puts the runner at a tick of the approach. Returns false if the player dies or wins on the way.
bool RunUp::go_to(Ticks tick) {
  if (snapshots_.size() > most_run_up_snapshots) {
    std::erase_if(snapshots_, [&](const auto& one) { return std::abs(one.first - tick) > 32; });
  }
  const auto after = snapshots_.upper_bound(tick);
  const bool has_snapshot = after != snapshots_.begin();
  Ticks now = has_snapshot ? std::prev(after)->first : 0;
  runner_.restore(has_snapshot ? std::prev(after)->second : approach_.from->state);
  const World& world = runner_.world();
  while (now < tick && !world.dead() && !world.finished()) {
    runner_.step(approach_.at(now));
    ++now;
    // Snapshots are closer together near the tick, since the next press to try will be near it too.
    const Ticks spacing = tick - now < 8 ? 4 : (tick - now < 64 ? 16 : 128);
    if (now % spacing == 0) snapshots_.emplace(now, runner_.snapshot());
  }
  return !world.dead() && !world.finished();
}

Trial RunUp::fly(Ticks start, const Flight& flight, bool has_press) {
  Trial trial;
  const bool lets_go = has_press && start > 0 && approach_.at(start - 1).holds(Action::jump);
  if (start < approach_.earliest || !go_to(lets_go ? start - 1 : start)) return trial;
  if (lets_go) runner_.step(without(approach_.at(start - 1), Action::jump));
  play(flight, trial);
  return trial;
}

void RunUp::play(const Flight& flight, Trial& trial) {
  const World& world = runner_.world();
  Pilot pilot(flight, footholds_);
  const auto length_given = static_cast<Ticks>(flight.inputs.size());
  Ticks press = 0;
  Ticks on_ground = 0;
  Ticks stopped = 0;
  Ticks sliding = 0;
  // A press that leaves the player held on the next tick, such as a stroke in water, is no jump. So
  // a take-off waits here for that tick before it is recorded.
  std::optional<TakeOff> pending;
  for (Ticks tick = 0; tick < std::max(length_given, press) + longest_trial; ++tick) {
    if (tick > length_given + longest_climb) break;
    const Input input = pilot.next(world, tick);
    if (input.holds(Action::jump) && !world.state().input.holds(Action::jump)) press = tick;
    const Vec2 before = world.player().feet;
    runner_.step(input);
    trial.inputs.push_back(input);
    trial.path.push_back(world.player().feet);
    trial.dashes += static_cast<int>(std::ranges::count(world.events(), "dash", &Event::type));
    if (pending && !is_held(world)) trial.take_offs.push_back(*pending);
    pending = take_off_on_last_tick(world, press);
    const std::size_t jumps = trial.take_offs.size() + (pending ? 1 : 0);
    if (jumps > rules_.most_jumps || has_ended(trial, jumps)) break;

    // Once the inputs have run out, give up on a player who is getting nowhere.
    if (tick < length_given) continue;
    if (world.player().ground) ++on_ground;
    stopped = length(world.player().feet - before) < 1e-3F ? stopped + 1 : 0;
    const bool has_missed = world.player().sliding && world.player().feet.y > rules_.target_y;
    sliding = has_missed ? sliding + 1 : 0;
    if (on_ground > ticks_per_second * 2 / 3 || stopped > 6 || sliding > 4) break;
  }
  if (pending) trial.take_offs.push_back(*pending);
}

// Returns true if the trial has got across or has failed, and notes where the player has landed.
bool RunUp::has_ended(Trial& trial, std::size_t jumps) const {
  const World& world = runner_.world();
  if (world.dead()) return true;
  if (world.finished()) {
    trial.reached = Footholds::goal;
    return true;
  }
  const bool is_in_same_room = runner_.room() == footholds_[rules_.from].room;
  if (is_in_same_room && world.player().feet.y > rules_.lowest) return true;
  if (!is_supported(world)) return false;

  const std::optional<FootholdId> under = footholds_.under(world);
  if (under == rules_.from) {
    // A hop over an enemy may come down on the same foothold, and run on from there.
    const bool runs_on =
        footholds_[*under].has_enemy && jumps == 1 && world.player().velocity.x != 0;
    return jumps > 0 && world.player().ground && !runs_on;
  }
  const std::optional<float> cost = under ? footholds_[*under].cost : std::nullopt;
  if (cost && *cost <= rules_.most_cost) {
    trial.reached = under;
    return true;
  }
  if (!cost && !trial.new_ground_at) {
    trial.new_ground_at = static_cast<Ticks>(trial.inputs.size());
    trial.new_ground = world.player().feet;
  }
  return false;
}

std::optional<TakeOff> take_off_on_last_tick(const World& world, Ticks press) {
  const Event* event = pressed_jump(world);
  if (event == nullptr) return std::nullopt;
  return TakeOff{press, world.state().visit.room, event->place,
                 std::get<Jump>(event->detail).source.kind, sign(world.player().velocity.x)};
}

std::vector<Vec2> long_descent_of(const std::vector<Vec2>& path) {
  constexpr Tiles long_descent = 5;
  if (path.empty()) return {};
  auto top = path.end() - 1;
  while (top != path.begin() && (top - 1)->y < top->y) --top;
  if (path.back().y - top->y < long_descent) return {};
  return {top, path.end()};
}

float steering_for(const World& world, const Box& extent) {
  const Player& player = world.player();
  const Tuning& tuning = world.tuning();
  const float in_air = tuning.run_air_control * std::max(tuning.run_air_braking_scale, 0.25F);
  const float control = player.ground ? player.ground->surface.grip : in_air;
  const float braking =
      tuning.run_speed * std::max(control, 0.01F) / std::max(tuning.run_braking_time, tick_time);
  const Tiles rest = player.feet.x + player.velocity.x * std::abs(player.velocity.x) / 2 / braking;
  const Tiles margin = std::min(0.9F, extent.size().x / 2 - 0.2F);
  if (rest < extent.min.x + margin) return 1;
  return rest > extent.max.x - margin ? -1 : 0;
}

std::vector<Ticks> presses_of(const Inputs& inputs, Action action) {
  std::vector<Ticks> presses;
  for (Ticks tick = 0; tick < std::ssize(inputs); ++tick) {
    if (inputs[tick].holds(action) && (tick == 0 || !inputs[tick - 1].holds(action)))
      presses.push_back(tick);
  }
  return presses;
}
