// Asks whether each unsaved value is meant for this level alone, or for the whole game.
#include "tools/workbench/panels/panels.hpp"

void draw_save_page(Workbench& workbench) {
  Edits& edits = workbench.edits;
  const Stage& map = workbench.world().stage();
  draw_heading("Where should it be saved?");
  draw_text(
      fmt::format(
          "A value for this level becomes a property of {}, which wins over the whole game's.",
          to_text(map.level.file.filename())),
      colors::faint);
  if (ImGui::Button("Not now")) edits.asks_where = false;
  tooltip("Leave these values unsaved (Escape).");

  for (const auto& [row, value] : edits.unsaved_tunables()) {
    ImGui::PushID(row);
    ImGui::Separator();
    draw_text(fmt::format("{}: {}", label_of(*row), with_unit(*row, value)), colors::gold);
    if (map.overrides.contains(row)) {
      draw_text(
          fmt::format("This level sets it to {}, and would keep that if you chose the whole game.",
                      with_unit(*row, map.overrides.at(row))),
          colors::violet);
    }
    if (ImGui::Button("This level only")) edits.save_for_level(*row);
    ImGui::SameLine();
    if (ImGui::Button("The whole game")) edits.save_for_game(*row);
    ImGui::PopID();
  }
}
