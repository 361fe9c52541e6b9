// Reads the recordings of a playtest, and tells which level each is of.
#pragma once

#include "game/replay/script.hpp"

struct Recording {
  std::string name;  // its file, as in "ann.txt", or "ann.txt #2" if that holds several
  Script script;
};

// What some files and folders hold.
struct RecordingFiles {
  std::vector<Recording> recordings;
  std::vector<std::string> errors;  // one for each file that cannot be read, with line and cause
  Warnings warnings;                // about what was left out
};

// Returns the recordings in one file, or throws. `name` is the file's name, for people to read.
std::vector<Recording> read_recordings(const Path& file, const std::string& name);

// Reads files, and the .txt files in folders and their subfolders. A broken file does not stop the
// others. Messages name a file by its path from `base`, or as it was given if `base` is empty.
// Throws if there are over 10,000 recordings, or a folder cannot be listed.
RecordingFiles gather_recordings(const std::vector<Path>& paths, const Path& base = {});

enum class LevelMatch {
  same,           // it plays there as it was recorded; a script that names no level counts too
  other_version,  // the level has changed since, or the recording is too old to name its level
  other_level,
};

// Returns whether the script was recorded in that level.
LevelMatch match_level(const Script& script, const Stage& level);

// Returns the level that a recording names, if it is in `folder`. That is usually assets/.
std::optional<Path> named_level_in(const Path& folder, const Script& script);

// Returns the folder that a level's Stage::name is relative to.
Path naming_folder_of(const Stage& level);
