// The game's levels in their order, from assets/levels.toml. Reading it opens no level.
#pragma once

#include <optional>
#include <vector>

#include "core/files.hpp"

struct Campaign {
  struct Region {
    std::string name;  // empty in a game that has no regions
    std::vector<Path> levels;
  };

  Path assets;
  std::vector<Region> regions;
  std::vector<Path> extras;  // always open, and outside the story

  std::vector<Path> story() const;
  std::vector<Path> levels() const;  // the story, and then the extras

  // The path under which this file is listed, however it is spelt.
  std::optional<Path> find(const Path& level) const;

  // What saves call a listed level: its path from assets/.
  std::string key_of(const Path& level) const { return to_text(level.lexically_relative(assets)); }
};

// The story is never empty. If there is no such file, it is the maps in levels/, by name.
Campaign read_campaign(const Path& file);
