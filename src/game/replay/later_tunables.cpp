// Keeps a recording playing the same after tunables have been added to the game.
#include "core/text.hpp"
#include "game/replay/script.hpp"

namespace {

// The tunables of version 0.1.0. This list never changes. Every recording began with a line for
// each of these, so if one is missing, someone deleted it to let the tuning file decide.
constexpr std::string_view first_tunables =
    "jump.buffer_time jump.coyote_time jump.air_jumps jump.height jump.time_to_apex "
    "jump.air_height_scale jump.wall_height_scale jump.stomp_height_scale jump.cut jump.min_rise "
    "jump.rise_limit jump.throttle jump.reset_velocity jump.apex_gravity jump.apex_zone "
    "jump.landing_grace jump.corner_correction jump.ledge_catch run.speed run.acceleration_time "
    "run.braking_time run.turning_time run.coasting_time run.air_control run.resume_time "
    "run.step_height run.push_speed fall.gravity_scale fall.max_speed fall.fast_scale "
    "wall.enabled wall.slide_speed wall.kick_speed wall.reach wall.coyote_time wall.lock_time "
    "wall.refills dash.enabled dash.distance dash.duration dash.easing dash.count dash.cooldown "
    "dash.buffer_time dash.corner_correction dash.double_tap dash.double_tap_window "
    "dash.double_tap_angle platform.momentum_time rail.speed rail.acceleration_time "
    "rail.lean_speed player.width player.height player.hurt_margin player.respawn_time "
    "camera.view_height camera.dead_zone camera.look_ahead camera.lag camera.rail_blend_time "
    "assist.air_jumps assist.invincible ";

}  // namespace

Overrides Script::opening_tuning() const {
  Overrides values = overrides;
  const bool is_recording = !fingerprint.empty();
  if (!is_recording) return values;
  static const std::vector<std::string_view> first_keys = split_words(first_tunables);
  for (const Tunable& row : all_tunables()) {
    if (std::ranges::count(first_keys, row.key) == 0) values.try_emplace(&row, row.get({}));
  }
  return values;
}
