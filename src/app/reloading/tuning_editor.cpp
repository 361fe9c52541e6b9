#include "app/reloading/tuning_editor.hpp"

#include "engine/platform/browser_storage.hpp"
#include "engine/platform/system.hpp"
#include "tuning/tuning_file.hpp"

namespace {

Overrides read_tuning_if_any(const std::optional<Path>& file) {
  return file && file_exists(*file) ? read_tuning(*file) : Overrides{};
}

std::string skipped_file_message(const Error& error) {
  return fmt::format("The game runs without this file until it is fixed: {}",
                     without_hidden_folders(error.what()));
}

// Returns the tuning that the two files give, without the level's values or the sliders'.
Tuning tuning_of_files(const TuningSources& sources) {
  return TuningSources{sources.file, sources.user}.in_force();
}

// Returns the file's text with the changes in it. Throws if it is broken or cannot be written.
std::string edited_text(const Path& file, const Overrides& changes) {
  require_writable(file);
  return edit_tuning(file_exists(file) ? read_file(file) : "", to_text(file), changes);
}

bool can_write(const Path& file) {
  try {
    require_writable(file);
    return true;
  } catch (const Error&) {
    return false;
  }
}

void set_or_erase(Overrides& values, const Tunable* row, std::optional<float> value) {
  values.erase(row);
  if (value) values[row] = *value;
}

}  // namespace

TuningSources TuningFiles::read() const {
  TuningSources sources{.file = read_tuning_if_any(main)};
  try {
    sources.user = read_tuning_if_any(user);
  } catch (const Error& error) {
    warn({skipped_file_message(error)});
  }
  return sources;
}

TuningEditor::TuningEditor(Session& session, TuningFiles files)
    : session_(session), files_(std::move(files)) {
  watch();       // The first call only notes the files' times.
  read_files();  // This sets problem() if a file is broken already.
}

void TuningEditor::set(const Tunable& row, float value) {
  TuningSources sources = session_.sources();
  // Remember the value from before the first change, and compare the new one with that.
  const auto live = sources.live.find(&row);
  unsaved_.try_emplace(&row,
                       live == sources.live.end() ? std::nullopt : std::optional(live->second));
  set_or_erase(sources.live, &row, unsaved_[&row]);
  if (row.get(sources.in_force()) == value) {
    unsaved_.erase(&row);  // The slider is back where it began.
  } else {
    sources.live[&row] = value;
  }
  session_.retune(std::move(sources));
}

void TuningEditor::set_for_game(const Tunable& row, float value) {
  set(row, value);
  TuningSources sources = session_.sources();
  const float saved = row.get(tuning_of_files(sources));
  if (is_unsaved(row) || value == saved) return;
  unsaved_[&row] = std::nullopt;
  sources.live[&row] = value;
  session_.retune(std::move(sources));
}

void TuningEditor::let_level_decide(const Tunable& row) {
  TuningSources sources = session_.sources();
  sources.live.erase(&row);
  unsaved_.erase(&row);
  session_.retune(std::move(sources));
}

Overrides TuningEditor::unsaved() const {
  Overrides values;
  for (const auto& [row, before] : unsaved_) values[row] = row->get(session_.world().tuning());
  return values;
}

void TuningEditor::revert(const Tunable& row) {
  if (!is_unsaved(row)) return;
  TuningSources sources = session_.sources();
  set_or_erase(sources.live, &row, unsaved_[&row]);
  unsaved_.erase(&row);
  session_.retune(std::move(sources));
}

void TuningEditor::revert() {
  for (const auto& [row, value] : unsaved()) revert(*row);
}

std::string TuningEditor::save(const Overrides& changes) {
  // A key that is in the user's file is saved there, because that file overrides the main one.
  Overrides main;
  Overrides user;
  for (const auto& [row, value] : changes) {
    Overrides& file = files_.user && session_.sources().user.contains(row) ? user : main;
    file[row] = value;
  }
  std::string outcome = saved_message(main.empty() && files_.user ? *files_.user : files_.main);
  if (!main.empty() && files_.user && !can_write(files_.main)) {
    user.merge(main);
    outcome = fmt::format(
        "{} cannot be written, so this is saved for you alone, in {}. Export, "
        "on the Tuning tab, makes a copy to pass on.",
        to_text(files_.main), to_text(*files_.user));
  }
  // In a browser the assets are never writable, so saving in the user's file is no surprise.
  if (in_browser) {
    outcome = saved_message(files_.main) + " Export, on the Tuning tab, downloads it.";
  }
  // Prepare both files before writing either, so that an error cannot leave half of a save.
  std::map<Path, std::string> texts;
  if (!main.empty()) texts[files_.main] = edited_text(files_.main, main);
  if (!user.empty()) texts[*files_.user] = edited_text(*files_.user, user);
  for (const auto& [file, text] : texts) replace_file(file, text);
  reload_files();
  for (const auto& [row, value] : changes) unsaved_.erase(row);
  return outcome;
}

void TuningEditor::watch() {
  const std::vector<Path> changed = watcher_.poll({files_.main, files_.user.value_or(files_.main)});
  if (!changed.empty()) reload_files();
}

// Returns the session's sources with both files read again. A broken file keeps its old values, and
// its error goes in `problem_`.
TuningSources TuningEditor::read_files() {
  TuningSources sources = session_.sources();
  problem_.clear();
  try {
    sources.user = read_tuning_if_any(files_.user);
  } catch (const Error& error) {
    problem_ = sources.user.empty() ? skipped_file_message(error) : error.what();
  }
  try {
    sources.file = read_tuning_if_any(files_.main);
  } catch (const Error& error) {
    problem_ = error.what();
  }
  return sources;
}

void TuningEditor::reload_files() {
  TuningSources sources = read_files();
  const Tuning before = tuning_of_files(session_.sources());
  const Tuning after = tuning_of_files(sources);
  // A saved slider's value is still in `live`. Drop it if its line in a file has changed, or it
  // would hide that change.
  std::erase_if(sources.live, [&](const auto& live) {
    return !is_unsaved(*live.first) && live.first->get(before) != live.first->get(after);
  });
  session_.retune(std::move(sources));
}
