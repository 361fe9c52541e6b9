// A level whose classes and properties have been checked, ready for any number of attempts.
#pragma once

#include "core/error.hpp"
#include "game/entity.hpp"
#include "tuning/tuning.hpp"

struct Stage {
  Level level;
  Terrain terrain;
  Vec2 spawn;
  std::size_t player_layer = 0;  // the one that has the spawn; later ones are drawn in front
  Entities entities;             // as each attempt begins
  Overrides overrides;
  Warnings warnings;
  std::vector<std::string> guesses;  // what was taken for a class that the map lacks

  // Changes with anything that affects play, and not with the art or the file's encoding.
  std::string fingerprint;

  int count(std::string_view class_name) const {
    return static_cast<int>(std::ranges::count(entities, class_name, &Entity::class_name));
  }
};

std::shared_ptr<const Stage> load_stage(const Path& file);
