#include "app/saves/saves.hpp"

#include "app/saves/folder_lock.hpp"
#include "app/saves/merge_saves.hpp"
#include "app/saves/save_format.hpp"
#include "engine/platform/system.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// Renames a file to an unused name such as progress.kept-1.json, and returns its new path.
Path set_aside(const Path& file) {
  const std::string extension = to_text(file.extension()).substr(1);
  Path aside = unused_name(Path(file).replace_extension("kept"), extension);
  std::error_code error;
  std::filesystem::rename(file, aside, error);
  if (error) fail("{}", error.message());
  return aside;
}

}  // namespace

Saves::Saves(std::optional<Path> folder) : folder_(std::move(folder)) {
  if (!folder_) return;
  try {
    make_folder(*folder_);
    require_writable(*folder_ / "saves");
  } catch (const Error& error) {
    warn_cannot_save(error.what());
  }
  const FolderLock lock(*folder_);
  load(settings_file, [&](const std::string& text) { settings = parse_settings(text); });
  merge_saved_records();
  if (in_browser) adapt_to_browser();
  saved_settings_ = settings;
}

void Saves::adapt_to_browser() {
  merge_browser_saves_with(merge_saves);
  settings.full_screen = false;  // A page may not open in full screen.
  // A visitor cannot edit a broken tuning file, and it would block every later save of the tuning.
  load(user_tuning_file, [](const std::string& text) { parse_tuning(text, user_tuning_file); });
}

// It reads the file first, so that one written by a newer version of the game is set aside.
void Saves::save_settings() {
  if (!folder_) return;
  const FolderLock lock(*folder_);
  Settings merged = settings;
  const bool may_replace = load(settings_file, [&](const std::string& text) {
    merged = merge_settings(saved_settings_, settings, parse_settings(text));
  });
  if (!may_replace) return;
  const bool written = write(settings_file, settings_text(merged));
  if (written) saved_settings_ = settings;
}

// Without the lock, another copy could save between our read and our write, and lose its record.
void Saves::save_records() {
  if (!folder_) return;
  const FolderLock lock(*folder_);
  const bool may_replace = merge_saved_records();
  if (!may_replace) return;
  const bool written = write(progress_file, records_text(records));
  if (written) saved_records_ = records;
}

void Saves::start_new_game() {
  save_records();  // This reads the latest `game`, in case another copy has raised it.
  records = {.game = records.game + 1};
  save_records();
}

bool Saves::merge_saved_records() {
  return load(progress_file, [&](const std::string& text) {
    const Records theirs = parse_records(text);
    records = merge_records(saved_records_, records, theirs);
    saved_records_ = theirs;
  });
}

// Passes the file's text to `parse`, if the file exists, and sets the file aside if that throws.
// Returns false if a bad file could not be moved, in which case it must not be replaced.
bool Saves::load(const char* name, const Parser& parse) {
  const Path file = *folder_ / name;
  std::string fault;
  try {
    if (file_exists(file)) parse(read_file(file));
    return true;
  } catch (const Error& error) {
    fault = fmt::format("{} cannot be used: {}", name, error.what());
    if (!fault.ends_with('?')) fault += '.';
  }
  try {
    const Path aside = set_aside(file);
    notices.push_back(
        without_hidden_folders(fmt::format("{} It is kept as {}", fault, to_text(aside))));
    return true;
  } catch (const Error& error) {
    notices.push_back(fmt::format("{} It cannot be moved either ({}), so it is left as it is.",
                                  fault, error.what()));
    return false;
  }
}

bool Saves::write(const char* name, const std::string& text) {
  try {
    replace_file(*folder_ / name, text);
    warned_ = false;
    return true;
  } catch (const Error& error) {
    warn_cannot_save(error.what());
    return false;
  }
}

// Warns once, and not again until a save has succeeded.
void Saves::warn_cannot_save(std::string_view cause) {
  if (warned_) return;
  warned_ = true;
  notices.push_back(fmt::format("Progress and options will last only until you quit. {}", cause));
}
