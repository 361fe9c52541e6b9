// What the benchmarks measure: a made-up level of a known size, and the game as it is shipped.
#pragma once

#include "app/app.hpp"
#include "support/play.hpp"

enum class Gaps { floored, bottomless };

// For each 200 x 30 tiles of `stretches`: banks at random heights, 10 gaps with a platform each,
// 8 walkers, 60 coins and 3 crates.
Sketch ferry_country(int stretches, Gaps gaps, int seed = 0);

// A minute of running and jumping over its first 200 tiles and back, with no death.
Script wander();

// As `play` sets it up, with sound and a closed workbench, but with no display and no audio device.
// With no stage, it is on the title.
std::unique_ptr<App> shipped_app(std::shared_ptr<const Stage> stage = {}, Script script = {});

std::vector<Path> shipped_levels();
bool is_in_first_release(const Path& level);  // for comparing with version 0.1.0
Tuning shipped_tuning(const Stage& stage);
