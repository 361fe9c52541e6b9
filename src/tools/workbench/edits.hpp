// The user's changes to the tuning and the effects, with undo and redo. There are two sets of
// changes to compare, sides A and B. Unsaved changes are kept in the user folder, and restored on
// the next run.
#pragma once

#include <functional>
#include <set>

#include "app/reloading/tuning_editor.hpp"
#include "tools/workbench/effect_edits.hpp"

class Edits {
 public:
  // Restores the unsaved changes from `folder`. With no folder, they are not kept between runs.
  Edits(const Session& session, TuningEditor& editor, std::optional<Path> folder,
        std::optional<EffectEdits> effects = std::nullopt);

  // Follows the files that the game has reloaded. Call it once a frame.
  void update();

  // These change a value in the running game. The second is for a key of effects.toml.
  void set(const Tunable& row, float value);
  void set(const TomlKey& key, const TomlSetting& value);

  // Changes a value that is meant for the whole game, whatever this level sets it to.
  void set_for_game(const Tunable& row, float value);

  // These return one value, or all of them, to what is saved.
  void revert(const Tunable& row);
  void revert(const TomlKey& key);
  void revert();

  // Makes the changes since the last call into one undo step. Call it when a drag ends.
  void end_step();

  // Replaces the unsaved changes to the tuning with the preset's values, as one undo step.
  void try_preset(const Overrides& preset);

  // Saves the changes, and reports the outcome in `notice`. It leaves a value that this level
  // overrides, and sets `asks_where`, because that could be meant for the level or for the game.
  void save();

  // These save one value in the tuning file, or as a property of the map that the player is in.
  void save_for_game(const Tunable& row);
  void save_for_level(const Tunable& row);

  Overrides unsaved_tunables() const;
  std::size_t unsaved_count() const;  // with the effects' values

  bool can_undo() const { return !side_.undo_steps.empty(); }
  bool can_redo() const { return !side_.redo_steps.empty(); }
  void undo() { apply_step(side_.undo_steps, side_.redo_steps); }
  void redo() { apply_step(side_.redo_steps, side_.undo_steps); }

  // Switches between sides A and B. Each has its own changes and undo history, and A starts as the
  // saved tuning.
  void switch_sides();
  char side() const { return side_.name; }

  // These return the tuning as it would be saved, without the level's overrides or the player's
  // options: this side's, and the other side's.
  Tuning designed() const { return saved_with(editor_.unsaved()); }
  Tuning designed_on_other_side() const { return saved_with(other_changes_); }

  const EffectEdits& effects() const { return *effects_; }
  const TomlSettings& other_sides_effects() const { return other_effect_changes_; }

  std::string notice;       // the latest message or error, which the footer shows
  bool asks_where = false;  // the panel is asking where to save each value

 private:
  // All that is needed to take a tunable back, even in another level or after a save.
  struct Before {
    std::optional<float> unsaved;
    float saved = 0;     // the whole game's
    float in_force = 0;  // in `map`
    Path map;
    bool operator==(const Before&) const = default;
  };

  // The values to go back to.
  struct Step {
    std::map<const Tunable*, Before> tunables;
    TomlSettings effects;
  };

  struct Side {
    char name;
    std::vector<Step> undo_steps;
    std::vector<Step> redo_steps;
  };

  Before state_of(const Tunable& row) const;
  void remember(const Tunable& row) { step_.tunables.try_emplace(&row, state_of(row)); }
  void go_back(const Tunable& row, const Before& before);
  void apply_step(std::vector<Step>& from, std::vector<Step>& to);
  Tuning saved_with(const Overrides& changes) const;
  void try_to(std::string_view failure, const std::function<void()>& work);

  // These are in unsaved_files.cpp.
  void read_unsaved();
  void write_unsaved();

  const Session& session_;
  TuningEditor& editor_;
  std::optional<EffectEdits> effects_;
  std::optional<Path> folder_;
  Step step_;  // the undo step in progress
  Side side_{'B'};
  Side other_side_{'A'};
  Overrides other_changes_;
  TomlSettings other_effect_changes_;
  std::set<const Tunable*> saved_in_map_;  // They stay in force until the map has reloaded.

  // Unsaved changes from the last run that are not applied, because a script or --set controls
  // those values. They stay in the file.
  Overrides not_applied_;
};
