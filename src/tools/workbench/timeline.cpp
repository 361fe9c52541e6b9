#include "tools/workbench/timeline.hpp"

namespace {

bool is_in_coyote_time(const World& world) {
  return !world.dead() && world.player().jump.in_coyote_time(world.controller().jump_rules());
}

TickNote note_of(const World& world) {
  const Player& player = world.player();
  TickNote note{.tick = world.tick(),
                .attempt = world.state().attempt,
                .middle = player.box().center(),
                .velocity = world.dead() ? Vec2{} : player.moved / tick_time,
                .input = world.state().input,
                .dead = world.dead()};
  if (world.dead()) return note;
  if (player.jump.has_footing()) note.footing = player.jump.last_footing().kind;
  note.buffered = player.jump.buffered(world.controller().jump_rules());
  note.ground = test_ground(world);
  for (const Event& event : world.events()) {
    if (const auto* jump = std::get_if<Jump>(&event.detail)) note.jump = *jump;
  }
  return note;
}

}  // namespace

Timeline::Timeline(const World& world)
    : notes_{note_of(world)}, presses_(world), coyote_(is_in_coyote_time(world)) {}

void Timeline::record_tick(const World& world, bool by_hand) {
  notes_.push_back(note_of(world));
  notes_.back().coyote = coyote_;
  coyote_ = is_in_coyote_time(world);
  presses_.record_tick(world, by_hand);
  if (!world.dead()) {
    for (const ContactEvent& event : world.controller().contacts().events()) {
      contacts_.push_back({world.tick(), event});
    }
  }
  if (std::ssize(notes_) > longest) notes_.pop_front();
  while (!contacts_.empty() && contacts_.front().tick < notes_.front().tick) contacts_.pop_front();
  if (std::ssize(presses_.all) > most_presses) presses_.all.erase(presses_.all.begin());
}

std::vector<Press> Timeline::resume_from(const World& world) {
  const auto later = [&](const auto& item) { return item.tick > world.tick(); };
  std::erase_if(notes_, later);
  std::erase_if(contacts_, later);
  if (notes_.empty()) notes_.push_back(note_of(world));
  std::vector<Press> discarded = std::move(presses_.all);
  presses_ = Presses(world);
  const auto first_later = std::ranges::find_if(discarded, later);
  presses_.all.assign(discarded.begin(), first_later);
  discarded.erase(discarded.begin(), first_later);
  coyote_ = is_in_coyote_time(world);
  return discarded;
}

const TickNote* Timeline::at(Ticks tick) const {
  const Ticks index = tick - notes_.front().tick;
  return index >= 0 && index < std::ssize(notes_) ? &notes_[index] : nullptr;
}
