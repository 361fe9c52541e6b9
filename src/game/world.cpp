// One tick of play. entity_calls.cpp has what entities can do, respawn.cpp begins attempts,
// rooms/travel.cpp changes rooms, and replay/snapshot.cpp saves and restores.
#include "game/world.hpp"

namespace {

// Returns the fraction of the player's move, from the box `before`, at which they meet the entity.
std::optional<float> meeting_fraction(const Box& before, Vec2 move, const Entity& entity) {
  return first_touch(before.moved(entity.moved), move - entity.moved, entity.box);
}

}  // namespace

void World::step(Input input) {
  ++state_.tick;
  state_.input = finished() ? Input{} : input;
  state_.controls.advance({state_.input.bits});  // The aim is left out, so only aim() can read it.
  if (leaving_room()) {
    change_room();
  } else if (dead() && tick() - *state_.died_at >= to_ticks(tuning_.player_respawn_time)) {
    retry();
  } else {
    play();
  }
  events_.swap(coming_events_);
  coming_events_.clear();
}

void World::retune(const Tuning& tuning) {
  tuning_ = tuning;
  player_tuning_ = overridden(tuning, player().requests.tunables);
}

void World::play() {
  playing_ = true;
  shielded_ = false;
  const EntityId checkpoint_before = progress().checkpoint;

  for (const auto& entity : state_.entities) {
    ++entity->age;
    const Vec2 feet_before = entity->box.feet();
    if (!entity->gone) entity->think(*this);
    entity->moved = entity->box.feet() - feet_before;
  }
  // Entities may have changed tunables for this move, with Controller::set_tunable().
  const Overrides& changes = player().next_requests.tunables;
  if (changes != player().requests.tunables) player_tuning_ = overridden(tuning_, changes);
  if (!dead()) controller().move(controls());
  physics().step();
  if (!dead()) controller().after_physics();
  for (const auto& entity : state_.entities) {
    const Vec2 feet_before = entity->box.feet();
    if (!entity->gone) entity->after_physics(*this);
    entity->moved += entity->box.feet() - feet_before;
  }
  report_contacts();
  if (!dead() && !finished()) touch_entities();
  remove_and_spawn();

  remember_safe_ground();
  if (progress().checkpoint != checkpoint_before) state_.safe_feet_at_checkpoint = state_.safe_feet;
  playing_ = false;
}

void World::report_contacts() {
  const auto& [began, ended] = physics().take_body_contacts(state_.touching);
  const auto call_hook = [&](const BodyContact& contact, auto hook) {
    Entity* entity = find(contact.own.owner);
    if (entity != nullptr && !entity->gone) (entity->*hook)(*this, contact.own, contact.other);
  };
  for (const BodyContact& contact : began) call_hook(contact, &Entity::begin_contact);
  for (const BodyContact& contact : ended) call_hook(contact, &Entity::end_contact);
}

// Calls touch() on entities in the order that the player met them, and checks for a death. The
// player's whole move is tested, so that nothing is too thin to hit.
void World::touch_entities() {
  const Vec2 move = player().moved;
  const Box before = player().box().moved(-move);
  const auto check_hazards = [&](Vec2 move_so_far) {
    const Box hurt_box = controller().hurt_box(before);
    if (stage().terrain.hazards.touched_by(hurt_box, move_so_far)) kill(Cause::hazard);
  };
  find_meetings();
  for (const auto [fraction, id] : meetings_) {
    Entity& entity = *find(id);
    // A spring or a stomp cuts the move short, and then what lay beyond it is not reached.
    if (player().moved != move && !meeting_fraction(before, player().moved, entity)) continue;
    check_hazards(move * fraction);
    if (!dead() && !finished() && !entity.gone)
      entity.touch(*this, before.feet() + move * fraction);
  }
  check_hazards(player().moved);
  if (controller().crushed()) kill(Cause::crush);
  if (player().box().min.y > stage().terrain.bounds.max.y) kill(Cause::fall);
}

void World::find_meetings() {
  meetings_.clear();
  const Box before = player().box().moved(-player().moved);
  const Box path = before.joined(player().box());
  for (const auto& entity : state_.entities) {
    // Most entities are far away, and this rules them out quickly.
    const Tiles leeway = 1 + std::abs(entity->moved.x) + std::abs(entity->moved.y);
    if (!path.grown(leeway).overlaps(entity->box)) continue;
    const std::optional<float> fraction = meeting_fraction(before, player().moved, *entity);
    if (fraction) meetings_.push_back({*fraction, entity->id});
  }
  // A solid entity stops the player just short of its box, so its contacts count as well.
  for (const Touch& touch : controller().contacts().touches()) {
    const EntityId id = touch.part.owner;
    const bool is_listed = std::ranges::count(meetings_, id, &Meeting::id) > 0;
    if (!is_listed && find(id) != nullptr) meetings_.push_back({1, id});
  }
  std::ranges::sort(meetings_);
}

// The list of entities changes only here, so that hooks can safely spawn and remove.
void World::remove_and_spawn() {
  bool any_gone = false;
  for (const auto& entity : state_.entities) {
    if (!entity->gone) continue;
    physics().remove_bodies(entity->id);
    any_gone = true;
  }
  if (any_gone) std::erase_if(state_.entities, [](const auto& entity) { return entity->gone; });
  for (auto& entity : spawned_) {
    entity->build(physics());
    state_.entities.push_back(std::move(entity));
  }
  spawned_.clear();
}
