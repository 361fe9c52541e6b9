#include "tools/workbench/reach.hpp"

#include <functional>

namespace {

constexpr Tiles depth_below_ledge = 3;  // where a path ends
constexpr Ticks longest_flight = 30 * ticks_per_second;

// Returns the action to hold as well as right, given the ticks since the last step on the ledge.
using InputRule = std::function<std::optional<Action>(const World&, Ticks)>;

std::shared_ptr<const Stage> single_ledge(Tiles run_up, Tiles altitude = 0) {
  Stage stage;
  const Box bounds{{-run_up - 4, -20 - altitude}, {900, 100}};
  const Box ledge{{bounds.min.x, 0}, {0, 0.5F}};
  stage.terrain = {bounds, trace_edges({{{ledge.corners()}, {}}}, bounds), {}};
  stage.spawn = {-run_up, -altitude};
  return std::make_shared<const Stage>(std::move(stage));
}

Input holding_right(std::optional<Action> more = {}) {
  Input input;
  input.hold(Action::right);
  if (more) input.hold(*more);
  return input;
}

Reach measure_jump(std::string_view name, World& world, const InputRule& rule,
                   Input run = holding_right()) {
  const Vec2 origin = world.player().feet;
  Reach reach{name, {Vec2{}}};
  Vec2 highest{0, FLT_MAX};
  for (Ticks tick = 0; tick < longest_flight && !world.dead(); ++tick) {
    Input input = run;
    if (const std::optional<Action> more = rule(world, tick)) input.hold(*more);
    world.step(input);
    const Vec2 before = reach.path.back();
    const Vec2 at = world.player().feet - origin;
    reach.path.push_back(at);
    if (world.player().jump.ticks_since_jump() && at.y < highest.y) {
      highest = at;
      reach.end = at;
      reach.air_time = to_seconds(tick + 1);
    }
    if (before.y < 0 && at.y >= 0) {
      const float share = -before.y / (at.y - before.y);
      reach.end = before + (at - before) * share;
      reach.air_time = to_seconds(tick) + share * tick_time;
    }
    if (at.y > depth_below_ledge && at.y > before.y && world.player().jump.ticks_since_jump())
      break;
  }
  reach.height = -highest.y;
  return reach;
}

Reach measure_dash(World& world) {
  const Vec2 origin = world.player().feet;
  Reach reach{"Dash", {Vec2{}}};
  for (Ticks tick = 0; tick < to_ticks(world.tuning().dash_duration); ++tick) {
    world.step(holding_right(Action::dash));
    reach.end = world.player().feet - origin;
    reach.path.push_back(reach.end);
    reach.air_time = to_seconds(tick + 1);
  }
  return reach;
}

bool past_apex(const World& world, Ticks tick) {
  return tick > 0 && world.player().velocity.y >= 0;
}

// Holds jump, but releases it for one tick at each apex, so that the next tick is a new press.
std::optional<Action> jump_at_each_apex(const World& world, Ticks tick) {
  const JumpRules rules = world.controller().jump_rules();
  const auto& logic = world.player().jump;
  const bool again = past_apex(world, tick) && logic.can_jump(rules);
  return again && world.controls().held(Action::jump) ? std::nullopt : std::optional(Action::jump);
}

// Runs along the ledge until the player leaves it, and returns the last state on it.
World::Snapshot run_to_edge(World& world, Input input) {
  World::Snapshot at_edge = world.snapshot();
  for (Ticks tick = 0; world.player().ground && tick < longest_flight; ++tick) {
    if (world.player().feet.x > -2) at_edge = world.snapshot();
    world.step(input);
  }
  return at_edge;
}

// The dash is switched off, so that its button only sprints.
Reach measure_sprint_jump(Tuning tuning) {
  tuning.dash_enabled = false;
  const TilesPerSecond top_speed = tuning.run_speed * tuning.run_sprint_scale;
  World world(single_ledge(top_speed * tuning.run_acceleration_time * tuning.run_sprint_scale + 3),
              tuning);
  world.restore(run_to_edge(world, holding_right(Action::dash)));
  return measure_jump(
      "Sprint jump", world, [](const World& /*world*/, Ticks /*tick*/) { return Action::jump; },
      holding_right(Action::dash));
}

}  // namespace

std::vector<Reach> measure_reach(const Tuning& tuning) {
  World world(single_ledge(tuning.run_speed * tuning.run_acceleration_time + 3), tuning);
  const World::Snapshot at_edge = run_to_edge(world, holding_right());

  std::vector<Reach> all;
  const auto add = [&](std::string_view name, const InputRule& rule) {
    world.restore(at_edge);
    all.push_back(measure_jump(name, world, rule));
  };
  const auto jump_if = [](bool now) { return now ? std::optional(Action::jump) : std::nullopt; };
  const Ticks coyote = to_ticks(tuning.jump_coyote_time);
  add("Tap", [&](const World& /*world*/, Ticks tick) { return jump_if(tick == 0); });
  add("Full jump", [](const World& /*world*/, Ticks /*tick*/) { return Action::jump; });
  if (tuning.run_sprint_scale > 1) all.push_back(measure_sprint_jump(tuning));
  if (coyote > 0) {
    add("Coyote jump", [&](const World& /*world*/, Ticks tick) { return jump_if(tick >= coyote); });
  }
  if (world.controller().jump_rules().air_jumps > 0) add("Air jumps", jump_at_each_apex);
  if (!tuning.dash_enabled) return all;
  add("Jump, dash", [](const World& now, Ticks tick) {
    return past_apex(now, tick) ? Action::dash : Action::jump;
  });
  world.restore(at_edge);
  all.push_back(measure_dash(world));
  return all;
}

std::vector<SpeedCurve> measure_speed_curves(Tuning tuning) {
  tuning.dash_enabled = false;
  const Seconds slowest = std::max({tuning.run_acceleration_time * tuning.run_sprint_scale,
                                    tuning.run_braking_time * tuning.run_sprint_scale,
                                    tuning.run_acceleration_time / tuning.run_air_control});
  Seconds half = 0.25F;
  while (half < 1.2F * slowest && half < 4) half *= 2;

  std::vector<SpeedCurve> curves;
  const auto add = [&](std::string_view name, Tiles altitude, Input held) {
    constexpr Tiles run_up = 900;
    World world(single_ledge(run_up, altitude), tuning);
    SpeedCurve& curve = curves.emplace_back(SpeedCurve{name, {0}});
    for (Ticks tick = 0; tick < 2 * to_ticks(half); ++tick) {
      world.step(tick < to_ticks(half) ? held : Input{});
      curve.speeds.push_back(world.player().velocity.x);
    }
  };
  add("Ground", 0, holding_right());
  add("Air", 2 * half * tuning.fall_max_speed + 1, holding_right());
  if (tuning.run_sprint_scale > 1) add("Sprint", 0, holding_right(Action::dash));
  return curves;
}
