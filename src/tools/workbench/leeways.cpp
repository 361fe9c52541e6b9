#include "tools/workbench/leeways.hpp"

namespace {

// A jump in the trail is played with the tuning as it is now, and an earlier one with the tuning
// that it had.
std::optional<Leeway> leeway_of_press(const Rewinder& rewinder, const World& shown, Ticks press) {
  const Ticks now = rewinder.now();
  const bool is_in_trail = press > now;
  const auto note_at = [&](Ticks tick) {
    return is_in_trail && tick > now ? rewinder.trail()->at(tick) : rewinder.played().at(tick);
  };
  const std::unique_ptr<World> world =
      is_in_trail ? rewinder.world_before(now, press - most_leeway - 2)
                  : rewinder.world_before(press - 1, press - most_leeway - 2);
  if (is_in_trail) world->retune(shown.tuning());

  std::vector<Input> inputs;
  for (Ticks tick = world->tick() + 1; tick < press + 5 * ticks_per_second; ++tick) {
    const TickNote* note = note_at(tick);
    if (note == nullptr || (tick > press && note->attempt != note_at(press)->attempt)) break;
    inputs.push_back(note->input);
  }
  return measure_leeway(*world, inputs, press - world->tick() - 1);
}

}  // namespace

void Leeways::update(const Rewinder& rewinder, const World& world, Ticks from, Ticks to) {
  if (rewinder.trail() == nullptr || trail_number_ != rewinder.trail_number()) known_.clear();
  trail_number_ = rewinder.trail_number();
  if (rewinder.trail() == nullptr) return;

  for (const Timeline* timeline : {rewinder.trail(), &rewinder.played()}) {
    for (const Press& press : timeline->presses()) {
      const bool is_shown = press.tick > std::max(from, rewinder.first()) && press.tick <= to &&
                            (timeline == rewinder.trail() || press.tick <= rewinder.now());
      const bool jumped = press.fate == Press::Fate::jumped || press.fate == Press::Fate::air_jump;
      if (!is_shown || !jumped || known_.contains(press.tick)) continue;
      known_[press.tick] = leeway_of_press(rewinder, world, press.tick);
      return;
    }
  }
}
