// Changes the tuning while the game runs. The changes come from the workbench's sliders, or from
// someone saving a tuning file in an editor.
#pragma once

#include "engine/platform/watcher.hpp"
#include "game/replay/session.hpp"

struct TuningFiles {
  Path main;                 // assets/tuning.toml, or --tuning
  std::optional<Path> user;  // the user folder's tuning.toml, which only `play` and the game use

  // Reads both files. A missing file sets nothing. A broken main file throws an Error, but a broken
  // user file is left out with a warning, so that it cannot stop the game from starting.
  TuningSources read() const;
};

class TuningEditor {
 public:
  TuningEditor(Session& session, TuningFiles files);

  // Changes a value in the running game. It counts as unsaved until save() or revert().
  void set(const Tunable& row, float value);
  bool is_unsaved(const Tunable& row) const { return unsaved_.contains(&row); }
  Overrides unsaved() const;

  // Like set(), for a value that is meant for the whole game, as a preset's is. It counts as
  // unsaved even if this level's own value happens to be the same.
  void set_for_game(const Tunable& row, float value);

  // Stops a saved change from overriding the level's own value.
  void let_level_decide(const Tunable& row);

  // These discard one unsaved change, or all of them.
  void revert(const Tunable& row);
  void revert();

  // Writes the unsaved changes to the main file, or to the user's if that cannot be written.
  // Returns a message that says where. If it throws, the changes stay unsaved. It never writes over
  // a broken file.
  std::string save() { return save(unsaved()); }
  std::string save(const Overrides& changes);  // only these

  // Reloads the files if one has changed. Call it regularly. While a file is broken, its last good
  // values stay in use.
  void watch();

  // Returns the error in a broken file, or "" if both files are good.
  const std::string& problem() const { return problem_; }

 private:
  TuningSources read_files();
  void reload_files();

  Session& session_;
  TuningFiles files_;

  // Each unsaved tunable, with the value that TuningSources::live had for it before, if any.
  std::map<const Tunable*, std::optional<float>> unsaved_;
  std::string problem_;
  Watcher watcher_;
};
