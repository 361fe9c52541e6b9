// Combines what two copies of the game have saved, so that neither undoes the other's work.
#pragma once

#include "app/saves/records.hpp"
#include "app/settings.hpp"
#include "engine/platform/browser_storage.hpp"

// Makes the same additions, changes and removals in `theirs` that turned `before` into `ours`.
template <class Map>
void repeat_changes(const Map& before, const Map& ours, Map& theirs) {
  for (const auto& [key, value] : before) {
    if (!ours.contains(key)) theirs.erase(key);
  }
  for (const auto& [key, value] : ours) {
    if (!before.contains(key) || before.at(key) != value) theirs[key] = value;
  }
}

// Returns `theirs`, with each option that we have changed since `before`.
Settings merge_settings(const Settings& before, const Settings& ours, Settings theirs);

// Returns `theirs`, with the best records of both, and what else we have changed since `before`.
// What either has cleared with New game stays cleared.
Records merge_records(const Records& before, const Records& ours, Records theirs);

// Merges progress.json, settings.json or tuning.toml. Returns nothing for any other file, or if one
// of the texts is damaged or from a newer version of the game.
std::optional<std::string> merge_saves(const SaveConflict& file);
