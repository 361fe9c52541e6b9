// The user's changes to effects.toml. They apply to the running game at once, and stay unsaved
// until save(). Edits gives them undo.
#pragma once

#include "core/toml_editing.hpp"
#include "view/effects/effects.hpp"

class EffectEdits {
 public:
  // `effects` is what the game plays, and was read from `file`.
  EffectEdits(Effects& effects, Path file);

  // Applies the changes again if the game has reloaded the file. Call it once a frame.
  void update();

  // Returns the value in use: the unsaved one, the file's, the outer effect's or the default.
  TomlSetting value(const TomlKey& key) const;
  TomlSetting value_with(const TomlSettings& changes, TomlKey key) const;  // with other changes

  // These throw an Error, and change nothing, if the result would not be a valid effects.toml.
  void set(const TomlKey& key, const TomlSetting& value);
  void replace_unsaved(TomlSettings changes);

  const TomlSettings& unsaved() const { return changes_; }

  // Returns the names of the file's [particles.NAME] tables.
  std::vector<std::string> particle_names() const;

  // Writes the changes into the file, and returns a message that says where. Throws if it cannot.
  std::string save();

 private:
  void use_text(const std::string& text);

  Effects* effects_;
  Path file_;
  std::string saved_text_;
  TomlSettings saved_;
  TomlSettings changes_;
  std::string edited_text_;  // what `effects_` was made from, unless the game has reloaded it since
};

// Returns the text of a TOML file with those values changed or added.
std::string with_toml_settings(const std::string& text, const TomlSettings& changes);
