// The pages for comparing tunings: the presets, and what differs between sides A and B.
#include <fmt/ranges.h>

#include "tools/workbench/panels/panels.hpp"

namespace {

void draw_new_preset_row(Workbench& workbench) {
  ImGui::SetNextItemWidth(-em() * 6.5F);
  const bool entered =
      ImGui::InputTextWithHint("##name", "A name for this tuning", workbench.preset_name.data(),
                               workbench.preset_name.size(), ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string name(trimmed(workbench.preset_name.data()));
  // Ignore letter case, as the file systems of Windows and macOS do.
  const bool exists = std::ranges::any_of(
      workbench.presets, [&](const auto& preset) { return same_name(preset.first, name); });
  ImGui::SameLine();
  const bool clicked = ImGui::Button(exists ? "Replace###add" : "Add###add", {-1, 0});
  tooltip("Save the whole tuning as a preset of that name.");
  const bool confirmed = clicked || (entered && !exists);  // Enter never replaces a preset.
  if (!confirmed) return;
  workbench.save_preset(name);
  if (workbench.presets.contains(name)) workbench.preset_name = {};
}

void draw_difference(const std::string& label, std::array<std::string, 2> values, char side) {
  if (side == 'B') std::swap(values[0], values[1]);
  if (!ImGui::BeginTable("difference", 3)) return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, label_width());
  ImGui::TableNextColumn();
  draw_text(label, colors::cream);
  for (const char column : {'A', 'B'}) {
    ImGui::TableNextColumn();
    draw_text(values[column - 'A'], column == side ? colors::hero : colors::faint);
  }
  ImGui::EndTable();
}

}  // namespace

void draw_presets(Workbench& workbench) {
  draw_new_preset_row(workbench);
  ImGui::BeginChild("presets");
  for (const auto& [name, file] : workbench.presets) {
    ImGui::Separator();
    if (text_button(name, em() * 6.5F)) workbench.try_preset(file);
    tooltip(fmt::format("Try '{}' in place of your changes. Undo brings them back.", name));
    ImGui::SameLine();
    const std::string& description = workbench.preset_descriptions[name];
    draw_text(description.empty() ? "A comment at the top of its file would describe it here."
                                  : description,
              description.empty() ? colors::faint : colors::cream);
  }
  ImGui::EndChild();
}

void draw_sides_page(Workbench& workbench) {
  const Edits& edits = workbench.edits;
  draw_text("A and B are two sets of unsaved changes. Press B as you play, to switch between them.",
            colors::faint);
  ImGui::Spacing();
  const char other = edits.side() == 'A' ? 'B' : 'A';
  draw_difference("", {std::string(1, edits.side()), std::string(1, other)}, edits.side());
  ImGui::Separator();
  const float top = ImGui::GetCursorPosY();

  const Tuning ours = edits.designed();
  const Tuning theirs = edits.designed_on_other_side();
  for (const Tunable& row : all_tunables()) {
    if (row.get(ours) == row.get(theirs)) continue;
    draw_difference(label_of(row), {with_unit(row, row.get(ours)), with_unit(row, row.get(theirs))},
                    edits.side());
  }
  TomlSettings effects = edits.effects().unsaved();
  effects.insert(edits.other_sides_effects().begin(), edits.other_sides_effects().end());
  for (const auto& [key, unused] : effects) {
    const TomlSetting our_value = edits.effects().value(key);
    const TomlSetting their_value = edits.effects().value_with(edits.other_sides_effects(), key);
    if (our_value == their_value) continue;
    draw_difference(with_spaces(fmt::format("{}", fmt::join(key, " "))),
                    {toml_literal(our_value), toml_literal(their_value)}, edits.side());
  }
  if (ImGui::GetCursorPosY() == top) draw_text("They are the same.", colors::faint);
}
