// How the workbench names tunables and their values, and how it reads a value that is typed.
#pragma once

#include "tuning/tuning.hpp"

// Returns a designer's name for a tunable, such as "Hang gravity" for jump.apex_gravity.
std::string label_of(const Tunable& row);

// True if every word of `search` is in the tunable's key, label, help or other names.
bool matches_search(const Tunable& row, std::string_view search);

// Formats a value with its unit, such as "120 ms" or "3.4 tiles".
std::string with_unit(const Tunable& row, float value);

// Reads a value as a designer types it: with or without its unit, and with a point or a comma. A
// time may be in seconds, milliseconds or ticks. Throws an Error if the value is not allowed.
float parse_typed(const Tunable& row, std::string_view typed);
