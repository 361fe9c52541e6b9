#include "tools/workbench/workbench.hpp"

namespace {

// Leaves out a script's `set` lines, which would override the tuning files from then on.
Script inputs_of(const Script& script) {
  Script inputs{.lines = script.lines};
  std::erase_if(inputs.lines,
                [](const auto& line) { return std::holds_alternative<Override>(line); });
  return inputs;
}

}  // namespace

Workbench::Workbench(App& game, Rewinder& recent)
    : app(game),
      rewinder(recent),
      edits(app.session(), app.editor(), app.user_folder(),
            EffectEdits(app.scene().effects, app.scene().art().assets() / "effects.toml")) {
  read_presets();
}

void Workbench::update(Replay replay, Seconds elapsed) {
  frame_times.push_back(elapsed * 1000);
  if (std::ssize(frame_times) > 3 * ticks_per_second) frame_times.pop_front();
  if (replay == Replay::exact) edits.end_step();
  edits.update();
  rewinder.picture_area = app.game_area();
  rewinder.update(replay);
  app.time_scale = rewinder.frozen() ? 0 : speed;
  if (!rewinder.frozen()) {
    app.scene().free_view.reset();
    ruler.reset();
    preview_left_ = 0;
  }
  if (preview_left_ > 0) {
    preview_left_ -= elapsed;
    for (Ticks due = preview_pacer_.advance(elapsed, speed); due > 0; --due)
      app.scene().advance_effects();
  }
  playtests.update(app.session().stage());
  update_level_list();
  update_checkups();
}

const std::vector<Reach>& Workbench::reach() {
  Tuning tuning = world().tuning();
  tuning.jump_air_jumps += world().progress().powers.air_jumps;
  tuning.dash_enabled = tuning.dash_enabled || world().progress().powers.dash;
  if (reach_tuning_ != tuning) {
    reach_tuning_ = tuning;
    reach_ = measure_reach(tuning);
  }
  return reach_;
}

const std::vector<SpeedCurve>& Workbench::speed_curves() {
  if (curves_tuning_ != world().tuning()) {
    curves_tuning_ = world().tuning();
    curves_ = measure_speed_curves(world().tuning());
  }
  return curves_;
}

void Workbench::update_level_list() {
  const std::vector<Path> listed = app.campaign().levels();
  if (campaign_levels_ == listed && stage_ == app.session().stage()) return;
  const bool is_another_level = !stage_ || stage_->level.file != app.session().stage()->level.file;
  if (is_another_level || !stuck_words.empty()) stuck_at.reset();
  stage_ = app.session().stage();
  campaign_levels_ = listed;
  levels_ = listed;
  level_here = app.campaign().find(stage_->level.file);
  if (!level_here) {
    level_here = stage_->level.file;
    levels_.push_back(*level_here);
  }
}

// Each level is checked with the tuning that it would have if it were opened now, leaving out the
// player's options and assists.
void Workbench::update_checkups() {
  const TuningSources& now = app.session().sources();
  solvability.ask(
      levels_,
      {.file = now.file, .user = now.user, .flags = now.flags, .live = app.editor().unsaved()},
      level_here);
  checkups = solvability.checkups();
  const bool is_stale = !stuck_words.empty() && stuck_tuning_ != world().tuning();
  if (is_stale || !rewinder.frozen()) stuck_at.reset();
}

const Checkup* Workbench::checkup_here() const {
  const auto here = std::ranges::find(checkups, level_here, &Checkup::file);
  return here == checkups.end() ? nullptr : &*here;
}

void Workbench::toggle_freeze() {
  if (rewinder.frozen()) {
    rewinder.resume();
  } else {
    rewinder.freeze();
  }
  if (!world().finished()) app.screens().close_all();
  app.marks.tuned = true;
  app.time_scale = rewinder.frozen() ? 0 : speed;
}

void Workbench::seek(Ticks tick) {
  if (!rewinder.frozen()) toggle_freeze();
  const Ticks before = world().tick();
  rewinder.seek(tick);
  if (world().tick() == before) return;
  app.screens().close_all();
  show_as_seen();
}

