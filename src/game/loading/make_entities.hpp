#pragma once

#include "game/stage.hpp"

// One for each object whose class names a kind, and then the rules that every level has.
void make_entities(Stage& stage);
