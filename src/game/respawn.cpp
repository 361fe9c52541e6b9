// Beginning an attempt: at the start of a level, and after each death.
#include "game/loading/safe_ground.hpp"
#include "game/world.hpp"

namespace {

// The entities' bodies are built before the player is placed, so that the player can start on one.
Physics& with_bodies(Physics& physics, const Entities& entities) {
  for (const auto& entity : entities) entity->build(physics);
  return physics;
}

// Returns fresh copies of the level's entities, without those that have been collected.
Entities copy_uncollected(const Stage& stage, const Progress& progress) {
  std::vector<bool> is_collected(stage.entities.empty() ? 0 : stage.entities.back()->id + 1);
  for (const EntityId id : progress.collected) {
    if (id > 0 && id < std::ssize(is_collected)) is_collected[id] = true;
  }
  const auto is_gone_for_good = [&](EntityId id) {
    const Object* object = progress.saved.empty() ? nullptr : stage.object_of(id);
    return object != nullptr && progress.saved.contains(stage.collected_name(*object));
  };
  Entities entities;
  for (const auto& entity : stage.entities) {
    if (is_collected[entity->id] || is_gone_for_good(entity->id)) continue;
    entities.push_back(entity->copy(*entity));
  }
  return entities;
}

}  // namespace

World::World(std::shared_ptr<const Stage> stage, const Tuning& tuning, const RunStart& run)
    : stage_(std::move(stage)), tuning_(tuning) {
  begin_run(run);
}

World::World(std::shared_ptr<const Stage> stage, const Start& start)
    : stage_(std::move(stage)), tuning_(start.tuning), state_(start.state) {
  begin_attempt(start.feet);
}

World::Attempt::Attempt(World& world, Vec2 feet, const Attempt* earlier)
    : physics(world.stage().terrain, earlier != nullptr ? &earlier->physics : nullptr),
      controller(with_bodies(physics, world.state_.entities), world.player_tuning_,
                 world.state_.progress.powers, world.coming_events_, feet,
                 world.state_.visit.facing) {}

void World::begin_attempt(Vec2 feet) {
  if (playing_) {
    playing_ = false;
    fail("an entity cannot begin an attempt; it can call kill(), or controller().teleport()");
  }
  if (attempt_ != nullptr && !dead()) controller().report_waiting_press();
  state_.entities.clear();
  state_.hits = 0;
  state_.attempt_began_at = tick();
  state_.touching.clear();
  state_.controls_taken_at.reset();
  state_.visit.leaving.reset();
  start_ = {state_, feet, tuning_};
  ++state_.attempt;
  state_.died_at.reset();
  state_.entities = copy_uncollected(stage(), progress());
  build_attempt(feet);
}

// Makes a new Box2D world for the room, with the bodies of the entities and of the player.
void World::build_attempt(Vec2 feet) {
  player_tuning_ = tuning_;
  std::unique_ptr<Attempt>& latest = attempts_[state_.visit.room];
  latest = std::make_unique<Attempt>(*this, feet, latest.get());
  attempt_ = latest.get();
}

void World::retry() {
  begin_attempt(respawn_point());
  report({"respawn", player().feet});
}

// The player comes back where the checkpoint says, unless that would kill them again. Then they
// come back on safe ground in its box, or else where they last stood before they took it.
Vec2 World::respawn_point() const {
  const Entity* checkpoint = stage().entities.find(progress().checkpoint);
  const Vec2 feet = progress().respawn_feet;
  if (checkpoint == nullptr || !is_deadly_respawn(feet)) return feet;
  const Vec2 last_stood = state_.safe_feet_at_checkpoint;
  return safe_ground_in(physics(), checkpoint->box, player().size, last_stood).value_or(last_stood);
}

// Returns true if a player who is put at `feet`, and presses nothing, dies before landing.
bool World::is_deadly_respawn(Vec2 feet) const {
  if (is_above_safe_ground(physics(), feet, player().size)) return false;

  // A platform, a spring or any other entity might catch them, so try it in a copy of the world.
  World trial(stage_, Start{state_, feet, tuning_});
  for (Ticks left = to_ticks(10); left > 0; --left) {
    trial.step({});
    if (trial.dead()) return true;
    if (trial.player().ground || trial.player().thrown) break;
  }
  return false;
}

// Ground counts as safe once the middle of the feet is over it, and nothing is hurting the player.
void World::remember_safe_ground() {
  const std::optional<Ground>& ground = player().ground;
  if (dead() || shielded_ || !ground || !ground->surface.footing) return;
  if (ground->touch.part.owner != terrain_owner) return;
  const Segment& edge = stage().terrain.edges[ground->touch.part.index].segment;
  const Vec2 feet = player().feet;
  if (edge.from.x <= feet.x && feet.x <= edge.to.x) state_.safe_feet = feet;
}
