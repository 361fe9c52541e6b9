// The `solve` command.
#pragma once

#include "commands/commands.hpp"

int solve(const Arguments& arguments);
