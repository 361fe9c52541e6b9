#include "game/replay/session.hpp"

Session::Session(std::shared_ptr<const Stage> stage, TuningSources sources, Script script)
    : stage_(std::move(stage)), sources_(std::move(sources)), script_(std::move(script)) {
  has_script_ = !script_.empty();
  sources_.script = script_.opening_tuning();
  restart(script_.start);
}

bool Session::advance_script() {
  while (current_hold_.ticks == 0 && next_line_ < script_.lines.size()) {
    const Script::Line& line = script_.lines[next_line_];
    ++next_line_;
    if (const auto* hold = std::get_if<Script::Hold>(&line)) current_hold_ = *hold;
    if (const auto* to = std::get_if<Script::Place>(&line)) place(to->feet);
    if (std::holds_alternative<Script::Retry>(line)) retry();
    if (const auto* set = std::get_if<Override>(&line)) {
      TuningSources changed = sources_;
      changed.live[set->first] = set->second;
      retune(std::move(changed));
    }
  }
  return current_hold_.ticks > 0;
}

void Session::step(Input input) {
  scripted_ = advance_script();
  if (scripted_) {
    input = current_hold_.input;
    --current_hold_.ticks;
  }
  play_tick(input);
}

void Session::play_tick(Input input) {
  const bool was_finished = world_->finished();
  const Stage* room_before = &world_->stage();
  world_->logs = logs;
  world_->step(input);
  // The aim changes on most ticks, so it is worth recording only in a game that uses it.
  if (!world_->uses_aim() && !scripted_) input.aim = {};
  if (!was_finished) recording_.add_tick(input);
  if (&world_->stage() != room_before) retune(sources_);
}

void Session::retune(TuningSources sources) {
  sources_ = std::move(sources);
  sources_.level = world_->stage().overrides;  // Each room has its own.
  const Tuning tuning = sources_.in_force();
  // Before the first tick, record a hold of 0 ticks. Without it, the `set` lines below would be
  // read back as the script's opening values, which have a lower priority.
  if (world_->tick() == 0) recording_.lines.emplace_back(Script::Hold{});
  for (const Tunable& row : all_tunables()) {
    const float value = row.get(tuning);
    if (value != row.get(world_->tuning())) recording_.lines.emplace_back(Override{&row, value});
  }
  world_->retune(tuning);
}

void Session::place(Vec2 feet) {
  recording_.lines.emplace_back(Script::Place{feet});
  world_->begin_attempt(feet);
}

void Session::retry() {
  recording_.lines.emplace_back(Script::Retry{});
  world_->retry();
}

void Session::restart(RunStart start) {
  sources_.level = stage_->room(start.place_in(*stage_).room).overrides;
  world_ = std::make_unique<World>(stage_, sources_.in_force(), start);
  recording_ = {.fingerprint = stage_->fingerprint,
                .overrides = all_values(world_->tuning()),
                .start = std::move(start),
                .level = stage_->name};
}

void Session::reload(std::shared_ptr<const Stage> stage) {
  const bool had_checkpoint = world_->progress().checkpoint != 0;
  const Vec2 respawn_point = world_->respawn_point();
  const bool in_play = !world_->dead() && !world_->finished();
  const Vec2 feet = world_->player().feet;
  RunStart start{.seed = recording_.start.seed, .saved = without_zeros(world_->progress().saved)};

  // Look for the player's room, and the spawn that they came in by, in the new version.
  bool is_same_room = world_->state().visit.room == 0;
  for (int index = 0; index < stage->room_count(); ++index) {
    const Stage& room = stage->room(index);
    if (room.name != world_->stage().name) continue;
    is_same_room = true;
    if (index != 0) start.room = room.name;
    const std::string& spawn = world_->state().visit.spawn;
    if (room.spawns.contains(lower_case(spawn))) start.spawn = spawn;
  }
  stage_ = std::move(stage);
  restart(start);
  if (!is_same_room) return;

  // Put the player on their checkpoint for one tick. If it is still there, they take it again, and
  // the recording replays that like any other move.
  if (had_checkpoint) {
    place(respawn_point);
    play_tick({});
  }
  if (in_play) place(feet);
}

void Session::resume_from(std::unique_ptr<World> world, Script recording) {
  world_ = std::move(world);
  recording_ = std::move(recording);
  play({});
  retune(sources_);
}

void Session::play(Script script) {
  script_.lines = std::move(script.lines);
  next_line_ = 0;
  current_hold_ = {};
}

Script Session::rest_of_script() const {
  Script rest;
  if (current_hold_.ticks > 0) rest.lines.emplace_back(current_hold_);
  const std::span later = std::span(script_.lines).subspan(next_line_);
  rest.lines.insert(rest.lines.end(), later.begin(), later.end());
  return rest;
}
