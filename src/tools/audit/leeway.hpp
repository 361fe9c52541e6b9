// Measures how much earlier or later a jump that was really played could have been pressed.
#pragma once

#include <span>

#include "game/world.hpp"

// The furthest that a press is moved each way.
inline constexpr Ticks most_leeway = 20;

// How many ticks the press can move each way. Beyond two, not every tick in between is tried.
struct Leeway {
  Ticks earlier = 0;
  Ticks later = 0;
};

// `world` is some ticks before the press, and `inputs` are what was played from there, with the
// press at `inputs[press]`. Give it `most_leeway` + 1 ticks before the press where there are that
// many, and inputs up to the landing. The last one is held if they end sooner.
//
// Only the jump button moves. A moved press works if it jumps, and the player then lands where they
// did or on ground that joins it, or wins. Returns nothing if the press as it was played did not
// jump, or did not land alive. The world is put back as it was, by a snapshot.
std::optional<Leeway> measure_leeway(World& world, std::span<const Input> inputs, Ticks press);
