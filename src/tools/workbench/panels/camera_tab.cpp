// The Camera tab, and the camera's zones and path in the level.
#include "tools/workbench/panels/panels.hpp"

namespace {

// Returns where the camera is on each tick, from `from` to the end of that attempt.
std::vector<Vec2> camera_path(const Timeline& timeline, Ticks from) {
  std::vector<Vec2> path;
  for (Ticks tick = from + 1; tick <= from + Rewinder::longest_trail; ++tick) {
    const TickNote* note = timeline.at(tick);
    if (note == nullptr || note->attempt != timeline.at(from + 1)->attempt) break;
    path.push_back(note->camera.center());
  }
  return path;
}

}  // namespace

void draw_camera_tab(Workbench& workbench) {
  draw_text("Pause and rewind to see the camera's path in violet. It follows these sliders.",
            colors::faint);
  draw_sliders(workbench, "camera.view_height camera.lag");
  draw_heading("Across");
  draw_sliders(workbench, "camera.dead_zone camera.look_ahead");
  draw_heading("Up and down");
  draw_sliders(workbench, "camera.follows_jumps camera.vertical_dead_zone");
  draw_sliders(workbench, "camera.vertical_lag_scale camera.vertical_offset");
  draw_heading("Standing, with up or down held");
  draw_sliders(workbench, "camera.look_down camera.look_up camera.look_delay");
  draw_heading("Camera rails");
  draw_sliders(workbench, "camera.rail_blend_time");
}

void mark_camera(Workbench& workbench, const LevelPen& pen) {
  const World& world = workbench.world();
  const Rewinder& rewinder = workbench.rewinder;
  const Vec2 view = camera_view_size(world, workbench.app.game_area());
  Camera camera = workbench.app.scene().camera();
  const Vec2 center = camera.center();
  if (rewinder.frozen()) camera.update(world, view);  // so that its zones follow the sliders

  const Box in_the_air = camera.dead_zone();
  Box on_the_ground = in_the_air;
  on_the_ground.min.y = in_the_air.max.y - 2 * world.tuning().camera_vertical_dead_zone;
  pen.fill(pen.at(in_the_air), faded(colors::violet, 0.2F));
  pen.fill(pen.at(on_the_ground).grown(2), faded(colors::violet, 0.7F));
  pen.frame(pen.at(in_the_air).grown(1), colors::ink);
  pen.frame(pen.at(in_the_air), colors::violet);
  pen.tag("dead zone", on_the_ground.feet() + Vec2{0, 1.6F}, colors::violet);
  if (!world.tuning().camera_follows_jumps) {
    const Tiles top = std::max(in_the_air.min.y, pen.view.min.y + 2);
    pen.tag("jumps stay in here", {in_the_air.center().x, top}, colors::violet);
  }
  if (workbench.app.scene().free_view)
    pen.frame(pen.at(Box{center - view / 2, center + view / 2}), colors::violet);

  if (const Timeline* trail = rewinder.trail()) {
    const std::vector<Vec2> seen = camera_path(rewinder.played(), rewinder.now());
    for (std::size_t i = 0; i < seen.size(); i += 3) {
      if (pen.sees(seen[i])) pen.dot(pen.at(seen[i]), 1.5F, colors::violet);
    }
    pen.path(camera_path(*trail, rewinder.now()), colors::violet, 2);
  }
  const Vec2 middle = rewinder.frozen() ? center : pen.view.center();
  pen.cross(pen.at(middle), colors::violet);
  pen.tag("camera", middle, colors::violet);
}
