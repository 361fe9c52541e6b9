#include "app/saves/run_keeper.hpp"

#include "app/saves/merge_saves.hpp"

void RunKeeper::begin() {
  if (!session_.has_script() && !saves_.records.saved.empty())
    session_.restart({.saved = saves_.records.saved});
  noted_values_ = without_zeros(session_.world().progress().saved);
  entered_room_at_ = 0;
  ended_ = false;
}

void RunKeeper::continue_left_run() {
  const auto found = saves_.records.left_runs.find(level_key().value_or(""));
  if (found == saves_.records.left_runs.end()) return;
  RunStart start = found->second.start;
  start.saved = saves_.records.saved;
  marks_ = found->second.marks;
  try {
    session_.restart(start);
  } catch (const Error& error) {
    saves_.notices.push_back(
        fmt::format("The level has changed, so you carry on from its start: {}", error.what()));
    start.room.clear();
    start.spawn.clear();
    session_.restart(start);
  }
}

void RunKeeper::update(double elapsed) {
  seconds_since_save_ += elapsed;
  if (seconds_since_save_ < 1 || session_.has_script()) return;
  const World& world = session_.world();
  const bool has_changed_room = world.state().visit.since != entered_room_at_;
  if (has_changed_room || without_zeros(world.progress().saved) != noted_values_) save();
}

void RunKeeper::save() {
  if (session_.has_script()) return;
  const World& world = session_.world();
  Records& records = saves_.records;
  const Records before = records;
  note_saved_values();
  entered_room_at_ = world.state().visit.since;

  // A run is kept once it has gone through a passage. Until then, an earlier one stays.
  const bool has_travelled = entered_room_at_ > 0 || !session_.recording().start.room.empty();
  const std::optional<std::string> key = level_key();
  if (key && has_travelled && !ended_ && !world.finished()) {
    records.left_runs[*key] = {world.continue_point(), record_of(session_, shipped_, marks_).marks};
    records.latest_run = *key;
  }
  if (records == before) return;
  saves_.save_records();
  seconds_since_save_ = 0;
}

void RunKeeper::end_run() {
  const auto key = level_key();
  if (session_.has_script() || !key) return;
  ended_ = true;
  Records& records = saves_.records;
  const Records before = records;
  note_saved_values();
  records.left_runs.erase(*key);
  records.latest_run.clear();
  if (records != before) saves_.save_records();
}

// Copies only what this run has changed, so as not to undo what another copy of the game has saved.
void RunKeeper::note_saved_values() {
  const NamedNumbers now = without_zeros(session_.world().progress().saved);
  repeat_changes(noted_values_, now, saves_.records.saved);
  noted_values_ = now;
}

std::optional<std::string> RunKeeper::level_key() const {
  const auto level = campaign_.find(session_.stage()->level.file);
  return level ? std::optional(campaign_.key_of(*level)) : std::nullopt;
}
