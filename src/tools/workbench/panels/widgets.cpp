#include "tools/workbench/panels/widgets.hpp"

#include <imgui_internal.h>

namespace {

std::vector<HelpLine>& help_lines() {
  static std::vector<HelpLine> lines;
  return lines;
}

}  // namespace

Box take_room(float height) {
  const Vec2 corner = from_gui(ImGui::GetCursorScreenPos());
  const Vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), height};
  ImGui::Dummy(to_gui(size));
  return {corner, corner + size};
}

Box last_item_box() {
  return {from_gui(ImGui::GetItemRectMin()), from_gui(ImGui::GetItemRectMax())};
}

void draw_text(const std::string& text, Color color) {
  ImGui::PushStyleColor(ImGuiCol_Text, to_gui(color));
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

void draw_heading(const std::string& text) {
  ImGui::Spacing();
  draw_text(text, colors::hero);
  const float middle = last_item_box().center().y;
  ImGui::GetWindowDrawList()->AddLine(
      {ImGui::GetItemRectMax().x + ImGui::GetFontSize() / 2, middle},
      {ImGui::GetWindowPos().x + ImGui::GetContentRegionMax().x, middle},
      ImGui::GetColorU32(ImGuiCol_Border));
}

bool has_lingered() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.HoveredId == 0 || context.HoveredIdTimer > 0.6F;
}

void draw_label(const std::string& text, Color color) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushClipRect(corner, {corner.x + label_width() - em() / 4, FLT_MAX}, true);
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(to_gui(color), "%s", text.c_str());
  ImGui::PopClipRect();
  ImGui::SameLine(label_width());
}

// The text is drawn apart from the button, so that ImGui does not treat a "##" in it as an id.
bool text_button(const std::string& text, float width, bool chosen) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  ImGui::PushID(text.c_str());
  ImGui::PushStyleColor(ImGuiCol_Button,
                        style.Colors[chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button]);
  const bool pressed = ImGui::Button("##text", {width, 0});
  ImGui::PopStyleColor();
  ImGui::PopID();
  const Box box = last_item_box();
  const float x = std::max(box.center().x - size.x / 2, box.min.x + style.FramePadding.x / 2);
  const ImVec4 clip{box.min.x, box.min.y, box.max.x, box.max.y};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {std::floor(x), box.min.y + style.FramePadding.y},
                                      ImGui::GetColorU32(ImGuiCol_Text), text.c_str(), nullptr, 0,
                                      &clip);
  return pressed;
}

bool clickable_text(const std::string& text, Color color, bool is_selected) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y;
  const bool clicked = ImGui::Selectable("##choice", is_selected, 0, {width, height});
  ImGui::PushStyleColor(ImGuiCol_Text, to_gui(color));
  ImGui::RenderTextWrapped(corner, text.c_str(), nullptr, width);
  ImGui::PopStyleColor();
  return clicked;
}

void add_help(const std::string& text, Color color) {
  if (!text.empty()) help_lines().push_back({text, color});
}

std::vector<HelpLine> take_help() { return std::exchange(help_lines(), {}); }

void tooltip(const std::string& text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) add_help(text, colors::cream);
}

void tooltip_and_stay(const std::string& text) {
  tooltip(text);
  ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
}
