#include "tools/workbench/past.hpp"

namespace {

// Plays the recording from the world's tick up to `to`. It skips `place` and `retry` lines, because
// each begins a new attempt, and the world was built from the latest one.
void replay_until(World& world, const Script& recording, Ticks to) {
  Ticks at = 0;
  for (const Script::Line& line : recording.lines) {
    if (at > to) return;
    if (const auto* set = std::get_if<Override>(&line); set != nullptr && at >= world.tick()) {
      world.retune(overridden(world.tuning(), {*set}));
    }
    if (const auto* hold = std::get_if<Script::Hold>(&line)) {
      at += hold->ticks;
      while (world.tick() < std::min(at, to)) world.step(hold->input);
    }
  }
}

}  // namespace

void Past::record_tick(const World& world) {
  const World::Start& start = world.start();
  if (starts_.empty() || starts_.back().state.attempt != start.state.attempt ||
      starts_.back().state.tick != start.state.tick) {
    starts_.push_back(start);
  }
  if (saved_.empty() || world.tick() >= saved_.back().snapshot.state.tick + ticks_per_second) {
    saved_.push_back({world.snapshot(), world.tuning()});
  }
}

void Past::forget_before(Ticks tick) {
  while (starts_.size() > 1 && starts_[1].state.tick <= tick) starts_.pop_front();
  while (saved_.size() > 1 && saved_[1].snapshot.state.tick <= tick) saved_.pop_front();
}

void Past::forget_after(Ticks tick) {
  while (starts_.size() > 1 && starts_.back().state.tick > tick) starts_.pop_back();
  while (!saved_.empty() && saved_.back().snapshot.state.tick > tick) saved_.pop_back();
}

const World::Start& Past::start_for(Ticks tick) const {
  const auto tick_of = [](const World::Start& start) { return start.state.tick; };
  const auto later = std::ranges::upper_bound(starts_, tick, {}, tick_of);
  return later == starts_.begin() ? *later : *std::prev(later);
}

std::unique_ptr<World> Past::world_at(Ticks tick, const Script& recording, Replay replay) const {
  auto world = std::make_unique<World>(stage_, start_for(tick));
  const auto tick_of = [](const Saved& saved) { return saved.snapshot.state.tick; };
  const auto later = std::ranges::upper_bound(saved_, tick, {}, tick_of);
  if (replay == Replay::quick && later != saved_.begin() && tick_of(later[-1]) > world->tick()) {
    world->retune(later[-1].tuning);
    world->restore(later[-1].snapshot);
  }
  replay_until(*world, recording, tick);
  return world;
}

Script opening_of(const Script& recording, Ticks ticks) {
  Script opening{recording.fingerprint, recording.overrides, {}, recording.start, recording.level};
  for (const Script::Line& line : recording.lines) {
    const auto* hold = std::get_if<Script::Hold>(&line);
    if (hold != nullptr && hold->ticks > ticks) {
      if (ticks > 0) opening.lines.emplace_back(Script::Hold{ticks, hold->input});
      break;
    }
    if (hold != nullptr) ticks -= hold->ticks;
    opening.lines.push_back(line);
  }
  return opening;
}
