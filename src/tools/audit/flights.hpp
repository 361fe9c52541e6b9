// The things that a player would try in the air.
#pragma once

#include "tools/audit/trials.hpp"

// Kinds of flight, from the simplest up.
enum class FlightKind { one_jump, one_odd_jump, air_jump, wall_kicks, dash, air_jump_and_dash };

// Where a flight is meant to go, and what it needs to know of the tuning.
struct Heading {
  Input run;  // the input that runs the right way
  FootholdId target = 0;
  Ticks to_apex = 0;  // how long a jump rises
};

// `side` is -1 for left, or 1 for right.
Heading heading_for(const World& world, float side, FootholdId target);

// Returns flights of one kind. Each begins with a press of jump.
std::vector<Flight> flights_of(FlightKind kind, const Heading& heading);

// Returns flights for a press that comes `step` ticks later, or earlier if negative, than that of
// a trial which got across. The likeliest come first.
std::vector<Flight> flights_like(const Trial& trial, Ticks step, const Heading& heading);

// Returns the inputs with one small change of timing or steering, shortly before the tick `before`.
Inputs tweaked(Inputs inputs, Ticks before, std::uint64_t seed);

// Returns the inputs without the press of `action` that begins at `press`.
Inputs without_press(Inputs inputs, Ticks press, Action action);
