// Finds the level that a recording was made in.
#pragma once

#include "app/campaign.hpp"
#include "game/replay/recordings.hpp"

// Returns the level that the script names, even if that has changed since. Failing that, it returns
// the one with its fingerprint, or nothing. `current` is the open level, which is tried first.
std::optional<Path> find_recorded_level(const Script& script, const Stage& current,
                                        const Campaign& campaign);
