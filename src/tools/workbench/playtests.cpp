#include "tools/workbench/playtests.hpp"

#include "app/playtests/find_level.hpp"
#include "tools/workbench/workbench.hpp"

void Playtests::add(const std::vector<Recording>& recordings, const Stage& current,
                    const Campaign& campaign) {
  // Finding a level may load them all, so do it once for each that the recordings tell of.
  std::map<std::pair<std::string, std::string>, std::optional<Path>> files;
  for (const Recording& recording : recordings) {
    const Script& script = recording.script;
    const auto [entry, is_new] = files.try_emplace({script.level, script.fingerprint});
    if (is_new) entry->second = find_recorded_level(script, current, campaign);
    const std::optional<Path>& file = entry->second;
    if (!file) {
      ++without_level;
      continue;
    }
    if (!find(*file)) levels_.push_back({*file});
    std::vector<Recording>& known = levels_[*find(*file)].recordings;
    const auto is_same = [&](const Recording& one) {
      return one.name == recording.name && one.script.text() == script.text();
    };
    if (std::ranges::none_of(known, is_same)) known.push_back(recording);
  }
  here_ = find(current.level.file);
}

std::optional<std::size_t> Playtests::find(const Path& file) const {
  std::error_code ignored;
  for (std::size_t index = 0; index < levels_.size(); ++index) {
    const Path& known = levels_[index].file;
    if (known == file || equivalent(known, file, ignored)) return index;
  }
  return std::nullopt;
}

void Playtests::update(const std::shared_ptr<const Stage>& current) {
  constexpr Ticks ticks_each_frame = 1000;
  if (current != current_) {
    current_ = current;
    const std::optional<std::size_t> before = here_;
    here_ = find(current->level.file);
    if (here_ != before) shown.reset();
    if (here_ && here()->fingerprint != current->fingerprint) {
      PlaytestedLevel& level = levels_[*here_];
      level = {level.file, std::move(level.recordings)};
      replayer_.reset();
      stage_.reset();
      shown.reset();
    }
  }
  try {
    if (!replayer_) begin_next_replay();
    const bool has_ended = replayer_ && !replayer_->advance(ticks_each_frame);
    if (has_ended) end_replay();
  } catch (const Error& error) {
    PlaytestedLevel& level = levels_[replaying_];
    level.problem = error.what();
    level.done = stage_ ? level.done + 1 : level.recordings.size();
    replayer_.reset();
  }
}

// Starts on the next recording that can be replayed, if there is one. The open level goes first.
void Playtests::begin_next_replay() {
  const auto busy = std::ranges::find_if(levels_, &PlaytestedLevel::is_busy);
  if (busy == levels_.end()) return stage_.reset();
  const std::size_t next = here_ && here()->is_busy() ? *here_ : busy - levels_.begin();
  if (next != replaying_) stage_.reset();
  replaying_ = next;
  PlaytestedLevel& level = levels_[next];
  if (!stage_) stage_ = here_ == next ? current_ : load_stage(level.file);
  if (level.fingerprint != stage_->fingerprint)
    level = {level.file, std::move(level.recordings), stage_->fingerprint};

  for (; level.is_busy(); ++level.done) {
    const Recording& recording = level.recordings[level.done];
    const std::string& fingerprint = recording.script.fingerprint;
    if (fingerprint.empty() || fingerprint == level.fingerprint) {
      replayer_ = within(recording.name,
                         [&] { return std::make_unique<Replayer>(stage_, recording, tuning); });
      return;
    }
    ++level.other_versions;
  }
}

void Playtests::end_replay() {
  constexpr float cells_per_tile = 3;
  PlaytestedLevel& level = levels_[replaying_];
  Playthrough run = replayer_->result();
  replayer_.reset();
  for (const Playthrough::Stretch& stretch : std::exchange(run.path, {})) {
    for (const Vec2 point : stretch.points) {
      const Vec2 cell{std::round(point.x * cells_per_tile), std::round(point.y * cells_per_tile)};
      ++level.traffic[stretch.room][cell / cells_per_tile];
    }
  }
  level.runs.push_back(std::move(run));
  level.recording_of_run.push_back(level.done);
  ++level.done;
  level.spots.clear();
  for (const Mishap::Kind kind : all_mishap_kinds)
    std::ranges::move(trouble_spots(level.runs, kind), std::back_inserter(level.spots));
}

void Playtests::append_presses(std::vector<Press>& presses) const {
  for (const PlaytestedLevel& level : levels_) {
    for (const Playthrough& run : level.runs) {
      std::ranges::copy_if(run.presses, std::back_inserter(presses), [](const Press& press) {
        return press.buffer_needed || press.coyote_needed;
      });
    }
  }
}

void review_in(Workbench& workbench, const std::vector<Recording>& recordings) {
  App& app = workbench.app;
  Playtests& playtests = workbench.playtests;
  playtests.tuning = {.file = app.session().sources().file};
  playtests.add(recordings, *app.session().stage(), app.campaign());
  const PlaytestedLevel* here = playtests.here();
  const bool is_in_play = app.screens().empty() || app.session().world().tick() > 0;
  if (playtests.levels().empty() || (here != nullptr && is_in_play)) return;
  workbench.open(here != nullptr ? here->file : playtests.levels()[0].file);
}

void go_to_mishap(Workbench& workbench, Mishap mishap) {
  constexpr Ticks afterward = 2 * ticks_per_second;  // so that the trail can show what came next
  const PlaytestedLevel& level = *workbench.playtests.here();
  const Script& script = level.recordings[level.recording_of_run[mishap.run]].script;
  const bool opened = workbench.open(level.file, script);
  if (!opened) return;

  // Unsaved sliders would change the run, so it is played without them.
  Session& session = workbench.app.session();
  TuningSources designed = session.sources();
  session.retune({.file = workbench.playtests.tuning.file, .script = designed.script});
  session.restart();
  workbench.fast_forward([&](const World& world) {
    if (world.tick() < mishap.at.tick) return true;
    return world.tick() < mishap.at.tick + afterward && !world.dead() && !world.leaving_room();
  });
  workbench.seek(mishap.at.tick - 1);

  // From here on the designer's tuning applies, so the trail shows what those inputs would do
  // today. Only the player's assists stay.
  designed.script.clear();
  for (const Tunable& row : all_tunables()) {
    if (row.key.starts_with("assist.")) designed.script[&row] = row.get(session.world().tuning());
  }
  session.retune(std::move(designed));
  workbench.app.scene().free_view.reset();
  workbench.playtests.shown = std::move(mishap);
}
