// The Moves tab's pages of sliders. A plot stays in view while the sliders under it scroll.
#include "tools/workbench/panels/panels.hpp"

void draw_jumping_page(Workbench& workbench) {
  draw_arc_plot(workbench, em() * 9);
  ImGui::BeginChild("sliders");
  draw_sliders(workbench, "jump.height jump.time_to_apex jump.speed_bonus jump.steady_time");
  draw_heading("Letting go");
  draw_sliders(workbench, "jump.cut jump.release_gravity jump.min_rise");
  draw_heading("The top, and the fall");
  draw_sliders(workbench, "jump.apex_gravity jump.apex_zone fall.gravity_scale fall.max_speed");
  draw_sliders(workbench, "fall.fast_scale jump.rise_limit");
  ImGui::EndChild();
}

void draw_running_page(Workbench& workbench) {
  draw_speed_plot(workbench, em() * 11);
  ImGui::BeginChild("sliders");
  draw_sliders(workbench, "run.speed run.sprint_scale run.acceleration_time run.braking_time");
  draw_sliders(workbench, "run.turning_time run.coasting_time");
  draw_heading("In the air");
  draw_sliders(workbench, "run.air_control run.air_braking_scale run.air_turning_scale");
  ImGui::EndChild();
}

void draw_wall_and_dash_page(Workbench& workbench) {
  draw_heading("Walls");
  draw_sliders(workbench, "wall.enabled wall.slide_speed wall.speedup_time wall.kick_speed");
  draw_sliders(workbench, "jump.wall_height_scale wall.lock_time wall.coyote_time");
  draw_heading("The dash");
  draw_sliders(workbench, "dash.enabled dash.directions dash.distance dash.duration dash.easing");
  draw_sliders(workbench, "dash.count dash.cooldown");
}
