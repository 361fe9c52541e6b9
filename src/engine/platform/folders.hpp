// Where the game's files are, whichever folder it was started from.
#pragma once

#include <optional>

#include "core/files.hpp"

// The assets folder. A development build uses the source tree's, and a package has its own.
Path assets_folder();

// The folder for the player's settings and saves. Returns nothing if SDL cannot create one.
std::optional<Path> user_folder();
