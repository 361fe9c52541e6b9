#include "game/world.hpp"

namespace {

// The entities' bodies come first, so that the player can start out standing on one.
Physics& with_bodies(Physics& physics, const Entities& entities) {
  for (const auto& entity : entities) entity->build(physics);
  return physics;
}

bool holds(const Entities& entities, Owner id) {
  return std::ranges::binary_search(entities, id, {}, &Entity::id);
}

}  // namespace

World::Attempt::Attempt(World& world, Vec2 feet)
    : physics(world.stage_->terrain),
      controller(with_bodies(physics, world.state_.entities), world.tuning_, world.coming_events_,
                 feet) {}

World::World(std::shared_ptr<const Stage> stage, const Tuning& tuning)
    : stage_(std::move(stage)), tuning_(tuning) {
  state_.progress.restart = stage_->spawn;
  place(stage_->spawn);
}

void World::step(Input input) {
  ++state_.tick;
  state_.controls.advance(finished() ? Input{} : input);
  if (dead() && tick() - *state_.died_at >= to_ticks(tuning_.player_respawn_time)) {
    retry();
  } else {
    play();
  }
  events_.swap(coming_events_);
  coming_events_.clear();
}

void World::play() {
  for (const auto& entity : state_.entities) entity->think(*this);
  if (!dead()) controller().move(state_.controls);
  physics().step();
  if (!dead()) controller().settle();
  if (!dead() && !finished()) meet_things();
  remove_gone_entities();
}

// Along the whole of the tick's move, so that nothing is too thin to hit.
void World::meet_things() {
  const Vec2 move = player().moved;
  const Box before = player().box().moved(-move);
  if (stage_->terrain.hazards.touched_by(controller().hurt_box(before), move)) kill(Cause::hazard);
  if (player().box().min.y > stage_->terrain.bounds.max.y) kill(Cause::fall);
  for (const auto& entity : state_.entities) {
    if (dead() || finished()) break;
    if (touches(before.moved(entity->moved), move - entity->moved, entity->box))
      entity->touch(*this);
  }
}

void World::remove_gone_entities() {
  for (const auto& entity : state_.entities) {
    if (entity->gone) physics().remove_bodies(entity->id);
  }
  std::erase_if(state_.entities, [](const auto& entity) { return entity->gone; });
}

void World::place(Vec2 feet) {
  ++state_.attempt;
  state_.died_at.reset();
  state_.entities = stage_->entities;
  attempt_ = std::make_unique<Attempt>(*this, feet);
}

void World::retry() {
  place(state_.progress.restart);
  report({"respawn", player().feet});
}

void World::kill(Cause cause) {
  if (dead() || finished()) return;
  state_.died_at = tick();
  ++state_.progress.deaths;
  physics().player().SetEnabled(false);
  report({"death", player().feet, cause});
}

void World::finish() {
  state_.finished_at = tick();
  report({"goal", player().feet});
}

std::uint64_t World::hash() const {
  Hash hash;
  hash(tick(), state_.died_at.value_or(-1), finished());
  hash(state_.controls.now.bits, state_.controls.x, state_.controls.y);
  hash(progress().restart, progress().checkpoint, progress().deaths);
  player().hash(hash);
  for (const auto& entity : state_.entities) {
    hash(entity->id, entity->box);
    entity->hash(hash);
  }
  for (const BodyState& body : physics().save_bodies()) {
    hash(body.position, body.angle, body.velocity, body.spin);
  }
  return hash.value();
}

World::Snapshot World::snapshot() const { return {state_, player(), physics().save_bodies()}; }

void World::restore(const Snapshot& snapshot) {
  for (const auto& entity : state_.entities) {
    if (!holds(snapshot.state.entities, entity->id)) physics().remove_bodies(entity->id);
  }
  for (const auto& entity : snapshot.state.entities) {
    if (!holds(state_.entities, entity->id)) entity->build(physics());
  }
  state_ = snapshot.state;
  events_.clear();
  coming_events_.clear();
  controller().restore(snapshot.player);
  physics().player().SetEnabled(!dead());
  physics().restore_bodies(snapshot.bodies);
}
