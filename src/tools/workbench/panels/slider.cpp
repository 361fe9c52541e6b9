// The control for a tunable. Its kind, range and tooltip come from the tunable's row in the table.
#include "tools/workbench/panels/panels.hpp"
#include "tools/workbench/workbench.hpp"

namespace {

constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;  // also clamps typed values

bool integer_slider(const char* id, const Tunable& row, float& value, float per_unit,
                    const std::string& format) {
  const auto to_integer = [&](float number) {
    return static_cast<int>(std::lround(number * per_unit));
  };
  int shown = to_integer(value);
  if (!ImGui::SliderInt(id, &shown, to_integer(row.min), to_integer(row.max), format.c_str(),
                        clamped))
    return false;
  value = static_cast<float>(shown) / per_unit;
  return true;
}

// Draws the slider or checkbox that suits the tunable's unit. Returns whether `value` changed.
bool draw_value_control(const Tunable& row, float& value) {
  const std::string id = fmt::format("##{}", row.key);
  const auto slider = [&](const char* format) {
    return ImGui::SliderFloat(id.c_str(), &value, row.min, row.max, format, clamped);
  };
  switch (row.unit) {
    case Unit::seconds: {
      if (row.max > 5) return slider("%.2f s");
      const Ticks ticks = to_ticks(value);
      const std::string format = fmt::format("%d ms, {} tick{}", ticks, ticks == 1 ? "" : "s");
      return integer_slider(id.c_str(), row, value, 1000, format);
    }
    case Unit::tiles: return slider("%.2f tiles");
    case Unit::speed: return slider("%.1f tiles/s");
    case Unit::degrees: return slider("%.0f degrees");
    case Unit::spin: return slider("%.0f degrees/s");
    case Unit::easing:
      return integer_slider(id.c_str(), row, value, 1,
                            with_spaces(easing_names[static_cast<int>(value)]));
    case Unit::share: return slider("x %.2f");
    case Unit::count: return integer_slider(id.c_str(), row, value, 1, "%d");
    case Unit::flag: break;
  }
  bool on = value != 0;
  if (!ImGui::Checkbox(id.c_str(), &on)) return false;
  value = on ? 1 : 0;
  return true;
}

// Returns a note that says what overrides the saved value, or "" if nothing does.
std::string override_note(const Workbench& workbench, const Tunable& row) {
  const TuningSources& sources = workbench.app.session().sources();
  const std::pair<const Overrides&, const char*> above[] = {
      {sources.flags, "--set makes it"},
      {sources.settings, "your options make it"},
      {sources.level, "this level sets it to"}};
  for (const auto& [source, prefix] : above) {
    const auto found = source.find(&row);
    if (found == source.end()) continue;
    const bool slider_wins = row.get(workbench.world().tuning()) != found->second;
    return fmt::format("{} {}{}", prefix, row.text(found->second),
                       slider_wins ? "; yours wins" : "");
  }
  return "";
}

void draw_tooltip(const Tunable& row) {
  // Keep the tooltip inside the panel, so that it never covers the trail.
  ImGui::SetNextWindowPos({ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y + em() / 2});
  ImGui::BeginTooltip();
  ImGui::Dummy({em() * 24, 0});
  draw_text(fmt::format("{}: {}", row.key, row.range()), colors::hero);
  draw_text(std::string(row.help), colors::cream);
  if (row.unit != Unit::flag) draw_text("Ctrl+click to type a value.", colors::faint);
  ImGui::EndTooltip();
}

}  // namespace

void draw_slider(Workbench& workbench, std::string_view key, const std::string& label) {
  const Tunable& row = tunable(key);
  const bool unsaved = workbench.app.editor().is_unsaved(row);
  const float button = ImGui::GetFrameHeight();
  ImGui::AlignTextToFramePadding();
  draw_text(label + (unsaved ? "*" : ""), unsaved ? colors::gold : colors::cream);
  if (ImGui::IsItemHovered()) draw_tooltip(row);
  ImGui::SameLine(label_width());
  ImGui::SetNextItemWidth(-button - ImGui::GetStyle().ItemInnerSpacing.x);
  float value = row.get(workbench.world().tuning());
  const bool changed = draw_value_control(row, value);
  if (changed) workbench.edits.set(row, value);
  if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive() && has_lingered()) draw_tooltip(row);
  if (unsaved) {
    ImGui::SameLine(ImGui::GetContentRegionMax().x - button);
    if (ImGui::Button(fmt::format("x##{}", key).c_str(), {button, 0})) workbench.edits.revert(row);
    tooltip("Back to the saved value");
  }
  for (const auto& [note, color] :
       {std::pair{override_note(workbench, row), colors::violet},
        {std::string(why_no_effect(row, workbench.world())), colors::faint}}) {
    if (!note.empty()) draw_text("  " + note, color);
  }
}
