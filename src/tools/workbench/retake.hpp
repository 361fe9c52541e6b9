// Plays recent history again on a new version of the level, so that it can still be rewound.
//
// Each attempt starts where and when it did before. Otherwise an earlier try at a jump that now
// succeeds would leave the player somewhere else, and all the later inputs would be nonsense.
#pragma once

#include "tools/workbench/past.hpp"
#include "tools/workbench/timeline.hpp"

// What was played on the old version.
struct Take {
  const Past& past;
  const Script& recording;
  Ticks from;           // the start of an attempt
  const World& paused;  // at the tick that is shown
};

// The same on the new version. It ends early if the inputs now reach the goal, or miss a passage.
struct Retake {
  Past past;
  Timeline played;
  Script recording;
  Ticks shift = 0;  // The new recording begins at `from`, so its ticks are lower by this many.
  RunStart progress_at_pause;
  bool finished = false;
};

// `area` is the size of the picture in pixels, for the camera. Throws an Error if the new version
// lacks the room or the spawn where the take begins.
Retake retake_on(const std::shared_ptr<const Stage>& stage, const Take& take, Vec2 area);
