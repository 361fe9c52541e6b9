#include "tools/audit/approaches.hpp"

namespace {

constexpr Ticks longest_run = 15 * ticks_per_second;
constexpr Ticks running_spacing = 3;  // between the presses that are tried
constexpr Ticks standing_spacing = 8;
constexpr Tiles room_to_run = 12;
constexpr Tiles take_off_reach = 7;  // presses are tried this far from the likely take-off

// Plays an approach as it is being built.
class ApproachWriter {
 public:
  ApproachWriter(Runner& runner, const Approach& arrival) : runner_(runner), approach_(arrival) {
    arrival.play(runner_);
  }

  void step(Input input) {
    approach_.inputs.push_back(input);
    runner_.step(input);
  }

  void forbid_earlier_presses() { approach_.earliest = now(); }
  Ticks now() const { return static_cast<Ticks>(approach_.inputs.size()); }
  const Approach& approach() const { return approach_; }

 private:
  Runner& runner_;
  Approach approach_;
};

bool can_jump_from_ground(const World& world) {
  const bool is_at_wall = world.player().jump.last_footing().kind == JumpSource::Kind::wall;
  return can_take_off(world) && !is_at_wall && !world.dead() && !world.finished();
}

// Goes away from the take-off, as far as the foothold allows or a full run needs.
void back_up(ApproachWriter& writer, const World& world, const Footholds& footholds, FootholdId on,
             const RunPlan& plan) {
  for (Ticks tick = 0; tick < 3 * ticks_per_second && is_supported(world); ++tick) {
    const Box extent = footholds.extent_now(on, world);
    const Tiles front = plan.take_off.value_or(plan.side > 0 ? extent.max.x : extent.min.x);
    const Tiles rear = plan.side > 0 ? std::max(extent.min.x + 0.4F, front - room_to_run)
                                     : std::min(extent.max.x - 0.4F, front + room_to_run);
    if (steering_for(world, {{rear, 0}, {rear, 0}}) != -plan.side) break;
    writer.step(running(world, -plan.side));
    writer.forbid_earlier_presses();
  }
}

}  // namespace

Tiles distance_to(Vec2 point, const Box& box) {
  return length(point - Vec2{std::clamp(point.x, box.min.x, box.max.x),
                             std::clamp(point.y, box.min.y, box.max.y)});
}

Sliced<Opening> run_up_to(Runner& runner, const Footholds& footholds, FootholdId on,
                          const Approach& arrival, const RunPlan& plan) {
  const World& world = runner.world();
  ApproachWriter writer(runner, arrival);
  if (plan.backs_up) back_up(writer, world, footholds, on, plan);
  if (plan.due) {
    const Box extent = footholds.extent_now(on, world);
    const Tiles end = plan.side > 0 ? extent.max.x : extent.min.x;
    const Tiles way = std::abs(plan.take_off.value_or(end) - world.player().feet.x);
    const Ticks leaves_at = *plan.due - to_ticks(way / world.tuning().run_speed);
    while (world.tick() < leaves_at && !world.dead()) {
      writer.step({});
      writer.forbid_earlier_presses();
      co_await runner.effort().pause();
    }
  }

  Opening opening{.spacing = running_spacing, .side = plan.side};
  std::vector<std::pair<Ticks, Tiles>> chances;  // each tick that allows a jump, and the x there
  Ticks stopped = 0;
  for (Ticks tick = 0; tick < longest_run && stopped < 4; ++tick) {
    const std::optional<FootholdId> under = footholds.under(world);
    const bool has_arrived = under && under != on && footholds[*under].cost;
    if (!can_jump_from_ground(world) || has_arrived) break;
    const Tiles x = world.player().feet.x;
    chances.emplace_back(writer.now(), x);
    writer.step(running(world, plan.side));
    stopped = tick > 6 && std::abs(world.player().feet.x - x) < 1e-3F ? stopped + 1 : 0;
    co_await runner.effort().pause();
  }
  if (stopped > 0) opening.kind = NeededJump::Kind::step;
  if (stopped == 0 && !world.player().ground) opening.kind = NeededJump::Kind::gap;
  opening.approach = writer.approach();
  opening.approach.inputs.push_back(running(world, plan.side));

  // Count back from the last chance, since the longest jump begins there.
  for (Ticks back = 0; back < std::ssize(chances); back += running_spacing) {
    const auto [tick, x] = chances[chances.size() - 1 - back];
    const bool is_likely =
        plan.take_off ? std::abs(x - *plan.take_off) < take_off_reach : back < 120;
    if (is_likely || back < 30) opening.presses.insert(opening.presses.begin(), tick);
  }
  co_return opening;
}

Sliced<Opening> stand_for(Runner& runner, const Footholds& footholds, FootholdId on,
                          const Approach& arrival, FootholdId target, Vec2 spot, Ticks ticks) {
  const World& world = runner.world();
  ApproachWriter writer(runner, arrival);
  const float side = sign(footholds.extent_now(target, world).center().x - spot.x);
  for (Ticks tick = 0; tick < longest_run && is_supported(world); ++tick) {
    const Box extent = footholds.extent_now(on, world);
    const Tiles inset = std::min(0.6F, extent.size().x / 2);
    const Tiles wanted = footholds[on].platform != 0 ? world.player().feet.x + side * 100 : spot.x;
    const Tiles x = std::min(std::max(wanted, extent.min.x + inset), extent.max.x - inset);
    Input input = running(world, steering_for(world, {{x, 0}, {x, 0}}));
    if (footholds[on].holds && std::abs(world.player().feet.y - spot.y) > 0.2F)
      input = with({}, world.player().feet.y > spot.y ? Action::up : Action::down);
    if (input == Input{} && std::abs(world.player().velocity.x) < 0.01F) break;
    writer.step(input);
    co_await runner.effort().pause();
  }
  writer.step({});
  writer.forbid_earlier_presses();

  Opening opening{.approach = writer.approach(), .spacing = standing_spacing, .side = side};
  for (Ticks tick = 0; tick < ticks && is_supported(world); ++tick) {
    const bool is_near = distance_to(world.player().feet, footholds.extent_now(target, world)) < 14;
    if (is_near && tick % standing_spacing == 0) opening.presses.push_back(writer.now());
    writer.step({});
    co_await runner.effort().pause();
  }
  co_return opening;
}
