#include "tools/study/timeline.hpp"

namespace {

constexpr std::size_t most_presses = 1000;

bool is_in_coyote_time(const World& world) {
  return !world.dead() && world.player().jump.in_coyote_time(world.controller().jump_rules());
}

Beat beat_of(const World& world) {
  const Player& player = world.player();
  Beat beat{.tick = world.tick(),
            .attempt = world.state().attempt,
            .middle = player.box().center(),
            .velocity = world.dead() ? Vec2{} : player.moved / tick_time,
            .input = world.state().controls.now,
            .dead = world.dead()};
  if (world.dead()) return beat;
  if (player.jump.has_footing()) beat.footing = player.jump.last_footing().kind;
  beat.buffered = player.jump.buffered(world.controller().jump_rules());
  beat.ground = test_ground(world);
  for (const Event& event : world.events()) {
    if (const auto* jump = std::get_if<Jump>(&event.detail)) beat.jump = jump->timing;
  }
  return beat;
}

}  // namespace

Timeline::Timeline(const World& world)
    : beats_{beat_of(world)}, presses_(world), coyote_(is_in_coyote_time(world)) {}

void Timeline::follow(const World& world, bool by_hand) {
  beats_.push_back(beat_of(world));
  beats_.back().coyote = std::exchange(coyote_, is_in_coyote_time(world));
  presses_.follow(world, by_hand);
  if (!world.dead()) {
    for (const ContactEvent& event : world.controller().contacts().heard()) {
      contacts_.push_back({world.tick(), event});
    }
  }
  if (std::ssize(beats_) > longest) beats_.pop_front();
  while (!contacts_.empty() && contacts_.front().tick < beats_.front().tick) contacts_.pop_front();
  if (presses_.all.size() > most_presses) presses_.all.erase(presses_.all.begin());
}

std::vector<Press> Timeline::go_on_from(const World& world) {
  const auto later = [&](const auto& item) { return item.tick > world.tick(); };
  std::erase_if(beats_, later);
  std::erase_if(contacts_, later);
  if (beats_.empty()) beats_.push_back(beat_of(world));
  std::vector<Press> cut = std::move(presses_.all);
  presses_ = Presses(world);
  const auto first_cut = std::ranges::find_if(cut, later);
  presses_.all.assign(cut.begin(), first_cut);
  cut.erase(cut.begin(), first_cut);
  coyote_ = is_in_coyote_time(world);
  return cut;
}

const Beat* Timeline::at(Ticks tick) const {
  const Ticks index = tick - beats_.front().tick;
  return index >= 0 && index < std::ssize(beats_) ? &beats_[index] : nullptr;
}
