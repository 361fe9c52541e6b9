// Tuning as TOML. `name` is the file's, for messages.
#pragma once

#include "core/files.hpp"
#include "tuning/tuning.hpp"

Overrides parse_tuning(std::string_view text, const std::string& name);
Overrides read_tuning(const Path& file);

// Every key, each under a comment with its help, range and unit.
std::string describe_tuning(const Tuning& tuning);

// `text` with those values changed or added. Comments, order and all else stay as typed.
std::string edit_tuning(std::string text, const std::string& name, const Overrides& changes);
