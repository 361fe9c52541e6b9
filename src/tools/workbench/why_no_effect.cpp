// The notes under sliders that would seem to do nothing. The first rule that applies is shown.
#include "tools/workbench/workbench.hpp"

#include "core/text.hpp"

namespace {

struct NoEffectRule {
  std::string_view keys;  // tunable keys or group names, separated by spaces
  bool applies;
  std::string_view message;
};

}  // namespace

std::string_view why_no_effect(const Tunable& row, const World& world) {
  const Tuning& t = world.controller().tuning();
  const auto lacks = [&](std::string_view class_name) {
    return world.first_stage().count_in_all_rooms(class_name) == 0;
  };
  const bool too_quick = Arc(t).launch_speed(t.jump_height) > speed_cap;
  const NoEffectRule rules[] = {
      {"jump.air_height_scale jump.landing_grace wall.refills",
       world.controller().jump_rules().air_jumps == 0, "does nothing while jump.air_jumps is 0"},
      {"jump.landing_grace", t.jump_landing_grace > t.jump_buffer_time,
       "limited by jump.buffer_time"},
      {"jump.height jump.time_to_apex", too_quick,
       "height and time together are over the speed cap"},
      {"jump.time_to_apex jump.min_rise", row.get(t) > t.jump_rise_limit && t.jump_cut < 1,
       "cut short by jump.rise_limit"},
      {"jump.min_rise jump.rise_limit", t.jump_cut == 1, "does nothing while jump.cut is 1"},
      {"jump.rise_limit", t.jump_rise_limit > t.jump_time_to_apex,
       "past jump.time_to_apex, it acts only on taller jumps"},
      {"jump.cut", t.jump_min_rise >= t.jump_time_to_apex, "jump.min_rise outlasts the rise"},
      {"jump.apex_zone", t.jump_apex_gravity == 1, "does nothing while jump.apex_gravity is 1"},
      {"jump.apex_gravity", t.jump_apex_zone == 0, "does nothing while jump.apex_zone is 0"},
      {"jump.wall_height_scale wall.slide_speed wall.kick_speed wall.reach wall.coyote_time "
       "wall.lock_time wall.refills",
       !t.wall_enabled, "does nothing while wall.enabled is off"},
      {"wall.slide_speed", t.wall_slide_speed > t.fall_max_speed, "limited by fall.max_speed"},
      {"run.push_speed", t.run_push_speed > t.run_speed, "limited by run.speed"},
      {"dash", row.key != "dash.enabled" && !t.dash_enabled && !world.progress().powers.dash,
       "does nothing while dash.enabled is off"},
      {"dash.distance dash.duration", peak_dash_speed(t) > speed_cap,
       "distance and duration together are over the speed cap"},
      {"dash.double_tap_window dash.double_tap_angle", !t.dash_double_tap,
       "does nothing while dash.double_tap is off"},
      {"run.push_speed", lacks("crate"), "this level has no crate"},
      {"platform", lacks("platform"), "this level has no platform"},
      {"ladder", lacks("ladder"), "this level has no ladder"},
      {"water", lacks("water"), "this level has no water"},
      {"rail", lacks("rail"), "this level has no rail"},
      {"camera.rail_blend_time", lacks("camera_rail"), "this level has no camera rail"},
      {"camera.view_height", true, "moves in steps, as the zoom is a whole number"},
  };
  for (const NoEffectRule& rule : rules) {
    if (!rule.applies) continue;
    for (const std::string_view key : split_words(rule.keys)) {
      if (key == row.key || key == row.group) return rule.message;
    }
  }
  return "";
}
