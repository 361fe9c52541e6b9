#pragma once

#include "core/error.hpp"
#include "tuning/tuning.hpp"

// Values that are each in range, but together ask for a move that they cannot give.
Warnings check_moves(const Tuning& tuning);
