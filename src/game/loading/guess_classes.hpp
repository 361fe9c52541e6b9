// Maps made for other games mark their ground, spawn, exit and spikes in other ways than ours.
#pragma once

#include "level/level.hpp"

// For each of our classes that the level lacks, gives it to what is commonly meant by it. Returns
// what was taken for what, as in "layer 'Ground' for solid".
std::vector<std::string> guess_classes(Level& level);
