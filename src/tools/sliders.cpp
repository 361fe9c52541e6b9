#include "tools/sliders.hpp"

#include "tools/gui.hpp"

namespace {

constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;  // typed values too

std::string spoken(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

bool whole_slider(const char* id, const Tunable& row, float& value, float per_unit,
                  const std::string& format) {
  const auto whole = [&](float number) { return static_cast<int>(std::lround(number * per_unit)); };
  int shown = whole(value);
  if (!ImGui::SliderInt(id, &shown, whole(row.min), whole(row.max), format.c_str(), clamped))
    return false;
  value = static_cast<float>(shown) / per_unit;
  return true;
}

bool edit(const Tunable& row, float& value) {
  const std::string id = fmt::format("##{}", row.key);
  const auto slider = [&](const char* format) {
    return ImGui::SliderFloat(id.c_str(), &value, row.min, row.max, format, clamped);
  };
  switch (row.unit) {
    case Unit::seconds: {
      const Ticks ticks = to_ticks(value);
      const std::string format = fmt::format("%d ms, {} tick{}", ticks, ticks == 1 ? "" : "s");
      return whole_slider(id.c_str(), row, value, 1000, format);
    }
    case Unit::tiles: return slider("%.2f tiles");
    case Unit::speed: return slider("%.1f tiles/s");
    case Unit::degrees: return slider("%.0f degrees");
    case Unit::spin: return slider("%.0f degrees/s");
    case Unit::easing:
      return whole_slider(id.c_str(), row, value, 1, spoken(easing_names[static_cast<int>(value)]));
    case Unit::share: return slider("x %.2f");
    case Unit::count: return whole_slider(id.c_str(), row, value, 1, "%d");
    case Unit::flag: break;
  }
  bool on = value != 0;
  if (!ImGui::Checkbox(id.c_str(), &on)) return false;
  value = on ? 1 : 0;
  return true;
}

void draw_tooltip(const App& app, const Tunable& row) {
  ImGui::BeginTooltip();
  ImGui::Dummy({ImGui::GetFontSize() * 24, 0});
  write(fmt::format("{}: {}", row.key, row.range()), colors::hero);
  write(std::string(row.help), colors::cream);
  const Overrides& level = app.session().sources().level;
  if (const auto set = level.find(&row); set != level.end()) {
    write(
        fmt::format("This level sets it to {}, which hides a saved value.", row.text(set->second)),
        colors::gold);
  }
  if (row.unit != Unit::flag) write("Ctrl+click to type a value.", colors::faint);
  ImGui::EndTooltip();
}

}  // namespace

void draw_tunable(App& app, const Tunable& row, const std::string& label) {
  const bool unsaved = app.editor().is_unsaved(row);
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  write(label + (unsaved ? " *" : ""), unsaved ? colors::gold : colors::cream);
  ImGui::SameLine(ImGui::GetFontSize() * 11);
  ImGui::SetNextItemWidth(-1);
  float value = row.get(app.session().world().tuning());
  if (edit(row, value)) app.editor().set(row, value);
  ImGui::EndGroup();
  if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) draw_tooltip(app, row);
}

void draw_all_tunables(App& app, std::span<const Tunable* const> except) {
  for (const std::string_view group : tunable_groups()) {
    const ImGuiTreeNodeFlags flags =
        group == tunable_groups()[0] ? ImGuiTreeNodeFlags_DefaultOpen : 0;
    if (!ImGui::CollapsingHeader(spoken(group).c_str(), flags)) continue;
    for (const Tunable& row : all_tunables()) {
      if (row.group == group && std::ranges::count(except, &row) == 0)
        draw_tunable(app, row, spoken(row.name));
    }
  }
}
