// What the tools add to the game. main.cpp passes these on, if the build has the tools.
#pragma once

#include "commands/commands.hpp"

// Makes the workbench, which F1 opens.
std::unique_ptr<Overlay> make_workbench(App& app);

// Runs the `solve` command, and returns its exit status.
int solve(const Arguments& arguments);

// Runs the `review` command, and returns its exit status.
int review(const Arguments& arguments);
