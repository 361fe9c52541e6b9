#include "tools/workbench/workbench.hpp"

#include "core/text.hpp"
#include "engine/platform/browser_storage.hpp"
#include "engine/platform/system.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// Saves a script or a preset as NAME-1, NAME-2 or the next name that is free, and returns its path.
Path write_new_file(const std::optional<Path>& folder, std::string_view name, Writing writing,
                    std::string_view content) {
  if (!folder) fail("there is no user folder to write in");
  make_folder(*folder);
  Path file = unused_name(*folder / to_path(name), writing == Writing::script ? "txt" : "toml");
  replace_file(file, content, writing);
  return file;
}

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

// The user's folder comes first, so that a preset there wins over a shipped one with the same name.
std::vector<Path> Workbench::preset_folders() const {
  std::vector<Path> folders;
  if (const auto& user = app.user_folder()) folders.push_back(*user / "presets");
  folders.push_back(app.scene().art().assets() / "presets");
  return folders;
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
    if (is_first) scene.reset(shown, app.game_area());
    if (!is_first) scene.update(shown, app.game_area());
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

template <class Work>
bool Workbench::report_errors(Work work) {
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

void Workbench::try_preset(const Path& file) {
  report_errors([&] {
    const Preset preset = read_preset(file);
    Overrides values = preset.values;
    const bool is_shipped = presets.contains("shipped") && presets.at("shipped") == file;
    if (preset.resets_the_rest || is_shipped) values.merge(all_values(shipped));
    edits.try_preset(values);
  });
}

// Without a preset named "shipped", the game's own tuning file stands in for it.
void Workbench::read_presets() {
  presets = find_presets(preset_folders());
  const Path own = app.scene().art().assets() / "tuning.toml";
  if (file_exists(own)) presets.try_emplace("shipped", own);
  preset_descriptions.clear();
  for (const auto& [name, file] : presets) {
    try {
      const Preset preset = read_preset(file);
      preset_descriptions[name] = file == own ? "The game's own tuning." : preset.description;
      if (name == "shipped") shipped = overridden({}, preset.values);
    } catch (const Error& error) {
      preset_descriptions[name] = without_hidden_folders(error.what());
    }
  }
}

void Workbench::save_preset(std::string_view name) {
  report_errors([&] {
    // Save in assets if we can, unless the user's preset of that name would then hide the new one.
    std::vector<Path> folders = preset_folders();
    if (file_exists(folders.front() / to_path(fmt::format("{}.toml", trimmed(name))))) {
      folders.resize(1);
    }
    std::ranges::reverse(folders);
    const Path file = ::save_preset(folders, name, edits.designed());
    edits.notice = saved_message(file);
    read_presets();
  });
}

void Workbench::save_attempt() {
  report_errors([&] {
    const std::string level = to_text(world().first_stage().level.file.stem());
    if (in_browser) {
      offer_download(level + ".txt", rewinder.recording().text());
      return;
    }
    const Path file =
        write_new_file(app.user_folder(), level, Writing::script, rewinder.recording().text());
    SDL_SetClipboardText(to_text(file).c_str());
    edits.notice = fmt::format("Saved {}, and copied its path.", to_text(file));
  });
}

void Workbench::export_tuning() {
  report_errors([&] {
    const std::string text = describe_tuning(edits.designed());
    if (in_browser) {
      offer_download("tuning.toml", text);
      return;
    }
    SDL_SetClipboardText(text.c_str());
    const Path file = write_new_file(app.user_folder(), "tuning", Writing::preset, text);
    edits.notice = fmt::format("Copied the tuning, and saved it as {}", to_text(file));
  });
}
