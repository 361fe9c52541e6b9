// The Levels tab: a row for each level, with the solver's verdict.
#include "tools/workbench/panels/panels.hpp"

namespace {

std::pair<std::string, Color> verdict_label(const Checkup& checkup) {
  switch (checkup.verdict) {
    case Checkup::Verdict::solved: return {"solved", colors::leaf};
    case Checkup::Verdict::no_route: return {"no route found", colors::alarm};
    case Checkup::Verdict::no_goal: return {"has no goal", colors::faint};
    case Checkup::Verdict::unreadable: return {"cannot be read", colors::alarm};
    case Checkup::Verdict::searching: break;
  }
  return {fmt::format("searching {:2.0f}%", checkup.share_done * 100), colors::gold};
}

void draw_checkup(Workbench& workbench, const Checkup& checkup) {
  const bool solved = checkup.verdict == Checkup::Verdict::solved;
  const bool stuck = checkup.verdict == Checkup::Verdict::no_route;
  const bool here = checkup.file == workbench.level_here;
  const Vec2 size{ImGui::GetContentRegionAvail().x - em() * 4, ImGui::GetFrameHeight()};
  const bool clicked = ImGui::Selectable("##level", here, 0, to_gui(size));
  const Box row = last_item_box();
  std::string help = checkup.problem;
  if (solved) help = "Watch the route.";
  if (stuck) help = "Go to where it got stuck.";
  tooltip(help);
  const auto [label, color] = verdict_label(checkup);
  const float middle = row.center().y;
  Pen().text(with_spaces(to_text(checkup.file.stem())), {row.min.x + em() / 2, middle},
             colors::cream, {0, 0.5F});
  Pen().text(label, {row.max.x - em() / 2, middle}, color, {1, 0.5F});
  ImGui::SameLine();
  if (ImGui::Button("Play", {-1, 0})) workbench.open(checkup.file);
  if (clicked && solved) workbench.watch_route(checkup);
  if (clicked && stuck) workbench.go_to_stuck(checkup);
}

}  // namespace

void draw_levels_tab(Workbench& workbench) {
  draw_text(
      "Every level is solved again after each change. Click one to watch its route, or to go to "
      "where the search got stuck.",
      colors::faint);
  ImGui::Spacing();
  for (int i = 0; i < std::ssize(workbench.checkups); ++i) {
    ImGui::PushID(i);
    draw_checkup(workbench, workbench.checkups[i]);
    ImGui::PopID();
  }
}
