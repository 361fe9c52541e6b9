// Where the tuning in force comes from.
#pragma once

#include "tuning/tuning.hpp"

// Each wins over the table's defaults, and over those above it here.
struct TuningSources {
  Overrides file;      // assets/tuning.toml, or --tuning
  Overrides user;      // the user folder's tuning.toml
  Overrides level;     // the map's properties
  Overrides settings;  // the player's options and assists
  Overrides script;    // a script's opening `set` lines
  Overrides flags;     // --set
  Overrides live;      // sliders, and a script's later `set` lines

  bool operator==(const TuningSources&) const = default;

  Tuning in_force() const {
    Tuning tuning;
    for (const Overrides* source : {&file, &user, &level, &settings, &script, &flags, &live}) {
      tuning = overridden(tuning, *source);
    }
    return tuning;
  }
};
