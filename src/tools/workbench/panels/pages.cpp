// The list of the side panel's pages, and the tabs that choose one. To add a page, add a line here.
#include "tools/workbench/panels/panels.hpp"

namespace {

constexpr PanelPage panel_pages[] = {
    {"Jump", "Jump", draw_jump_tab},
    {"Moves", "Jumping", draw_jumping_page},
    {"Moves", "Running", draw_running_page},
    {"Moves", "Walls and dash", draw_wall_and_dash_page},
    {"Moves", "Reach", draw_reach_tab, mark_reach},
    {"Camera", "Camera", draw_camera_tab},
    {"Effects", "Events", draw_events_page},
    {"Effects", "Squash, lean and hit-stop", draw_juice_page},
    {"Levels", "Audit", draw_levels_tab},
    {"Levels", "Playtests", draw_playtests_page, mark_playtests},
    {"Tuning", "Every value", draw_tuning_tab},
    {"Tuning", "Presets", draw_presets},
    {"Tuning", "A and B", draw_sides_page},
    {"Debug", "Ground", draw_ground_tab, mark_ground},
    {"Debug", "Entities", draw_entities_tab, mark_entities},
};

// Draws a row of tabs with these names, and returns the chosen one. It switches to `wanted`.
std::string_view choose_tab(const char* id, const std::vector<std::string_view>& names,
                            std::string_view wanted) {
  std::string_view chosen = names[0];
  const ImGuiStyle& style = ImGui::GetStyle();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{em() / 3, style.FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemInnerSpacing, ImVec2{em() / 6, 0});
  if (ImGui::BeginTabBar(id, ImGuiTabBarFlags_NoTooltip)) {
    for (const std::string_view name : names) {
      const int flags = name == wanted ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None;
      if (!ImGui::BeginTabItem(std::string(name).c_str(), nullptr, flags)) continue;
      chosen = name;
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }
  ImGui::PopStyleVar(2);
  return chosen;
}

}  // namespace

const PanelPage& first_page() { return panel_pages[0]; }

const PanelPage& choose_page(std::string_view wanted) {
  const auto* goal = std::ranges::find(panel_pages, wanted, &PanelPage::name);
  std::vector<std::string_view> names;
  for (const PanelPage& page : panel_pages) {
    if (names.empty() || names.back() != page.tab) names.push_back(page.tab);
  }
  const std::string_view tab =
      choose_tab("tabs", names, goal == std::end(panel_pages) ? "" : goal->tab);
  names.clear();
  for (const PanelPage& page : panel_pages) {
    if (page.tab == tab) names.push_back(page.name);
  }
  const std::string_view name =
      names.size() == 1 ? names[0] : choose_tab(std::string(tab).c_str(), names, wanted);
  return *std::ranges::find(panel_pages, name, &PanelPage::name);
}
