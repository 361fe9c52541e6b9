// The game's levels in the order that they are played, from assets/levels.toml.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/files.hpp"

struct Campaign {
  // A group of levels, which gets a page in the level select.
  struct Region {
    std::string name;  // empty in a game that has no regions
    std::vector<Path> levels;
  };

  Path assets;
  std::vector<Region> regions;
  std::vector<Path> extras;  // levels that are always open, and not part of the story

  // For the first level of a region that has `opens_after`, the earlier level that also unlocks it.
  std::map<Path, Path> opens_after;

  std::vector<Path> story() const;   // the levels of all the regions, in order
  std::vector<Path> levels() const;  // the story, and then the extras

  // If `level` is a listed file, however its path is written, returns the path that the list has.
  std::optional<Path> find(const Path& level) const;

  // Returns the name under which a listed level's records are saved: its path from assets/.
  std::string key_of(const Path& level) const { return to_text(level.lexically_relative(assets)); }
};

// Reads the list, without loading any level. If there is no such file, the story is the maps in
// levels/ in order of name, with level2 before level10. Throws if the story would be empty.
Campaign read_campaign(const Path& file);
