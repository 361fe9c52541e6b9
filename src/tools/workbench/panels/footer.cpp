// The footer under every tab: the help box, how many levels pass, and the save and undo buttons.
#include "engine/platform/browser_storage.hpp"
#include "tools/workbench/panels/panels.hpp"

namespace {

constexpr float help_box_lines = 5;

HelpLine solvability_label(const std::vector<Checkup>& checkups) {
  const auto count = [&](Checkup::Verdict verdict) {
    return std::ranges::count(checkups, verdict, &Checkup::verdict);
  };
  const auto all = std::ssize(checkups) - count(Checkup::Verdict::no_goal);
  if (checkups.empty()) return {"Searching", colors::gold};
  if (count(Checkup::Verdict::searching) > 0) {
    return {fmt::format("Searching: {} of {} levels solved so far", count(Checkup::Verdict::solved),
                        all),
            colors::gold};
  }
  const auto unchecked = std::ranges::count(checkups, false, &Checkup::is_audited);
  const auto faulty = std::ranges::count_if(checkups, [](const Checkup& checkup) {
    return checkup.verdict == Checkup::Verdict::unreadable ||
           (checkup.audit && checkup.audit->has_fault());
  });
  if (faulty > 0) {
    return {fmt::format("Faults in {} of {} levels{}", faulty, all,
                        unchecked > 0 ? fmt::format("; {} still to audit", unchecked) : ""),
            colors::alarm};
  }
  if (unchecked > 0)
    return {fmt::format("All solved; {} of {} still to audit", unchecked, all), colors::gold};
  return {fmt::format("{0} of {0} levels pass the audit", all), colors::leaf};
}

// Returns the notice if there is one, and otherwise the help for what the mouse is on. A notice
// gives way to help once there has been time to read it.
std::vector<HelpLine> help_box_content(Workbench& workbench) {
  std::vector<HelpLine> help = take_help();
  std::string& notice = workbench.edits.notice;
  Workbench::ShownNotice& shown = workbench.shown_notice;
  if (shown.text != notice) shown = {notice};
  shown.time += ImGui::GetIO().DeltaTime;
  const Seconds reading_time = 2 + static_cast<float>(notice.size()) / 25;
  if (shown.time > reading_time && !help.empty() && has_lingered()) {
    notice.clear();
    shown = {};
  }
  if (!notice.empty()) return {{without_hidden_folders(notice), colors::gold}};
  if (!help.empty()) return help;
  return {{"Point at anything to read about it here. P pauses, and the Tuning tab has presets.",
           colors::faint}};
}

// The box has a fixed place. A text that is too long for it reaches up over the page.
void draw_help_box(const std::vector<HelpLine>& lines) {
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  const float usual = help_box_lines * em();
  float height = 0;
  for (const HelpLine& line : lines)
    height += ImGui::CalcTextSize(line.text.c_str(), nullptr, false, width).y;
  height = std::max(height, usual);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + usual - height);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, to_gui(colors::ink));
  ImGui::BeginChild("help", {width, height}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoInputs);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
  for (const HelpLine& line : lines) draw_text(line.text, line.color);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

bool footer_button(bool enabled, const char* label, const std::string& help) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label);
  ImGui::EndDisabled();
  tooltip_and_stay(help);
  return pressed;
}

void draw_side_choice(Edits& edits) {
  const float button = ImGui::GetFrameHeight() * 1.3F;
  const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * (button + gap) -
                  ImGui::CalcTextSize("Compare ").x);
  draw_text("Compare ", colors::faint);
  for (const char side : {'A', 'B'}) {
    ImGui::SameLine(0, gap);
    const bool pressed = text_button(std::string(1, side), button, side == edits.side());
    if (pressed && side != edits.side()) edits.switch_sides();
    tooltip(
        "A and B are two sets of changes, and the B key switches between them. A begins as the "
        "saved tuning. The Tuning tab lists what differs.");
  }
}

}  // namespace

float footer_height(const Workbench& /*workbench*/) {
  return (help_box_lines + 1) * em() + 2 * ImGui::GetFrameHeight() +
         5 * ImGui::GetStyle().ItemSpacing.y + 1;
}

void draw_footer(Workbench& workbench) {
  Edits& edits = workbench.edits;
  ImGui::Separator();
  draw_help_box(help_box_content(workbench));
  const auto [solvability, color] = solvability_label(workbench.checkups);
  draw_text(solvability, color);

  const std::size_t unsaved = edits.unsaved_count();
  ImGui::AlignTextToFramePadding();
  draw_text(unsaved == 0 ? "No unsaved changes" : counted(unsaved, "unsaved change"),
            unsaved == 0 ? colors::faint : colors::gold);
  draw_side_choice(edits);

  if (footer_button(unsaved > 0, "Save###save", "Write the changes to the game's files (Ctrl+S)."))
    edits.save();
  if (footer_button(!edits.unsaved_tunables().empty(), "For this level...",
                    "Choose values to save in this level's map, and nowhere else.")) {
    edits.asks_where = true;
  }
  if (footer_button(unsaved > 0, "Revert", "Discard the unsaved changes.")) edits.revert();
  if (footer_button(edits.can_undo(), "Undo", "Take back the last change (Ctrl+Z).")) edits.undo();
  if (footer_button(edits.can_redo(), "Redo", "Make that change again (Ctrl+Y).")) edits.redo();
}
