// The recordings that have been dropped on the workbench. Each is replayed in its own level, a
// little on each frame.
#pragma once

#include "app/campaign.hpp"
#include "tools/review/findings.hpp"

// The recordings of one level, and what has been found in them so far.
struct PlaytestedLevel {
  Path file;
  std::vector<Recording> recordings;

  // These start again when the level changes.
  std::string fingerprint;
  std::size_t done = 0;  // how many of the recordings have been dealt with
  int other_versions = 0;
  std::string problem;  // why the level, or one of its recordings, cannot be played
  std::vector<Playthrough> runs;
  std::vector<std::size_t> recording_of_run;
  std::vector<TroubleSpot> spots;              // deaths, then lost presses, then stops
  std::map<int, std::map<Vec2, int>> traffic;  // in each room, how often each small cell was passed

  bool is_busy() const { return done < recordings.size(); }
};

class Playtests {
 public:
  // Sorts the recordings by level. One that is here already is not added again.
  void add(const std::vector<Recording>& recordings, const Stage& current,
           const Campaign& campaign);

  // Replays some more. Call it once a frame. If the open level has changed, its runs start again.
  void update(const std::shared_ptr<const Stage>& current);

  const std::vector<PlaytestedLevel>& levels() const { return levels_; }
  const PlaytestedLevel* here() const { return here_ ? &levels_[*here_] : nullptr; }
  bool empty() const { return levels_.empty() && without_level == 0; }

  // Appends the presses of every run, in any level.
  void append_presses(std::vector<Press>& presses) const;

  TuningSources tuning;   // for whatever a script does not set itself
  int without_level = 0;  // recordings whose level is missing, or is unnamed and has changed

  std::optional<Mishap> shown;  // the last that go_to_mishap() went to

 private:
  std::optional<std::size_t> find(const Path& file) const;
  void begin_next_replay();
  void end_replay();

  std::vector<PlaytestedLevel> levels_;
  std::shared_ptr<const Stage> current_;
  std::optional<std::size_t> here_;
  std::shared_ptr<const Stage> stage_;  // of the level that is being replayed
  std::size_t replaying_ = 0;           // that level's index
  std::unique_ptr<Replayer> replayer_;
};

struct Workbench;

// Takes dropped recordings, and opens a level that has some, unless one is being played.
void review_in(Workbench& workbench, const std::vector<Recording>& recordings);

// Replays a run of the open level, and pauses it on the tick before the mishap.
void go_to_mishap(Workbench& workbench, Mishap mishap);
