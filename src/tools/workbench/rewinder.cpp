#include "tools/workbench/rewinder.hpp"

#include "tools/workbench/retake.hpp"
#include "view/scene.hpp"

Rewinder::Rewinder(Session& session)
    : session_(session), stage_(session.stage()), past_(stage_), played_(session.world()) {
  past_.record_tick(session.world());
}

void Rewinder::reset_history() {
  earlier_presses_ = all_presses();
  trim_earlier_presses();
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

void Rewinder::record_camera(const Camera& camera) {
  if (session_.world().tick() == last()) played_.record_camera(camera);
}

void Rewinder::update(Replay replay) {
  const World& world = session_.world();
  const bool was_frozen = frozen();
  const bool restarted = frozen_ ? world.tick() != frozen_->tick : world.tick() < last();
  if (stage_ != session_.stage() || restarted) {
    reset_history();
  } else if (frozen_ && world.state().attempt != frozen_->attempt) {
    note_new_attempt();
  }
  if (!was_frozen) return;
  freeze();
  if (replay == Replay::exact && !frozen_->world_is_exact) go_to(now(), replay);
  if (!frozen_->trail || frozen_->trail_tuning != session_.world().tuning() ||
      (replay == Replay::exact && !frozen_->trail_is_exact)) {
    simulate_trail(replay);
  }
}

// Handles a click in the level, or a retry, while paused. The later inputs are kept, and the trail
// tries them from the new place.
void Rewinder::note_new_attempt() {
  const World& world = session_.world();
  frozen_->attempt = world.state().attempt;
  frozen_->world_is_exact = true;  // A new attempt rebuilds every body.
  frozen_->trail.reset();
  frozen_->placed = world.tick() < last();
  if (frozen_->placed) return;
  past_.record_tick(world);
  frozen_->recording = session_.recording();
}

void Rewinder::freeze() {
  if (frozen_) return;
  const World& world = session_.world();
  if (!world.finished()) past_.record_tick(world);
  frozen_ = Frozen{session_.recording(), world.tick(), world.state().attempt};
  frozen_->coming = session_.rest_of_script();
}

// The history goes back to the start of the attempt that was under way `longest_trail` ago.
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
  frozen_->placed = false;
  // From here on the designer's tuning applies, so a script may no longer change it.
  std::erase_if(frozen_->coming.lines,
                [](const auto& line) { return std::holds_alternative<Override>(line); });
  frozen_->trail.reset();
}

void Rewinder::resume() {
  if (!frozen_) return;
  if (session_.world().state().attempt != frozen_->attempt) frozen_->world_is_exact = true;
  if (!frozen_->world_is_exact) go_to(now(), Replay::exact);
  if (now() == last() && !frozen_->coming.empty()) session_.play(frozen_->coming);
  frozen_.reset();
  const World& world = session_.world();
  if (world.tick() < last()) {
    std::vector<Press> discarded = played_.resume_from(world);
    std::erase_if(discarded,
                  [&](const Press& press) { return press.tick <= presses_count_after_; });
    earlier_presses_.insert(earlier_presses_.end(), discarded.begin(), discarded.end());
    trim_earlier_presses();
    presses_count_after_ = std::min(presses_count_after_, world.tick());
    past_.forget_after(world.tick());
  }
  if (!world.finished()) past_.record_tick(world);
}

bool Rewinder::replay_on(const std::shared_ptr<const Stage>& stage) {
  update(Replay::exact);
  const bool was_frozen = frozen();
  const World& world = session_.world();
  if (world.finished() && !was_frozen) return false;
  freeze();
  std::optional<Retake> retake;
  try {
    const Take take{past_, frozen_->recording, past_.start_of_attempt(first()), world};
    retake = retake_on(stage, take, picture_area);
  } catch (const Error&) {
    if (!was_frozen) resume();
    return false;
  }
  const Ticks tick = now() - retake->shift;
  const std::optional<Vec2> feet = world.dead() ? std::nullopt : std::optional(world.player().feet);
  frozen_->old_path = shown_path(retake->shift);
  frozen_->recording = std::move(retake->recording);
  earlier_presses_ = all_presses();
  trim_earlier_presses();
  session_.reload(stage);
  stage_ = stage;
  past_ = std::move(retake->past);
  played_ = std::move(retake->played);
  presses_count_after_ = last();
  trail_world_.reset();
  // Stop short of the goal, so that the App sees it being reached.
  go_to(std::clamp(tick, first(), std::max(last() - (retake->finished ? 1 : 0), first())),
        Replay::exact);
  if (was_frozen) return true;

  // Someone who is playing stays where they are.
  resume();
  if (feet && feet != session_.world().player().feet) session_.place(*feet);
  return true;
}

