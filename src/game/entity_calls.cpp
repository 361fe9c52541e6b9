// The World's functions that entities call from their hooks. world.hpp describes them.
#include "game/world.hpp"

namespace {

int number_named(const NamedNumbers& numbers, const std::string& name) {
  const auto found = numbers.find(name);
  return found == numbers.end() ? 0 : found->second;
}

// Returns the middle of an entity or of the player, if there is one with that id.
std::optional<Vec2> middle_of(const World& world, EntityId id) {
  if (id == player_owner) return world.player().box().center();
  const Entity* entity = world.find(id);
  return entity == nullptr ? std::nullopt : std::optional(entity->box.center());
}

// A blow with no direction pushes its target away from the attacker.
Blow aimed_at(const World& world, Blow blow, Vec2 target) {
  const Vec2 from = middle_of(world, blow.attacker).value_or(target);
  if (blow.direction == Vec2{}) blow.direction = normalized(target - from);
  return blow;
}

}  // namespace

EntityId World::add(std::string_view class_name, std::unique_ptr<Entity> entity) {
  ++state_.last_id;
  entity->id = state_.last_id;
  entity->class_name = class_name;
  spawned_.push_back(std::move(entity));
  return state_.last_id;
}

void World::collect(Entity& entity) {
  entity.gone = true;
  state_.progress.collected.push_back(entity.id);
}

void World::collect_for_good(Entity& entity) {
  collect(entity);
  if (const Object* object = stage().object_of(entity.id))
    saved(stage().collected_name(*object)) = 1;
}

std::vector<Entity*> World::entities_in(const Box& box) const {
  std::vector<Entity*> found;
  for (const auto& entity : state_.entities) {
    if (!entity->gone && entity->box.overlaps(box)) found.push_back(entity.get());
  }
  return found;
}

bool World::strike(const Box& box, Vec2 move, Blow blow) {
  // A shot that a cast stopped is still a skin away from a solid enemy, so reach a little further.
  const Box reach = box.grown(2 * skin);
  const Vec2 from = middle_of(*this, blow.attacker).value_or(box.center());
  if (blow.direction == Vec2{}) blow.direction = normalized(move);

  // The nearest is the first along the move. Among equals, it is the one nearest to the attacker.
  std::vector<std::tuple<float, Tiles, EntityId>> targets;
  for (const auto& entity : state_.entities) {
    const auto fraction = first_touch(reach, move, entity->box);
    if (!fraction || entity->id == blow.attacker) continue;
    targets.emplace_back(*fraction, length(entity->box.center() - from), entity->id);
  }
  std::ranges::sort(targets);
  for (const auto& [fraction, distance, id] : targets) {
    Entity& target = *find(id);
    if (target.gone) continue;
    const Blow outer = blow_;
    blow_ = aimed_at(*this, blow, target.box.center());
    const bool taken = target.struck(*this);
    blow_ = outer;  // This strike may itself have come from a struck().
    if (!taken) continue;
    ++state_.hits;
    return true;
  }
  return false;
}

void World::kill(Cause cause, Blow blow) {
  if (dead() || finished() || leaving_room()) return;
  // Nothing saves a player who is below the map or crushed, because there is no way on from there.
  if (cause != Cause::fall && cause != Cause::crush) {
    const Blow outer = blow_;
    blow_ = aimed_at(*this, blow, player().box().center());
    if (!shielded_) shielded_ = try_shields(cause);
    blow_ = outer;
    if (shielded_) return;
  }
  controller().report_waiting_press();
  state_.died_at = tick();
  ++state_.progress.deaths;
  physics().player().SetEnabled(false);
  report({"death", player().feet, cause});
}

bool World::try_shields(Cause cause) {
  if (tuning_.assist_invincible) return true;
  for (const auto& entity : state_.entities) {
    if (entity->gone) continue;
    const bool saved = entity->shield(*this, cause);
    if (saved) return true;
  }
  return false;
}

void World::finish() {
  if (dead() || finished() || leaving_room()) return;
  state_.finished_at = tick();
  report({"goal", player().feet});
}

const Controls& World::take_controls() {
  state_.controls_taken_at = tick();
  return state_.controls;
}

// Taken controls stay hidden for one more tick, because other entities may think before the one
// that took them.
const Controls& World::controls() const {
  static const Controls none;
  return state_.controls_taken_at >= tick() - 1 ? none : state_.controls;
}

Vec2 World::aim() const {
  uses_aim_ = true;
  for (const Vec2 way : {state_.input.aim, Vec2{controls().x, controls().y}}) {
    if (length(way) > 0) return normalized(way);
  }
  return {player().facing, 0};
}

// Each number depends only on the seed and on how many came before it, so a snapshot is two ints.
float World::random(float min, float max) {
  ++state_.random_numbers;
  const std::uint64_t bits = scrambled(std::uint64_t{state_.seed} << 32 | state_.random_numbers);
  const float share = static_cast<float>(bits >> 40) / (1 << 24);  // The top 24 bits, as 0 to 1.
  return min + (max - min) * share;
}

int World::random_int(int min, int max) {
  const double choices = std::max(1.0 + max - min, 1.0);
  return static_cast<int>(min + std::floor(choices * random()));
}

bool World::just_spawned() const {
  const Ticks began = state_.attempt_began_at;
  // A passage begins an attempt too, on the tick that the visit began.
  const bool by_passage = began > 0 && began == state_.visit.since;
  return tick() == began + 1 && !by_passage;
}

bool World::is_on(EntityId id) const {
  const Entity* entity = find(id);
  return entity != nullptr && entity->is_on(*this);
}

int World::counter(const std::string& name) const {
  return number_named(progress().counters, name);
}
int World::saved(const std::string& name) const { return number_named(progress().saved, name); }
