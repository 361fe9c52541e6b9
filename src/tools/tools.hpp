// What the tools add to the game. main.cpp passes these on, if the build has the tools.
#pragma once

#include "commands/commands.hpp"

// Makes the workbench, which F1 opens.
std::unique_ptr<Overlay> make_workbench(App& app);

// These run the commands `solve`, `audit` and `review`, and return the exit status.
int solve(const Arguments& arguments);
int audit(const Arguments& arguments);
int review(const Arguments& arguments);
