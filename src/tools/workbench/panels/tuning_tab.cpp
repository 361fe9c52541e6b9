// The Tuning tab: every tunable, by group or filtered by a search.
#include "engine/platform/system.hpp"
#include "tools/workbench/panels/panels.hpp"

void draw_tuning_tab(Workbench& workbench) {
  ImGui::SetNextItemWidth(em() * (in_browser ? 8.5F : 13.0F));
  ImGui::InputTextWithHint("##search", "Search", workbench.search.data(), workbench.search.size());
  ImGui::SameLine();
  ImGui::Checkbox("Changed", &workbench.changed_only);
  tooltip("Show only the values that are unsaved, or that differ from the shipped ones.");
  ImGui::SameLine();
  if (ImGui::Button("Export")) workbench.export_tuning();
  tooltip(in_browser ? "Download the whole tuning."
                     : "Copy the whole tuning, and save it as a new file in your user folder.");
  if (in_browser) {
    ImGui::SameLine();
    if (ImGui::Button("Import")) ask_for_file();
    tooltip("Try a tuning file, or play a recording. You can also drop one on the game.");
  }

  const std::string_view search = workbench.search.data();
  const Tuning designed = workbench.edits.designed();
  const bool filtered = workbench.changed_only || !search.empty();
  bool any = false;
  ImGui::BeginChild("tunables");
  for (const std::string_view group : tunable_groups()) {
    std::vector<const Tunable*> rows;
    bool changed = false;
    for (const Tunable& row : all_tunables()) {
      if (row.group != group) continue;
      const bool unsaved = workbench.app.editor().is_unsaved(row);
      const bool differs = unsaved || row.get(designed) != row.get(workbench.shipped);
      if ((workbench.changed_only && !differs) || !matches_search(row, search)) continue;
      rows.push_back(&row);
      changed = changed || unsaved;
    }
    if (rows.empty()) continue;
    any = true;
    const std::string title =
        fmt::format("{}{}###{}", with_spaces(group), changed ? "*" : "", group);
    if (filtered) {
      draw_heading(with_spaces(group));
    } else if (!ImGui::CollapsingHeader(title.c_str())) {
      continue;
    }
    for (const Tunable* row : rows) draw_slider(workbench, row->key, label_of(*row));
  }
  if (!any) draw_text("Nothing matches.", colors::faint);
  ImGui::EndChild();
}
