#include "tools/audit/footholds.hpp"

namespace {

constexpr Tiles foothold_cell = 0.5F;
constexpr Ticks longest_walk = 10 * ticks_per_second;
constexpr Ticks longest_ride = 40 * ticks_per_second;

// Returns the moving platform that the player stands on, or null.
const Entity* platform_under(const World& world) {
  const std::optional<Ground>& ground = world.player().ground;
  if (!ground || !is_entity(ground->touch.part.owner)) return nullptr;
  const b2Body* body = world.physics().find_body(ground->touch.part);
  const bool is_platform = body != nullptr && body->GetType() == b2_kinematicBody;
  return is_platform ? world.find(ground->touch.part.owner) : nullptr;
}

// Returns the place that a foothold is looked up by. That is the player's feet, or on a moving
// platform the platform's own place along its path.
Vec2 place_on_foothold(const World& world) {
  const Entity* platform = platform_under(world);
  return platform != nullptr ? platform->box.min : world.player().feet;
}

bool is_killed_by_enemy(const World& world) {
  return std::ranges::any_of(world.events(), [](const Event& event) {
    const auto* cause = std::get_if<Cause>(&event.detail);
    return cause != nullptr && *cause == Cause::enemy;
  });
}

Bucket foothold_cell_at(Bucket kind, Vec2 place) {
  Hash hash;
  hash(kind, kind >> 32, std::floor(place.x / foothold_cell), std::round(place.y / foothold_cell));
  return hash.value();
}

}  // namespace

bool is_held(const World& world) {
  return !world.player().ground && world.player().requests.footing.has_value();
}

bool is_supported(const World& world) {
  return (world.player().ground || is_held(world)) && !world.dead() && !world.leaving_room();
}

Footholds::Footholds(IgnoredNumbers gauges, const GuideTick& finish) : gauges_(std::move(gauges)) {
  const Vec2 ahead = finish.feet + Vec2{sign(finish.velocity.x) / 2, 0};
  footholds_.push_back({.room = finish.room, .extent = {ahead, ahead}, .cost = 0});
}

Bucket Footholds::kind_under(const World& world) const {
  const Entity* platform = platform_under(world);
  const Bucket phase = phase_of(world, gauges_);
  Hash hash;
  hash(phase, phase >> 32, platform != nullptr ? platform->id : 0, is_held(world));
  return hash.value();
}

std::optional<FootholdId> Footholds::under(const World& world) const {
  if (!is_supported(world)) return std::nullopt;
  const auto found = cells_.find(foothold_cell_at(kind_under(world), place_on_foothold(world)));
  return found == cells_.end() ? std::nullopt : std::optional(found->second);
}

// Gives a foothold the cell at `place`, and those above and below, since slopes are uneven and
// bridges sag. A cell that has a foothold already keeps it.
void Footholds::claim(FootholdId id, Bucket kind, Vec2 place) {
  for (const Tiles down : {0.0F, -foothold_cell, foothold_cell})
    cells_.try_emplace(foothold_cell_at(kind, place + Vec2{0, down}), id);
}

void Footholds::extend(FootholdId id, const World& world) {
  const Vec2 feet = world.player().feet;
  claim(id, kind_under(world), place_on_foothold(world));
  footholds_[id].extent = footholds_[id].extent.joined({feet, feet});
}

Sliced<FootholdId> Footholds::add(Runner& runner) {
  const World& world = runner.world();
  const auto id = static_cast<FootholdId>(footholds_.size());
  const Entity* platform = platform_under(world);
  footholds_.push_back({.room = runner.room(),
                        .extent = {world.player().feet, world.player().feet},
                        .platform = platform != nullptr ? platform->id : 0,
                        .holds = is_held(world)});
  if (!is_supported(world)) co_return id;
  extend(id, world);
  if (platform != nullptr) {
    co_await ride(runner, id);
    co_return id;
  }
  const World::Snapshot start = runner.snapshot();
  for (const Action way : {Action::left, Action::right, Action::up, Action::down}) {
    if (way == Action::up && !footholds_[id].holds) break;
    const Input input = with({}, way);
    runner.restore(start);
    co_await walk(runner, id, input);
  }
  co_return id;
}

// Walks one way until the player falls, dies, is stopped, or comes to another foothold.
Sliced<> Footholds::walk(Runner& runner, FootholdId id, Input input) {
  const World& world = runner.world();
  const Bucket kind = kind_under(world);
  Ticks stopped = 0;
  for (Ticks tick = 0; tick < longest_walk && stopped < 6; ++tick) {
    const Vec2 before = world.player().feet;
    runner.step(input);
    if (is_killed_by_enemy(world)) footholds_[id].has_enemy = true;
    if (world.dead() || world.finished()) break;
    if (!is_supported(world)) {
      claim(id, kind, {world.player().feet.x, before.y});  // A jump may land on the very edge.
      break;
    }
    if (kind_under(world) != kind || under(world).value_or(id) != id) break;
    extend(id, world);
    stopped = length(world.player().feet - before) < 1e-3F ? stopped + 1 : 0;
    co_await runner.effort().pause();
  }
}

// Stands on a platform for one round of its path.
Sliced<> Footholds::ride(Runner& runner, FootholdId id) {
  const World& world = runner.world();
  const Bucket kind = kind_under(world);
  const Vec2 start = place_on_foothold(world);
  int returns = 0;
  Ticks stopped = 0;
  for (Ticks tick = 0; tick < longest_ride && returns < 2 && stopped < 300; ++tick) {
    const Vec2 before = place_on_foothold(world);
    runner.step({});
    if (!is_supported(world) || kind_under(world) != kind) break;
    const Vec2 now = place_on_foothold(world);
    extend(id, world);
    if (length(now - start) < foothold_cell && length(before - start) >= foothold_cell) ++returns;
    stopped = now == before ? stopped + 1 : 0;
    co_await runner.effort().pause();
  }
}

Box Footholds::extent_now(FootholdId id, const World& world) const {
  const Foothold& foothold = footholds_[id];
  const bool is_here = foothold.platform != 0 && foothold.room == world.state().visit.room;
  const Entity* platform = is_here ? world.find(foothold.platform) : nullptr;
  if (platform == nullptr) return foothold.extent;
  const Vec2 overhang{world.player().size.x / 3, 0};
  return {platform->box.min - overhang, Vec2{platform->box.max.x, platform->box.min.y} + overhang};
}
