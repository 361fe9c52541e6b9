// The playback controls: pause, step, slow motion and the rewind slider.
#include "tools/workbench/panels/panels.hpp"

namespace {

// The slow motion button cycles through these speeds.
float next_playback_speed(float speed) {
  if (speed == 1) return 0.5F;
  if (speed == 0.5F) return 0.25F;
  if (speed > 0.1F) return 0.1F;
  return 1;
}

}  // namespace

void draw_transport(Workbench& workbench) {
  Rewinder& rewinder = workbench.rewinder;
  if (ImGui::Button(rewinder.frozen() ? "Resume###hold" : "Pause###hold", {em() * 4.5F, 0})) {
    workbench.toggle_freeze();
  }
  tooltip_and_stay(rewinder.frozen() ? "Resume from this tick (P)." : "Pause the game (P).");
  ImGui::PushButtonRepeat(true);
  if (ImGui::ArrowButton("back", ImGuiDir_Left)) workbench.seek(rewinder.now() - 1);
  tooltip_and_stay("Go back one tick (comma).");
  if (ImGui::ArrowButton("on", ImGuiDir_Right)) workbench.step();
  tooltip_and_stay("Go forward one tick (full stop).");
  ImGui::PopButtonRepeat();
  if (ImGui::Button(fmt::format("{:.0f}%###speed", workbench.speed * 100).c_str(),
                    {em() * 3.4F, 0})) {
    workbench.speed = next_playback_speed(workbench.speed);
  }
  tooltip_and_stay("Slow motion.");

  Ticks tick = rewinder.now();
  const Ticks behind = rewinder.last() - tick;
  const std::string time =
      behind == 0 ? "Drag to rewind" : fmt::format("{:.2f} s back", to_seconds(behind));
  ImGui::SetNextItemWidth(-em() * 15);
  // The handle would cover the text, so a bar along the bottom shows the place instead.
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0U);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0U);
  const bool dragged = ImGui::SliderInt("##scrubber", &tick, rewinder.first(), rewinder.last(),
                                        time.c_str(), ImGuiSliderFlags_NoInput);
  ImGui::PopStyleColor(2);
  if (dragged) workbench.seek(tick);
  const Ticks length = std::max(rewinder.last() - rewinder.first(), 1);
  draw_slider_fill(last_item_box(), to_seconds(tick - rewinder.first()) / to_seconds(length));
  tooltip_and_stay(
      "Rewind. The trail then shows where the same inputs lead with the tuning as it is now.");
  ImGui::BeginDisabled(!rewinder.frozen());
  if (ImGui::Button("Play trail", {em() * 6.7F, 0})) workbench.play_trail();
  ImGui::EndDisabled();
  tooltip_and_stay("Play the recorded inputs from here, with the tuning as it is now.");
  if (ImGui::Button("Save script", {-1, 0})) workbench.save_attempt();
  tooltip("Save this level's inputs and tuning changes as a script, for a bug report.");
}
