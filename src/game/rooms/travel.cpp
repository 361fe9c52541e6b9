// Beginning a run, going from room to room, and what is needed to continue a run later.
#include "game/world.hpp"

void World::begin_run(const RunStart& run) {
  state_.seed = run.seed;
  state_.clock_at_start = run.clock;
  state_.progress = {.deaths = run.deaths,
                     .coins = run.coins,
                     .powers = run.powers,
                     .counters = run.counters,
                     .saved = without_zeros(run.saved)};
  for (int room = 0; room < stage_->room_count() && !run.collected.empty(); ++room) {
    const Stage& map = stage_->room(room);
    for (EntityId id = 1; map.object_of(id) != nullptr; ++id) {
      if (run.collected.contains(map.collected_name(*map.object_of(id))))
        progress().collected_elsewhere.emplace_back(room, id);
    }
  }
  state_.visit.spawn = run.spawn;
  arrive_at(run.place_in(*stage_));
}

void World::follow(RoomLinkId link) {
  const bool is_broken = !stage().links.at(static_cast<std::size_t>(link)).to;
  if (is_broken || dead() || finished() || leaving_room()) return;
  state_.visit.leaving = link;
}

void World::change_room() {
  const RoomLink& link = stage().links[static_cast<std::size_t>(*state_.visit.leaving)];
  for (const EntityId id : progress().collected) {
    const bool was_spawned = id > std::ssize(stage().entities);
    if (!was_spawned) progress().collected_elsewhere.emplace_back(state_.visit.room, id);
  }
  state_.visit = {.spawn = link.spawn, .since = tick(), .facing = player().facing};
  arrive_at(*link.to);
  report({"room", player().feet});
}

// The place where the player comes into a room is their checkpoint, until they touch another.
void World::arrive_at(const RoomPlace& place) {
  state_.visit.room = place.room;
  Progress& kept = progress();
  // What was collected in this room on an earlier visit moves back into `collected`.
  kept.collected.clear();
  for (const auto& [room, id] : kept.collected_elsewhere) {
    if (room == place.room) kept.collected.push_back(id);
  }
  std::erase_if(kept.collected_elsewhere, [&](const auto& one) { return one.first == place.room; });
  kept.checkpoint = 0;
  kept.respawn_feet = place.feet;
  state_.safe_feet = place.feet;
  state_.last_id = static_cast<EntityId>(stage().entities.size());
  begin_attempt(place.feet);
}

RunStart World::continue_point() const {
  RunStart run{.room = stage().name,
               .spawn = state_.visit.spawn,
               .clock = clock(),
               .coins = progress().coins,
               .deaths = progress().deaths,
               .powers = progress().powers,
               .counters = without_zeros(progress().counters)};
  const auto add_collected = [&](const Stage& map, EntityId id) {
    if (const Object* object = map.object_of(id)) run.collected.insert(map.collected_name(*object));
  };
  for (const EntityId id : progress().collected) add_collected(stage(), id);
  for (const auto& [room, id] : progress().collected_elsewhere)
    add_collected(stage_->room(room), id);
  return run;
}
