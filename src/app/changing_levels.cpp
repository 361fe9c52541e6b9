// The part of App that starts and finishes levels.
#include "app/screens/screens.hpp"

void App::open_level(const Path& file, Script script) {
  show_level(load_stage(file), std::move(script));
  report_level_warnings();
  screens_.close_all();
  if (!focused_ && !overlay_open_) pause();
}

void App::continue_level(const Path& file) {
  open_level(file);
  run_keeper_.continue_left_run();
  reset_view();
}

void App::start_new_game(const Path& file) {
  const std::shared_ptr<const Stage> stage = load_stage(file);  // If this throws, nothing is lost.
  run_keeper_.end_run();
  saves_.start_new_game();
  show_level(stage);
  screens_.close_all();
}

void App::restart_level() {
  run_keeper_.end_run();
  // Starting a level writes the file that --record asked for. Put that off unless this run has
  // reached the goal, so that the file gets the winning run, or else the last one.
  std::optional<Path> postponed;
  if (!session_.world().finished()) postponed.swap(setup_.record_to);
  show_level(session_.stage());
  setup_.record_to = postponed;
  screens_.close_all();
}

void App::show_level(std::shared_ptr<const Stage> stage, Script script) {
  save_recording();
  run_keeper_.save();

  // Unsaved sliders carry over to the next level. Values that the last script set do not.
  TuningSources sources = session_.sources();
  std::erase_if(sources.live, [&](const auto& live) { return !editor_.is_unsaved(*live.first); });
  sources.settings = script.empty() ? settings().overrides() : Overrides{};

  const bool is_another_level = stage != session_.stage();
  Session next(std::move(stage), std::move(sources), std::move(script));  // This may throw.
  sitting_.end_run();
  session_ = std::move(next);
  if (is_another_level) {
    reloader_.begin_level();
    notices_.set_warnings({}, session_.stage()->level.file);
  }
  marks = {};
  run_keeper_.begin();
  results_ = {};
  reset_view();
}

// Carries on in a new version of the level, after its file has been saved.
void App::reload_level(const std::shared_ptr<const Stage>& stage) {
  sitting_.end_run();
  const bool replayed = overlay_open_ && overlay_->replay_on(stage);
  if (replayed) return;
  session_.reload(stage);
  reset_view();
}

void App::finish_level() {
  Result result{.record = record_of(session_, setup_.shipped_tuning, marks)};
  // Only a level of the campaign, played by hand, counts as progress.
  const auto level = campaign().find(session_.stage()->level.file);
  if (level && !session_.has_script()) {
    result.level = level;
    if (const Record* best = records().find(campaign(), *level)) result.best_before = *best;
    saves_.records.add(campaign().key_of(*level), result.record);
    saves_.save_records();
  }
  run_keeper_.end_run();
  results_ = results_screen(result);
}

// Writes the file that --record asked for. It does so only once.
void App::save_recording() {
  const std::optional<Path> file = std::exchange(setup_.record_to, std::nullopt);
  if (file) replace_file(*file, session_.recording().text(), Writing::script);
}