// Returns the history with the trail in place of the rest of this attempt, and its ticks lowered.
std::vector<TickNote> Rewinder::shown_path(Ticks shift) const {
  std::vector<TickNote> path;
  const TickNote* here = played_.at(now());
  for (const TickNote& note : played_.notes()) {
    const bool is_replaced =
        trail() != nullptr && note.tick > now() && note.attempt == here->attempt;
    if (!is_replaced) path.push_back(note);
    if (&note != here || trail() == nullptr) continue;
    for (const TickNote& ahead : trail()->notes()) {
      path.push_back(ahead);
      path.back().attempt = here->attempt;
    }
  }
  for (TickNote& note : path) note.tick -= shift;
  return path;
}

std::span<const TickNote> Rewinder::old_path() const {
  return frozen_ ? frozen_->old_path : std::span<const TickNote>();
}

Script Rewinder::trail_inputs() const {
  Script script;
  const TickNote* from = played_.at(now());
  if (from == nullptr) return script;
  Input input = from->input;
  Ticks tick = now() + 1;
  for (; tick <= last() && played_.at(tick)->attempt == from->attempt; ++tick) {
    input = played_.at(tick)->input;
    script.add_tick(input);
  }
  if (frozen_ && tick > last()) {
    for (const Script::Line& line : frozen_->coming.lines) {
      if (std::holds_alternative<Override>(line)) continue;
      const auto* hold = std::get_if<Script::Hold>(&line);
      if (hold == nullptr) break;  // A new attempt begins.
      script.lines.emplace_back(*hold);
      if (hold->ticks > 0) input = hold->input;
    }
  }
  script.lines.emplace_back(Script::Hold{ticks_per_second, input});
  return opening_of(script, longest_trail);
}

Script Rewinder::inputs_to_play() const {
  if (!frozen_ || frozen_->coming.length() == 0) return trail_inputs();
  Script script;
  for (Ticks tick = now() + 1; tick <= last(); ++tick) script.add_tick(played_.at(tick)->input);
  script.lines.insert(script.lines.end(), frozen_->coming.lines.begin(),
                      frozen_->coming.lines.end());
  return script;
}

std::unique_ptr<World> Rewinder::world_before(Ticks tick, Ticks wanted) const {
  if (frozen_->placed && tick == now())
    return std::make_unique<World>(stage_, session_.world().start());
  const Ticks earliest = std::min(std::max(past_.start_of_attempt(tick), first()), tick);
  return past_.world_at(std::clamp(wanted, earliest, tick), frozen_->recording, Replay::quick);
}

void Rewinder::replay_lead_up(const std::function<void(const World&)>& see) const {
  constexpr Ticks lead_up = 45;  // Most particles last less long than this.
  const std::unique_ptr<World> world = world_before(now(), now() - lead_up);
  if (world->tick() == now()) return;
  see(*world);
  while (world->tick() + 1 < now()) {
    world->step(played_.at(world->tick() + 1)->input);
    see(*world);
  }
}

void Rewinder::simulate_trail(Replay replay) {
  const World& world = session_.world();
  if (frozen_->placed) {
    trail_world_ = std::make_unique<World>(stage_, world.start());
  } else if (!trail_world_ || replay == Replay::exact) {
    trail_world_ = past_.world_at(now(), frozen_->recording, replay);
  }
  trail_world_->retune(world.tuning());
  if (replay == Replay::quick && !frozen_->placed) trail_world_->restore(world.snapshot());
  Timeline& trail = frozen_->trail.emplace(*trail_world_);
  const TickNote* from = played_.at(now());
  Camera camera = from != nullptr ? from->camera : Camera();
  const Vec2 view = camera_view_size(world, picture_area);
  if (!camera.is_up_to_date(world)) camera.update(world, view);
  trail.record_camera(camera);
  for (const Script::Line& line : trail_inputs().lines) {
    const auto [ticks, input] = std::get<Script::Hold>(line);
    for (Ticks tick = 0; tick < ticks; ++tick) {
      if (trail_world_->dead() || trail_world_->finished() || trail_world_->leaving_room()) break;
      trail_world_->step(input);
      camera.update(*trail_world_, view);
      trail.record_tick(*trail_world_);
      trail.record_camera(camera);
    }
  }
  ++trail_number_;
  frozen_->trail_tuning = world.tuning();
  frozen_->trail_is_exact = replay == Replay::exact;
}

void Rewinder::trim_earlier_presses() {
  if (std::ssize(earlier_presses_) <= most_presses) return;
  earlier_presses_.erase(earlier_presses_.begin(), earlier_presses_.end() - most_presses);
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
