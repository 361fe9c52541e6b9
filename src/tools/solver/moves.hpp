// The moves that the search tries from a state.
#pragma once

#include "tools/solver/resolution.hpp"

// One move: an input that is held for some ticks.
struct HeldInput {
  Input input;
  Ticks ticks = 0;

  // Releases all but the direction keys on the first tick, so that a held button is pressed again.
  bool lets_go_first = false;

  // Returns the input for a tick of the move, counting from 0.
  Input at(Ticks tick) const;
};

// Returns the moves worth trying from the world's current state, the most promising first. `toward`
// is Action::left or Action::right: the side to try first.
std::vector<HeldInput> moves_from(const World& world, const Resolution& resolution, Action toward);

// Returns the input that runs to the left (-1) or the right (1), or nothing for 0. It holds the
// dash button too, if that is a sprint which adds speed.
Input running(const World& world, float side);

// True for the stock entities that read no buttons, so that no press is wasted on them.
bool is_simple_class(std::string_view class_name);