// Shows the tick as the player saw it. Playing the moment before it brings back the hero's pose and
// the particles, and the history has the camera.
void Workbench::show_as_seen() {
  Scene& scene = app.scene();
  bool is_first = true;
  const auto show = [&](const World& shown) {
    if (is_first) {
      scene.reset(shown, app.game_area());
    } else {
      scene.update(shown, app.game_area());
    }
    is_first = false;
    const TickNote* note = rewinder.played().at(shown.tick());
    if (note != nullptr && note->camera.is_up_to_date(shown)) scene.set_camera(note->camera);
  };
  rewinder.replay_lead_up(show);
  show(world());
}

bool Workbench::replay_on(const std::shared_ptr<const Stage>& stage) {
  const bool replayed = rewinder.replay_on(stage);
  if (!replayed) return false;
  app.marks.tuned = true;
  if (rewinder.frozen()) {
    show_as_seen();
  } else {
    app.reset_view();
  }
  return true;
}

void Workbench::fire(const Effect& effect) {
  app.scene().start_effect(effect, world().player().feet, world().player());
  app.play_effect(effect);
  preview_left_ = 10;  // No particle lasts longer.
}

void Workbench::step() {
  if (rewinder.now() < rewinder.last()) {
    seek(rewinder.now() + 1);
    return;
  }
  rewinder.resume();
  app.tick();
  toggle_freeze();
}

void Workbench::play_trail() {
  Script inputs = rewinder.inputs_to_play();
  toggle_freeze();
  watching = true;
  app.session().play(std::move(inputs));
}

void Workbench::place(Vec2 feet) {
  if (world().finished()) app.restart_level();
  app.marks.tuned = true;
  app.session().place(feet);
  app.screens().close_all();
}

// Does `work`. If that throws, it puts the error in the notice and returns false.
bool Workbench::report_errors(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    edits.notice = error.what();
    return false;
  }
}

bool Workbench::open(const Path& level, Script script) {
  rewinder.resume();
  watching = true;
  return report_errors([&] { app.open_level(level, std::move(script)); });
}

void Workbench::watch_route(const Checkup& checkup) {
  open(checkup.file, inputs_of(*checkup.route));
}

void Workbench::go_to_finding(const Path& level, const Finding& finding, const std::string& words) {
  const bool opened = open(level, inputs_of(finding.script));
  if (!opened) return;
  // The script may have switched a move off, to show that the level can be won without it.
  TuningSources sources = app.session().sources();
  for (const auto& [row, value] : finding.script.overrides) {
    if (!row->affects_play() || row->get(world().tuning()) == value) continue;
    sources.script[row] = value;
    if (row->get(sources.in_force()) == value) continue;
    edits.notice = fmt::format("This was found with {} at {}, which a slider or --set overrides.",
                               row->key, row->text(value));
  }
  app.session().retune(std::move(sources));
  fast_forward([&](const World& now) { return now.tick() < finding.pause_at; });
  toggle_freeze();
  show_as_seen();
  update_level_list();
  stuck_at = finding.place;
  stuck_room = finding.room;
  stuck_words = words;
  stuck_tuning_ = world().tuning();
}

void Workbench::go_to_stuck(const Checkup& checkup) {
  const std::shared_ptr<const AuditResult> audit = checkup.audit;
  const Finding attempt =
      audit ? audit->route
            : Finding{0, checkup.nearest, {.lines = {Script::Place{checkup.nearest}}}};
  go_to_finding(checkup.file, attempt, "the search got no nearer than here");
}

void Workbench::fast_forward(const std::function<bool(const World&)>& goes_on) {
  Session& session = app.session();
  rewinder.update(Replay::quick);  // It must see a new level before its first tick.
  Camera camera;
  session.logs = false;
  while (session.advance_script() && goes_on(world()) && !world().finished()) {
    session.step();
    camera.update(world(), camera_view_size(world(), app.game_area()));
    rewinder.record_tick(false);
    rewinder.record_camera(camera);
  }
  session.logs = true;
}
