#include "tools/workbench/rewinder.hpp"

Rewinder::Rewinder(Session& session)
    : session_(session), stage_(session.stage()), past_(stage_), played_(session.world()) {
  past_.record_tick(session.world());
}

void Rewinder::reset_history() {
  earlier_presses_ = all_presses();
  archive_presses({});
  presses_count_after_ = 0;
  stage_ = session_.stage();
  past_ = Past(stage_);
  past_.record_tick(session_.world());
  played_ = Timeline(session_.world());
  trail_world_.reset();
  frozen_.reset();
}

void Rewinder::record_tick(bool by_hand) {
  const World& world = session_.world();
  // The Session records nothing after the goal.
  if (world.finished() && world.tick() > *world.state().finished_at) return;
  if (stage_ != session_.stage() || world.tick() != last() + 1) {
    reset_history();
    return;
  }
  frozen_.reset();
  played_.record_tick(world, by_hand);
  past_.record_tick(world);
  past_.forget_before(played_.notes().front().tick);
}

void Rewinder::update(Replay replay) {
  const World& world = session_.world();
  const bool was_frozen = frozen();
  const bool restarted = frozen_ ? world.tick() != frozen_->tick : world.tick() < last();
  if (stage_ != session_.stage() || restarted) {
    reset_history();
  } else if (frozen_ && world.state().attempt != frozen_->attempt) {
    frozen_->world_is_exact = true;  // A new attempt rebuilds every body.
    resume();
  }
  if (!was_frozen) return;
  freeze();
  if (replay == Replay::exact && !frozen_->world_is_exact) go_to(now(), replay);
  if (!frozen_->trail || frozen_->trail_tuning != session_.world().tuning() ||
      (replay == Replay::exact && !frozen_->trail_is_exact)) {
    simulate_trail(replay);
  }
}

void Rewinder::freeze() {
  if (frozen_) return;
  const World& world = session_.world();
  if (!world.finished()) past_.record_tick(world);
  frozen_ = Frozen{session_.recording(), world.tick(), world.state().attempt};
}

// The history goes back to the start of this attempt, or of an earlier one that ended within
// `longest_trail`.
Ticks Rewinder::first() const {
  const Ticks start = past_.start_of_attempt(last() - longest_trail);
  return std::max(start, played_.notes().front().tick);
}

void Rewinder::seek(Ticks tick) {
  freeze();
  tick = std::clamp(tick, first(), last());
  if (tick != session_.world().tick()) go_to(tick, Replay::quick);
}

void Rewinder::go_to(Ticks tick, Replay replay) {
  session_.resume_from(past_.world_at(tick, frozen_->recording, replay),
                       opening_of(frozen_->recording, tick));
  frozen_->tick = tick;
  frozen_->attempt = session_.world().state().attempt;
  frozen_->world_is_exact = replay == Replay::exact;
  frozen_->trail.reset();
}

void Rewinder::resume() {
  if (!frozen_) return;
  if (!frozen_->world_is_exact) go_to(now(), Replay::exact);
  frozen_.reset();
  const World& world = session_.world();
  if (world.tick() < last()) {
    std::vector<Press> discarded = played_.resume_from(world);
    std::erase_if(discarded,
                  [&](const Press& press) { return press.tick <= presses_count_after_; });
    archive_presses(discarded);
    presses_count_after_ = std::min(presses_count_after_, world.tick());
    past_.forget_after(world.tick());
  }
  if (!world.finished()) past_.record_tick(world);
}

Script Rewinder::trail_inputs() const {
  Script script;
  const TickNote* from = played_.at(now());
  if (from == nullptr) return script;
  Input input = from->input;
  Ticks ticks = 0;
  for (; ticks < longest_trail; ++ticks) {
    const TickNote* note = played_.at(now() + 1 + ticks);
    if (note == nullptr || note->attempt != from->attempt) break;
    input = note->input;
    script.add_tick(input);
  }
  const Ticks more = std::min(ticks_per_second, longest_trail - ticks);
  if (more > 0) script.lines.emplace_back(Script::Hold{more, input});
  return script;
}

void Rewinder::simulate_trail(Replay replay) {
  const World& world = session_.world();
  if (!trail_world_ || replay == Replay::exact)
    trail_world_ = past_.world_at(now(), frozen_->recording, replay);
  trail_world_->retune(world.tuning());
  if (replay == Replay::quick) trail_world_->restore(world.snapshot());
  Timeline& trail = frozen_->trail.emplace(*trail_world_);
  for (const Script::Line& line : trail_inputs().lines) {
    const auto [ticks, input] = std::get<Script::Hold>(line);
    for (Ticks tick = 0; tick < ticks; ++tick) {
      if (trail_world_->dead() || trail_world_->finished() || trail_world_->leaving_room()) break;
      trail_world_->step(input);
      trail.record_tick(*trail_world_);
    }
  }
  frozen_->trail_tuning = world.tuning();
  frozen_->trail_is_exact = replay == Replay::exact;
}

void Rewinder::archive_presses(const std::vector<Press>& presses) {
  earlier_presses_.insert(earlier_presses_.end(), presses.begin(), presses.end());
  const std::ptrdiff_t over =
      std::max<std::ptrdiff_t>(0, std::ssize(earlier_presses_) - most_presses);
  earlier_presses_.erase(earlier_presses_.begin(), earlier_presses_.begin() + over);
}

std::vector<Press> Rewinder::all_presses() const {
  std::vector<Press> all = earlier_presses_;
  for (const Press& press : played_.presses()) {
    if (press.tick > presses_count_after_) all.push_back(press);
  }
  return all;
}

void Rewinder::forget_presses() {
  earlier_presses_.clear();
  presses_count_after_ = last();
}
