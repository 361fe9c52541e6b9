// The part of App that opens files which are dropped on the window, or imported in a browser.
#include "app/app.hpp"
#include "app/playtests/find_level.hpp"
#include "core/text.hpp"
#include "tuning/tuning_file.hpp"

namespace {

constexpr const char* what_to_drop =
    "The game opens a tuning (.toml), a recording (.txt), or a folder of recordings.";

// Returns the recordings in a file, which may have any extension. An error names the line that is
// wrong only for a .txt file, because any other was most likely not meant as a recording.
std::vector<Recording> read_dropped_file(const Path& file) {
  const std::string name = to_text(file.filename());
  try {
    std::vector<Recording> recordings = read_recordings(file, name);
    std::erase_if(recordings, [](const Recording& one) { return one.script.length() == 0; });
    if (recordings.empty()) fail("{} has no ticks to play", name);
    return recordings;
  } catch (const Error& error) {
    if (same_name(to_text(file.extension()), ".txt")) fail("Not played: {}", error.what());
    fail("{} cannot be opened. {}", name, what_to_drop);
  }
}

}  // namespace

// Files that are dropped together arrive on one frame, and frame() opens them together.
void App::handle_drop(const SDL_DropEvent& event) {
  const Sdl<char> dropped(event.file);
  if (event.type == SDL_DROPFILE) return dropped_.push_back(to_path(dropped.get()));
  show_warning(fmt::format("That is not a file. {}", what_to_drop));
}

void App::open_files(const std::vector<Path>& files) {
  // After a drop, the focus may stay with the window that the file came from.
  SDL_RaiseWindow(&window_.sdl());
  focused_ = true;
  const auto report_errors = [&](const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      show_warning(error.what());
    }
  };
  std::vector<Path> recordings;
  for (const Path& dropped : files) {
    const Path file = dropped.has_filename() ? dropped : dropped.parent_path();
    const std::string name = to_text(file.filename());
    std::error_code ignored;
    if (!is_regular_file(file, ignored) && !is_directory(file, ignored)) {
      show_warning(fmt::format("{} is not a file. {}", name, what_to_drop));
    } else if (same_name(to_text(file.extension()), ".toml")) {
      report_errors([&] { try_tuning_file(file, name); });
    } else {
      recordings.push_back(file);
    }
  }
  if (!recordings.empty()) report_errors([&] { open_recordings(recordings); });
}

void App::try_tuning_file(const Path& file, const std::string& name) {
  const Overrides values =
      within("Not tried as a tuning", [&] { return parse_tuning(read_file(file), name); });
  if (values.empty()) fail("{} sets no tuning values.", name);
  if (!overlay_open_) toggle_overlay();
  const bool tried = overlay_ && overlay_->try_tuning(values);
  if (!tried) fail("{} is a tuning, but this game has no workbench to try it in.", name);
  show_notice(fmt::format("Trying {}. Save keeps it, and Undo takes it back.", name));
}

void App::open_recordings(const std::vector<Path>& files) {
  RecordingFiles found;
  std::error_code ignored;
  if (files.size() == 1 && !is_directory(files[0], ignored)) {
    found.recordings = read_dropped_file(files[0]);
    if (found.recordings.size() == 1) return play_recording(std::move(found.recordings[0]));
  } else {
    found = gather_recordings(files, files[0].parent_path());
  }
  // The window has room for only a few lines, so the rest go to the terminal.
  Warnings problems = found.errors;
  problems.insert(problems.end(), found.warnings.begin(), found.warnings.end());
  constexpr std::size_t most_shown = 3;
  for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i) show_warning(problems[i]);
  if (problems.size() > most_shown) {
    warn({problems.begin() + most_shown, problems.end()});
    show_notice(fmt::format("And {} more like those.", problems.size() - most_shown));
  }
  if (found.recordings.empty()) return;

  if (!overlay_open_) toggle_overlay();
  const bool reviewed = overlay_ && overlay_->review(found.recordings);
  if (!reviewed)
    fail("This game has no workbench to review recordings in. It plays one at a time.");
  show_notice(fmt::format("Reviewing {}.", counted(found.recordings.size(), "recording")));
}

void App::play_recording(Recording recording) {
  const std::string& name = recording.name;
  const std::string fingerprint = recording.script.fingerprint;
  const auto level = find_recorded_level(recording.script, *session_.stage(), campaign());
  if (overlay_) overlay_->before_replay();
  open_level(level.value_or(session_.stage()->level.file), std::move(recording.script));
  after_wipe_ = nullptr;  // A menu's choice that is still waiting would replace the level.
  if (!level) {
    show_warning(
        fmt::format("{} was recorded in a level that has changed or is missing. It is playing in "
                    "this one, so it may go differently.",
                    name));
  } else if (!fingerprint.empty() && fingerprint != session_.stage()->fingerprint) {
    show_warning(fmt::format("Playing {}. Its level has changed, so it may go differently.", name));
  } else {
    show_notice(fmt::format("Playing {}.", name));
  }
}
