#include "game/replay/recordings.hpp"

#include "core/limit.hpp"

namespace {

constexpr std::uint64_t most_recordings = 10'000;

class RecordingGatherer {
 public:
  explicit RecordingGatherer(Path base) : base_(std::move(base)) {}

  void add(const Path& path) {
    std::error_code ignored;
    if (!is_directory(path, ignored)) return add_file(path);
    const std::vector<Path> files = within(name_of(path), [&] { return text_files_in(path); });
    if (files.empty())
      found.errors.push_back(fmt::format("{}: it holds no recordings (.txt)", name_of(path)));
    for (const Path& file : files) add_file(file);
  }

  RecordingFiles found;

 private:
  std::string name_of(const Path& path) const {
    return to_text(base_.empty() ? path : path.lexically_relative(base_));
  }

  // Returns them in order of name. Hidden files and folders are passed over.
  std::vector<Path> text_files_in(const Path& folder) {
    std::vector<Path> files;
    int others = 0;
    Limit entries{2 * most_recordings, "files in a folder of recordings"};
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(folder, error);
    for (; !error && entry != decltype(entry)(); entry.increment(error)) {
      entries.spend(1);
      std::error_code ignored;
      if (to_text(entry->path().filename()).starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_directory(ignored)) {
        continue;
      } else if (same_name(to_text(entry->path().extension()), ".txt")) {
        files.push_back(entry->path());
      } else {
        ++others;
      }
    }
    if (error) fail("cannot read it: {}", error.message());
    if (others > 0 && !files.empty()) {
      found.warnings.push_back(
          fmt::format("{}: left out {} not .txt", name_of(folder),
                      others == 1 ? "1 file that is" : fmt::format("{} files that are", others)));
    }
    std::ranges::sort(files);
    return files;
  }

  void add_file(const Path& file) {
    std::vector<Recording> recordings;
    try {
      recordings = read_recordings(file, name_of(file));
    } catch (const Error& error) {
      found.errors.emplace_back(error.what());
    }
    within(name_of(file), [&] { count_.spend(recordings.size()); });
    for (Recording& recording : recordings) {
      if (recording.script.length() > 0) {
        found.recordings.push_back(std::move(recording));
      } else {
        found.warnings.push_back(recording.name + ": left out, because it has no ticks to play");
      }
    }
  }

  Path base_;
  Limit count_{most_recordings, "recordings at a time"};
};

}  // namespace

std::vector<Recording> read_recordings(const Path& file, const std::string& name) {
  std::vector<Script> scripts = parse_scripts(read_file(file), name);
  std::vector<Recording> recordings;
  for (Script& script : scripts) {
    const std::string number = fmt::format(" #{}", recordings.size() + 1);
    recordings.push_back({scripts.size() == 1 ? name : name + number, std::move(script)});
  }
  return recordings;
}

RecordingFiles gather_recordings(const std::vector<Path>& paths, const Path& base) {
  RecordingGatherer gatherer(base);
  for (const Path& path : paths) gatherer.add(path);
  return std::move(gatherer.found);
}

LevelMatch match_level(const Script& script, const Stage& level) {
  const bool plays_alike = script.fingerprint.empty() || script.fingerprint == level.fingerprint;
  const LevelMatch version = plays_alike ? LevelMatch::same : LevelMatch::other_version;
  if (script.level.empty() || script.level == level.name) return version;

  // Two levels can play alike, so the name decides for as long as there is a level of that name.
  if (const auto named = named_level_in(naming_folder_of(level), script)) {
    std::error_code ignored;
    return equivalent(*named, level.level.file, ignored) ? version : LevelMatch::other_level;
  }
  const bool was_renamed = script.fingerprint == level.fingerprint;
  const bool was_moved = to_path(script.level).filename() == to_path(level.name).filename();
  return was_renamed || was_moved ? version : LevelMatch::other_level;
}

std::optional<Path> named_level_in(const Path& folder, const Script& script) {
  if (script.level.empty()) return std::nullopt;
  const Path name = to_path(script.level);
  // A recording comes from someone else, so it may not lead out of the folder.
  if (name.has_root_path() || std::ranges::count(name, Path("..")) > 0) return std::nullopt;
  std::error_code ignored;
  return is_regular_file(folder / name, ignored) ? std::optional(folder / name) : std::nullopt;
}

Path naming_folder_of(const Stage& level) {
  std::error_code ignored;
  Path folder = weakly_canonical(absolute(level.level.file, ignored), ignored);
  const Path name = to_path(level.name);
  for (auto depth = std::distance(name.begin(), name.end()); depth > 0; --depth)
    folder = folder.parent_path();
  return folder;
}
