// The Jump tab: the jump buffer, coyote time, the shape of the jump, and near misses.
#include "tools/workbench/panels/panels.hpp"

namespace {

// Draws a bar that shows how much of the jump buffer or coyote time is left.
void draw_window_bar(Ticks left, Ticks length, Color color) {
  Box bar = take_room(em() / 3);
  bar.min.x += label_width();
  bar.max.x -= ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
  Pen().fill(bar, colors::well);
  const float share = static_cast<float>(left) / static_cast<float>(std::max(length, 1));
  Pen().fill({bar.min, {bar.min.x + bar.size().x * std::min(share, 1.0F), bar.max.y}}, color);
}

void draw_labeled_value(const char* label, const std::string& value, Color color = colors::cream) {
  draw_text(label, colors::faint);
  ImGui::SameLine(label_width());
  draw_text(value, color);
}

void draw_last_jump(const Rewinder& rewinder) {
  const auto notes = rewinder.played().notes() | std::views::reverse;
  const auto last = std::ranges::find_if(
      notes, [&](const TickNote& note) { return note.jump && note.tick <= rewinder.now(); });
  if (last == notes.end()) {
    draw_labeled_value("Last jump", "none lately");
    return;
  }
  const std::optional<Jump>& jump = last->jump;
  const std::string& tag = jump->source.surface.tag;
  draw_labeled_value("Last jump",
                     fmt::format("{}, from {}{}", name_of(jump->timing), name_of(jump->source.kind),
                                 tag.empty() ? "" : " (" + tag + ")"),
                     color_of(jump->timing));
}

}  // namespace

void draw_jump_tab(Workbench& workbench) {
  const JumpRules rules = workbench.world().controller().jump_rules();
  const auto jump = workbench.world().player().jump;
  draw_sliders(workbench, "jump.buffer_time");
  draw_window_bar(jump.buffer_left(rules), rules.buffer, color_of(JumpTiming::buffered));
  draw_sliders(workbench, "jump.coyote_time");
  draw_window_bar(jump.coyote_left(rules), rules.coyote, color_of(JumpTiming::coyote));
  draw_last_jump(workbench.rewinder);
  draw_labeled_value("Air jumps left",
                     fmt::format("{} of {}", jump.air_jumps_left(rules), rules.air_jumps));

  draw_heading("The arc");
  draw_arc_plot(workbench, em() * 6);
  draw_sliders(workbench, "jump.height jump.time_to_apex fall.gravity_scale jump.air_jumps");

  draw_heading("Near misses");
  draw_near_misses(workbench);
}
