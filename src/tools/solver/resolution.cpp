#include "tools/solver/resolution.hpp"

namespace {

// The boundaries are shifted a little, because the feet often rest exactly on a whole tile.
int cell_index(float value, float step) {
  return static_cast<int>(std::floor(value / step - 0.01F));
}
int nearest_step(float value, float step) { return static_cast<int>(std::lround(value / step)); }

// Without a limit on hits, the search would keep hitting an entity that never dies.
void hash_progress(const World& world, const IgnoredNumbers& ignored, Hash& hash,
                   int most_hits = 30) {
  hash(world.progress().powers.air_jumps, world.progress().powers.dash);
  for (const NamedNumbers* numbers : {&world.progress().counters, &world.progress().saved}) {
    for (const auto& [name, value] : *numbers) {
      if (value != 0 && !ignored.contains(name)) hash(name, value);
    }
  }
  // Picking up a key and using it leaves its counter unchanged, so hash what has been collected as
  // well. Adding the hashes makes the order irrelevant.
  std::uint32_t collected = 0;
  for (const EntityId id : world.progress().collected) {
    const Entity* placed = world.stage().entities.find(id);
    if (placed == nullptr || placed->class_name == "coin") continue;
    Hash one;
    one(id);
    collected += static_cast<std::uint32_t>(one.value());
  }
  if (collected != 0) hash(collected);
  if (const int room = world.state().visit.room) hash(room);
  if (world.leaving_room()) hash(true);
  if (world.state().hits > 0) hash(std::min(world.state().hits, most_hits));
  for (const auto& entity : world.state().entities) {
    if (const int state = entity->solver_state(world)) hash(entity->id, state);
    if (entity->is_on(world)) hash(entity->id);
  }
}

void hash_surroundings(const World& world, const Resolution& resolution, Hash& hash) {
  const Box around = world.player().box().grown(resolution.notice);
  const Tiles cell = std::max(resolution.cell, 0.5F);
  for (const auto& entity : world.state().entities) {
    if (!around.overlaps(entity->box)) continue;
    if (resolution.timed && entity->class_name != "goal") hash(world.tick() / 15 % 16);
    const Entity* placed = world.stage().entities.find(entity->id);
    const Vec2 offset = entity->box.min - (placed != nullptr ? placed->box.min : Vec2{});
    if (length(offset) < cell / 2) continue;
    hash(entity->class_name, nearest_step(entity->box.min.x, cell),
         nearest_step(entity->box.min.y, cell),
         dot(entity->moved, offset) < -0.001F);  // whether it is returning to where it started
  }
}

}  // namespace

Bucket bucket_of(const World& world, const Resolution& resolution, const IgnoredNumbers& ignored) {
  const Player& player = world.player();
  const JumpRules rules = world.controller().jump_rules();
  const Tiles cell = player.ground ? std::min(resolution.cell, 1.0F) : resolution.cell;
  Hash hash;
  hash(cell_index(player.feet.x, cell), cell_index(player.feet.y, cell),
       nearest_step(player.velocity.x, resolution.speed_step),
       nearest_step(player.velocity.y, resolution.speed_step),
       player.ground ? player.ground->touch.part.owner : -1, can_take_off(world),
       player.jump.air_jumps_left(rules), world.controller().dashes_left(), player.dash.active());
  if (player.ride) hash(cell_index(player.ride->at, cell));
  if (player.requests.velocity_x || player.requests.velocity_y) hash(true);
  hash_progress(world, ignored, hash);
  if (resolution.notice > 0) {
    hash(player.hanging, nearest_step(player.carried.x, resolution.speed_step));
    hash_surroundings(world, resolution, hash);
  }
  return hash.value();
}

Bucket place_of(const World& world, const IgnoredNumbers& ignored) {
  const Player& player = world.player();
  Hash hash;
  hash(cell_index(player.feet.x, 2), cell_index(player.feet.y, 2), player.ground.has_value());
  hash_progress(world, ignored, hash);
  if (!player.ground) return hash.value();
  const Box around = player.box().grown(resolutions.back().notice);
  for (const auto& entity : world.state().entities) {
    if (!around.overlaps(entity->box) || world.physics().find_body({entity->id}) == nullptr)
      continue;
    hash(nearest_step(entity->box.min.x, 2), nearest_step(entity->box.min.y, 2));
  }
  return hash.value();
}

Bucket phase_of(const World& world, const IgnoredNumbers& ignored) {
  Hash hash;
  hash_progress(world, ignored, hash, 1);
  return hash.value();
}

bool can_take_off(const World& world) {
  const auto& jump = world.player().jump;
  return jump.has_footing() || jump.in_coyote_time(world.controller().jump_rules());
}
