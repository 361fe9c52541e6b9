#include "app/playtests/find_level.hpp"

std::optional<Path> find_recorded_level(const Script& script, const Stage& current,
                                        const Campaign& campaign) {
  if (script.level == current.name) return current.level.file;
  for (const Path& folder : {naming_folder_of(current), campaign.assets}) {
    if (auto named = named_level_in(folder, script)) return named;
  }
  if (match_level(script, current) == LevelMatch::same) return current.level.file;
  for (const Path& level : campaign.levels()) {
    try {
      if (load_stage(level)->fingerprint == script.fingerprint) return level;
    } catch (const Error&) {
      continue;  // A broken level is reported when someone opens it.
    }
  }
  return std::nullopt;
}
