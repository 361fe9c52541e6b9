// Saving, restoring and hashing a World, for rewind, the solver and the trace.
#include "game/world.hpp"

namespace {

// The class is compared too, because after a restore the same id may go to a different entity.
bool holds(const Entities& entities, const Entity& entity) {
  const Entity* found = entities.find(entity.id);
  return found != nullptr && found->class_name == entity.class_name;
}

}  // namespace

World::Snapshot World::snapshot() const { return {state_, player(), physics().save_bodies()}; }

void World::restore(const Snapshot& snapshot) {
  if (snapshot.state.visit.room != state_.visit.room) {
    state_ = snapshot.state;
    build_attempt(snapshot.player.feet);
  }
  for (const auto& entity : state_.entities) {
    if (!holds(snapshot.state.entities, *entity)) physics().remove_bodies(entity->id);
  }
  for (const auto& entity : snapshot.state.entities) {
    if (!holds(state_.entities, *entity)) entity->build(physics());
  }
  state_ = snapshot.state;
  events_.clear();
  coming_events_.clear();
  controller().restore(snapshot.player);
  retune(tuning_);
  physics().player().SetEnabled(!dead());
  physics().restore_bodies(snapshot.bodies);
}

// Released traces hold this hash. So new state must be left out of it for as long as it is unused.
std::uint64_t World::hash() const {
  Hash hash;
  hash(tick(), state_.died_at.value_or(-1), finished());
  hash(state_.controls.now.bits, state_.controls.x, state_.controls.y);
  hash(progress().respawn_feet, progress().checkpoint, progress().deaths, progress().coins);
  hash(progress().powers.air_jumps, progress().powers.dash);
  progress().hash_counters(hash);
  if (state_.visit.room != 0 || leaving_room()) hash(state_.visit.room, leaving_room());
  if (state_.random_numbers != 0) hash(state_.seed, state_.random_numbers);
  if (state_.controls_taken_at) hash(*state_.controls_taken_at);
  player().hash(hash);
  for (const auto& entity : state_.entities) {
    hash(entity->id, entity->age, entity->box);
    entity->hash(hash);
    Fields fields;
    entity->fields(fields);
    fields.add_to(hash);
  }
  for (const BodyState& body : physics().save_bodies()) {
    hash(body.position, body.angle, body.velocity, body.spin);
  }
  return hash.value();
}

void Progress::hash_counters(Hash& hash) const {
  for (const NamedNumbers* numbers : {&counters, &saved}) {
    for (const auto& [name, count] : *numbers) {
      // A unique name ends with @ and a file's name, which must not affect the hash.
      if (count != 0) hash(std::string_view(name).substr(0, name.find('@')), count);
    }
  }
}
