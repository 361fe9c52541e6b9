// The notes under sliders that would seem to do nothing. The first rule that applies is shown.
#include "tools/workbench/workbench.hpp"

#include "core/text.hpp"

namespace {

struct NoEffectRule {
  std::string_view keys;  // tunable keys or group names, separated by spaces
  bool applies;
  std::string_view message;
};

std::string_view first_that_applies(std::span<const NoEffectRule> rules, const Tunable& row) {
  for (const NoEffectRule& rule : rules) {
    if (!rule.applies) continue;
    for (const std::string_view key : split_words(rule.keys)) {
      if (key == row.key || key == row.group) return rule.message;
    }
  }
  return "";
}

// Says if the tunable is for a class of entity that this level lacks.
std::string_view lacking_class(const Tunable& row, const Stage& level) {
  std::string_view class_name = row.group;
  if (row.key == "run.push_speed") class_name = "crate";
  if (row.key == "camera.rail_blend_time") class_name = "camera_rail";
  const bool is_for_a_class =
      find_entity_kind(class_name) != nullptr && row.key != "rail.lean_speed";
  const bool lacks = is_for_a_class && level.count_in_all_rooms(class_name) == 0;
  return lacks ? "this level has nothing that it applies to" : "";
}

}  // namespace

std::string_view why_no_effect(const Tunable& row, const World& world) {
  const Tuning& t = world.controller().tuning();
  const Arc arc(t);
  const TilesPerSecond extra_speed =
      arc.launch_speed(t.jump_height + t.jump_speed_bonus) - arc.launch_speed(t.jump_height);
  const Seconds running_rise = t.jump_time_to_apex + extra_speed / arc.rise_gravity();
  const bool is_fixed_height =
      t.jump_cut == 1 && t.jump_release_gravity == 1 && t.jump_steady_time == 0;
  const bool too_quick = arc.launch_speed(t.jump_height) > speed_cap;
  const NoEffectRule rules[] = {
      {"jump.air_height_scale jump.landing_grace wall.refills",
       world.controller().jump_rules().air_jumps == 0, "does nothing while jump.air_jumps is 0"},
      {"jump.landing_grace", t.jump_landing_grace > t.jump_buffer_time,
       "limited by jump.buffer_time"},
      {"jump.height jump.time_to_apex", too_quick,
       "height and time together are over the speed cap"},
      {"jump.time_to_apex jump.min_rise", row.get(t) > t.jump_rise_limit && t.jump_cut < 1,
       "cut short by jump.rise_limit"},
      {"jump.min_rise jump.rise_limit", is_fixed_height, "does nothing while jump.cut is 1"},
      {"jump.speed_bonus",
       t.jump_speed_bonus > 0 && running_rise > t.jump_rise_limit && t.jump_cut < 1,
       "cut short by jump.rise_limit"},
      {"jump.steady_time", t.jump_steady_time >= t.jump_time_to_apex,
       "limited by jump.time_to_apex"},
      {"jump.release_gravity", t.jump_cut == 0, "does nothing while jump.cut is 0"},
      {"run.air_braking_scale run.air_turning_scale", t.run_air_control == 0,
       "does nothing while run.air_control is 0"},
      {"camera.look_delay", t.camera_look_down == 0 && t.camera_look_up == 0,
       "does nothing while camera.look_down and camera.look_up are 0"},
      {"camera.vertical_lag_scale", t.camera_lag == 0, "does nothing while camera.lag is 0"},
      {"juice.run_lean", t.rail_lean_speed == 0, "does nothing while rail.lean_speed is 0"},
      {"jump.cut", t.jump_min_rise >= t.jump_time_to_apex, "jump.min_rise outlasts the rise"},
      {"jump.apex_zone", t.jump_apex_gravity == 1, "does nothing while jump.apex_gravity is 1"},
      {"jump.apex_gravity", t.jump_apex_zone == 0, "does nothing while jump.apex_zone is 0"},
      {"jump.wall_height_scale wall.slide_speed wall.kick_speed wall.reach wall.coyote_time "
       "wall.lock_time wall.refills wall.speedup_time",
       !t.wall_enabled, "does nothing while wall.enabled is off"},
      {"wall.slide_speed", t.wall_slide_speed > t.fall_max_speed, "limited by fall.max_speed"},
      {"run.push_speed", t.run_push_speed > t.run_speed, "limited by run.speed"},
      {"dash", row.key != "dash.enabled" && !t.dash_enabled && !world.progress().powers.dash,
       "does nothing while dash.enabled is off"},
      {"dash.distance dash.duration", peak_dash_speed(t) > speed_cap,
       "distance and duration together are over the speed cap"},
      {"dash.double_tap_window dash.double_tap_angle", !t.dash_double_tap,
       "does nothing while dash.double_tap is off"},
  };
  const std::string_view held_back = first_that_applies(rules, row);
  return held_back.empty() ? lacking_class(row, world.first_stage()) : held_back;
}
