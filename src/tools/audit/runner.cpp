#include "tools/audit/runner.hpp"

namespace {

// These take about as long as that many ticks: making a World, and a snapshot or a restore.
constexpr Ticks building_cost = 50;
constexpr Ticks copying_cost = 2;

}  // namespace

Runner::Runner(const AuditSubject& subject, Effort& effort)
    : subject_(subject),
      effort_(effort),
      world_(std::make_unique<World>(subject.stage, subject.tuning.in_room(0),
                                     RunStart{.saved = subject.saved})) {
  effort_.spent += building_cost;
}

void Runner::step(Input input) {
  world_->step(input);
  tune_for_room();
  ++effort_.spent;
}

Sliced<> Runner::play(const Script& script, Guide* guide) {
  for (const Script::Line& line : script.lines) {
    if (std::holds_alternative<Script::Retry>(line)) world_->retry();
    const auto* hold = std::get_if<Script::Hold>(&line);
    for (Ticks tick = 0; hold != nullptr && tick < hold->ticks; ++tick) {
      if (guide != nullptr) guide->emplace_back(*world_, hold->input);
      step(hold->input);
      co_await effort_.pause();
    }
  }
}

World::Snapshot Runner::snapshot() const {
  effort_.spent += copying_cost;
  return world_->snapshot();
}

void Runner::restore(const World::Snapshot& snapshot) {
  world_->restore(snapshot);
  tune_for_room();
  effort_.spent += copying_cost;
}

void Runner::tune_for_room() {
  if (room() != tuned_room_) world_->retune(subject_.tuning.in_room(room()));
  tuned_room_ = room();
}

const Event* pressed_jump(const World& world) {
  for (const Event& event : world.events()) {
    const auto* jump = std::get_if<Jump>(&event.detail);
    if (jump != nullptr && jump->timing != JumpTiming::forced) return &event;
  }
  return nullptr;
}

Input with(Input input, Action action) {
  input.hold(action);
  return input;
}

Input without(Input input, Action action) {
  input.bits &= ~with({}, action).bits;
  return input;
}
