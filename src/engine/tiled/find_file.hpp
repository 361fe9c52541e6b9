// Finds a file that a map names.
#pragma once

#include "core/error.hpp"
#include "core/files.hpp"

// Finds the file that `reference` means, when it is written in the file `from`. A map's paths come
// from somebody else's computer, so this also accepts, with a warning, a single match in another
// letter case or near `from`. If there is no match, it returns the path that it tried.
Path find_file(const Path& from, std::string reference, Warnings& warnings);
