// The Reach page: a table of how far each move goes, and its arc drawn over the level.
#include "tools/workbench/panels/panels.hpp"

namespace {

constexpr std::array reach_colors{colors::faint, colors::cream, colors::hero, colors::violet,
                                  colors::gold,  colors::leaf,  colors::sand};

void draw_reach_row(const std::array<std::string, 4>& cells, Color color) {
  const Box row = take_room(em());
  Pen().text(cells[0], row.min, color);
  for (int column = 1; column < 4; ++column) {
    const float right = row.max.x - static_cast<float>(3 - column) * em() * 5.5F;
    Pen().text(cells[column], {right, row.min.y}, color, {1, 0});
  }
}

}  // namespace

void draw_reach_tab(Workbench& workbench) {
  draw_text(
      "How far each move goes from a full run, until the player falls back to the take-off "
      "height. Click in the level to measure from there.",
      colors::faint);
  ImGui::Spacing();
  draw_reach_row({"", "tiles up", "across", "seconds"}, colors::faint);
  for (std::size_t i = 0; i < workbench.reach().size(); ++i) {
    const Reach& reach = workbench.reach()[i];
    draw_reach_row({std::string(reach.name), fmt::format("{:.2f}", reach.height),
                    fmt::format("{:.2f}", reach.end.x), fmt::format("{:.2f}", reach.air_time)},
                   reach_colors[i % reach_colors.size()]);
  }
  ImGui::Spacing();
  ImGui::Checkbox("Show the arcs on every tab", &workbench.show_reach);

  draw_heading("What shapes them");
  draw_sliders(workbench, "jump.height jump.time_to_apex fall.gravity_scale run.speed jump.cut");
  draw_sliders(workbench, "jump.coyote_time jump.air_jumps jump.air_height_scale dash.distance");
}

void mark_reach(Workbench& workbench, const LevelPen& pen) {
  const Player& player = workbench.world().player();
  const auto placed = [&](Vec2 at) { return player.feet + Vec2{at.x * player.facing, at.y}; };
  for (std::size_t i = 0; i < workbench.reach().size(); ++i) {
    std::vector<Vec2> path;
    for (const Vec2 at : workbench.reach()[i].path) path.push_back(placed(at));
    pen.path(path, reach_colors[i % reach_colors.size()], 2);
  }
  for (std::size_t i = 0; i < workbench.reach().size(); ++i) {
    const Reach& reach = workbench.reach()[i];
    const Color color = reach_colors[i % reach_colors.size()];
    pen.dot(pen.at(placed(reach.end)), 3, color);
    pen.tag(fmt::format("{:.1f}", reach.end.x), placed(reach.end), color);
  }
}
