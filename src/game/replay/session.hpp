// Runs a World, feeds it a script if there is one, and records everything that is done to it. Make
// every change to the World through its Session, so that the recording replays exactly.
#pragma once

#include "game/replay/script.hpp"
#include "game/world.hpp"
#include "tuning/tuning_sources.hpp"

class Session {
 public:
  // Starts the level. The stage's and the script's own tuning values are added to `sources`.
  Session(std::shared_ptr<const Stage> stage, TuningSources sources, Script script = {});

  // Runs the script's set, place and retry lines up to its next tick of input. Returns false if no
  // input is left. step() calls this itself, so call it only to ask whether the script has ended.
  bool advance_script();

  // Runs one tick. It uses the script's input until that runs out, and `input` after that.
  void step(Input input = {});

  // Changes the tuning during play.
  void retune(TuningSources sources);

  // Starts a new attempt with the player's feet at that position, in tiles.
  void place(Vec2 feet);

  // Goes back to the last checkpoint, as the player's retry button does.
  void retry();

  // Starts the level again with a new World and a new recording. Old references to world() dangle.
  // The first begins as the last run did. The second throws if the level has no such room or spawn.
  void restart() { restart(recording_.start); }
  void restart(RunStart start);

  // Restarts on a new version of the level, keeping the player's room, position and checkpoint.
  void reload(std::shared_ptr<const Stage> stage);

  // The level's first map. The room that the player is in is `world().stage()`.
  const std::shared_ptr<const Stage>& stage() const { return stage_; }
  bool has_script() const { return has_script_; }  // true if the Session was made with one
  bool scripted() const { return scripted_; }  // true if the last tick's input came from the script

  // Carries on from an earlier world, after a rewind. `recording` must be the input that led to it.
  // The current tuning is kept, and any script is dropped.
  void resume_from(std::unique_ptr<World> world, Script recording);

  // Plays the script's lines from the next tick on. Its opening `set` lines are not applied.
  void play(Script script);

  // Returns the lines of the script that have not been played yet.
  Script rest_of_script() const;

  const World& world() const { return *world_; }
  const TuningSources& sources() const { return sources_; }
  const Script& script() const { return script_; }
  const Script& recording() const { return recording_; }

  bool logs = true;  // whether World::log() prints

#include "old_names/Session.inc"  // for forks of earlier releases

 private:
  void play_tick(Input input);

  std::shared_ptr<const Stage> stage_;
  TuningSources sources_;
  Script script_;
  std::size_t next_line_ = 0;
  Script::Hold current_hold_;  // the script's current input, and how many ticks of it are left
  bool has_script_ = false;
  bool scripted_ = false;
  Script recording_;
  std::unique_ptr<World> world_;
};

// Describes the world at the end of a tick as one line of JSON. `sim` prints these.
std::string trace_line(const World& world);
