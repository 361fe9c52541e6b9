// Presets are plain tuning files, in assets/presets or in the user folder's presets.
#pragma once

#include "core/files.hpp"
#include "tuning/tuning.hpp"

// Returns the presets in these folders, by name. If two share a name, the earlier folder wins.
std::map<std::string, Path> find_presets(const std::vector<Path>& folders);

// Saves a preset in the first folder that can be written, and returns its path. Throws an Error if
// there is none, or if the name cannot be a file name.
Path save_preset(const std::vector<Path>& folders, std::string_view name, const Tuning& tuning);

struct Preset {
  std::string description;  // the comment at the top of its file
  Overrides values;
  bool resets_the_rest = false;  // Its file says "# base: shipped".
};

// Throws an Error if the file is not a tuning.
Preset read_preset(const Path& file);
