// Keeps the player's settings and records in the user folder. No problem here stops the game: it
// becomes a notice. A file that cannot be read is renamed, and never overwritten.
#pragma once

#include <functional>

#include "app/saves/records.hpp"
#include "app/settings.hpp"

class Saves {
 public:
  // Loads the settings and the records. With no folder, they last only until the game ends.
  explicit Saves(std::optional<Path> folder);

  // Writes the options that have changed to settings.json. The others stay as they are in the file,
  // where another copy of the game may have changed them.
  void save_settings();

  // Merges `records` with what another copy of the game may have saved, and writes progress.json.
  void save_records();

  // Clears all of `records`, here and in any other copy of the game that saves later.
  void start_new_game();

  Settings settings;
  Records records;
  Warnings notices;  // messages for the player, which the caller shows and then clears

 private:
  using Parser = std::function<void(const std::string& text)>;

  bool load(const char* name, const Parser& parse);
  void adapt_to_browser();
  bool merge_saved_records();
  bool write(const char* name, const std::string& text);
  void warn_cannot_save(std::string_view cause);

  std::optional<Path> folder_;
  Settings saved_settings_;  // `settings` as it was when last loaded or saved
  Records saved_records_;    // what progress.json held then
  bool warned_ = false;      // the player has been told that saving fails
};
