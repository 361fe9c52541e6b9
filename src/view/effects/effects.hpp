// The contents of assets/effects.toml: an effect for each event, the ambiences and the scarf's
// style. docs/assets.md describes the file.
#pragma once

#include "engine/effects/effect.hpp"
#include "engine/tiled/level.hpp"
#include "player/event.hpp"

struct ScarfStyle {
  bool enabled = false;
  Vec2 neck{-1, -9};          // where it is tied, in sprite pixels from the feet
  float length = 7;           // in sprite pixels
  float length_per_move = 4;  // added for each air jump and dash that the player has left
  Color color;
  Color spent_color;  // once the last of those is used
  Color outline{0, 0, 0, 0};
};

struct Effects {
  std::vector<Effect> all;
  std::map<std::string, std::vector<AmbientParticles>, std::less<>> ambiences;
  ScarfStyle scarf;
  std::vector<std::string> unused_particles;  // the [particles.NAME] tables that no effect names
  std::string text;                           // the TOML that all this was read from

  // Returns the most specific effect for an event, such as [on.land.hard.ice], or null if it has
  // none. `surface` is the tag of the ground under the player. A jump uses the one that it left.
  const Effect* find(const Event& event, std::string_view surface = "") const;

  // Returns the effect [on.NAME], or null.
  const Effect* find(std::string_view name) const;
};

// Reads the file, or throws an Error with the line and the cause. A missing file gives no effects.
Effects read_effects(const Path& file);
Effects parse_effects(const std::string& text, const std::string& name);
