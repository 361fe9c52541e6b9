// The control for any tunable, made from its row of the table.
#pragma once

#include "app/app.hpp"

void draw_tunable(App& app, const Tunable& row, const std::string& label);

// Every tunable that is not in `except`, under its group.
void draw_all_tunables(App& app, std::span<const Tunable* const> except);
