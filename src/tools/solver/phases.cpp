#include "tools/solver/phases.hpp"

#include "tools/solver/moves.hpp"

namespace {

// True if some room has an entity of that class, or one that the solver knows nothing about.
bool has_class_or_unknown(const Stage& level, std::string_view class_name) {
  for (int room = 0; room < level.room_count(); ++room) {
    for (const auto& entity : level.room(room).entities) {
      if (entity->class_name == class_name || !is_simple_class(entity->class_name)) return true;
    }
  }
  return false;
}

}  // namespace

bool Phases::find_gauges(const World& world) {
  constexpr std::size_t most_values = 24;
  const std::size_t gauges_before = gauges_.size();
  for (const NamedNumbers* numbers : {&world.progress().counters, &world.progress().saved}) {
    for (const auto& [name, value] : *numbers) {
      if (gauges_.contains(name)) continue;
      std::set<int>& seen = values_[name];
      seen.insert(value);
      if (seen.size() > most_values) gauges_.insert(name);
    }
  }
  return gauges_.size() > gauges_before;
}

// Each lasting thing that has been done doubles the weight. Having hit something halves it,
// because there are many ways to do that, and most lead nowhere.
float Phases::weight_of(const World& world) const {
  const Progress& progress = world.progress();
  int done = progress.powers.air_jumps + (progress.powers.dash ? 1 : 0);
  for (const NamedNumbers* numbers : {&progress.counters, &progress.saved}) {
    for (const auto& [name, value] : *numbers) {
      if (value != 0 && !gauges_.contains(name)) ++done;
    }
  }
  for (const EntityId id : progress.collected) {
    const Entity* placed = world.stage().entities.find(id);
    if (placed != nullptr && placed->class_name != "coin") ++done;
  }
  for (const auto& [room, id] : progress.collected_elsewhere) {
    if (world.first_stage().room(room).entities.find(id)->class_name != "coin") ++done;
  }
  if (world.state().hits > 0) --done;
  return std::ldexp(1.0F, std::clamp(done, -1, 100));
}

bool needs_phases(const Stage& level) { return has_class_or_unknown(level, "plate"); }

bool might_end(const Stage& stage) { return has_class_or_unknown(stage, "goal"); }
