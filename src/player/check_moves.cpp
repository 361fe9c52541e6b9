#include "player/check_moves.hpp"

#include "player/arc.hpp"
#include "player/dash.hpp"

Warnings check_moves(const Tuning& tuning) {
  Warnings warnings;
  const auto check_speed = [&](TilesPerSecond needed, const char* keys, const char* outcome) {
    if (needed <= speed_cap) return;
    warnings.push_back(fmt::format("{} need {:.0f} tiles a second, over the cap of {}, so {}", keys,
                                   needed, speed_cap, outcome));
  };
  check_speed(Arc(tuning).launch_speed(tuning.jump_height), "jump.height and jump.time_to_apex",
              "the jump will be lower");
  if (warnings.empty()) {  // A running jump is the higher, so one warning is enough.
    check_speed(Arc(tuning).launch_speed(tuning.jump_height + tuning.jump_speed_bonus),
                "jump.speed_bonus and jump.time_to_apex", "a running jump will be lower");
  }
  check_speed(tuning.run_speed * tuning.run_sprint_scale, "run.speed and run.sprint_scale",
              "the sprint will be slower");
  check_speed(peak_dash_speed(tuning), "dash.distance and dash.duration",
              "the dash will lag behind its curve, and may fall short");
  if (to_ticks(tuning.jump_rise_limit) < to_ticks(tuning.jump_time_to_apex)) {
    warnings.emplace_back(
        "jump.rise_limit is shorter than jump.time_to_apex, so a held jump may be cut short");
  }
  return warnings;
}
