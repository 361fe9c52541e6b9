#include "tools/workbench.hpp"

#include "player/limits.hpp"
#include "tools/gui.hpp"
#include "tools/sliders.hpp"

namespace {

constexpr float panel_width = 384;

// A bar that drains as the window closes.
void draw_window_bar(Ticks left, Ticks length, const char* otherwise) {
  const std::string words = length == 0 ? "off"
                            : left > 0  ? fmt::format("{} of {} ticks left", left, length)
                                        : otherwise;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::ProgressBar(static_cast<float>(left) / static_cast<float>(std::max(length, 1)), {-1, 0},
                     "");
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y},
                                      ImColor(to_gui(left > 0 ? colors::cream : colors::faint)),
                                      words.c_str());
  ImGui::Spacing();
}

void draw_fact(const char* label, const std::string& value) {
  write(label, colors::faint);
  ImGui::SameLine(ImGui::GetFontSize() * 11);
  write(value, colors::cream);
}

std::string describe(const std::optional<Jump>& jump) {
  if (!jump) return "none yet";
  const std::string& tag = jump->source.surface.tag;
  return fmt::format("{}, from {}{}", name_of(jump->timing), name_of(jump->source.kind),
                     tag.empty() ? "" : " (" + tag + ")");
}

class Workbench final : public Overlay {
 public:
  explicit Workbench(App& app) : app_(app), gui_(app.window()) {}

  void hear(const SDL_Event& event) override { gui_.hear(event); }
  bool takes_keys() const override { return ImGui::GetIO().WantTextInput; }
  float width_in_pixels() const override {
    return panel_width * gui_.zoom() * gui_.pixels_per_point();
  }

  void draw() override {
    gui_.begin_frame();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = panel_width * gui_.zoom();
    ImGui::SetNextWindowPos({display.x - width, 0});
    ImGui::SetNextWindowSize({width, display.y});
    ImGui::Begin("Workbench", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    draw_jump_state();
    draw_saving();
    ImGui::BeginChild("tunables");
    draw_all_tunables(app_, windows_);
    ImGui::EndChild();
    ImGui::End();
    gui_.end_frame();
  }

 private:
  void draw_jump_state() {
    const World& world = app_.session().world();
    const JumpRules rules = world.controller().jump_rules();
    const auto& jump = world.player().jump;
    draw_tunable(app_, *windows_[0], "Jump buffer");
    draw_window_bar(jump.buffer_left(rules), rules.buffer, "no press waiting");
    draw_tunable(app_, *windows_[1], "Coyote time");
    draw_window_bar(jump.coyote_left(rules), rules.coyote,
                    jump.has_footing() ? "has footing" : "spent");
    draw_fact("Air jumps left",
              fmt::format("{} of {}", jump.air_jumps_left(rules), rules.air_jumps));
    draw_fact("Dashes left", std::to_string(world.controller().dashes_left()));
    draw_fact("Last jump", describe(app_.last_jump()));
    for (const std::string& warning : check_moves(world.tuning())) write(warning, colors::alarm);
    ImGui::Spacing();
  }

  void draw_saving() {
    TuningEditor& editor = app_.editor();
    const std::size_t unsaved = editor.unsaved_count();
    ImGui::BeginDisabled(unsaved == 0);
    if (ImGui::Button("Save")) editor.save();
    ImGui::SameLine();
    if (ImGui::Button("Revert")) editor.revert();
    ImGui::EndDisabled();
    ImGui::SameLine();
    const std::string file = to_text(editor.files().main.filename());
    unsaved == 0 ? write("Nothing to save", colors::faint)
                 : write(fmt::format("{} not yet in {}", unsaved, file), colors::gold);
    ImGui::Spacing();
  }

  App& app_;
  Gui gui_;
  std::array<const Tunable*, 2> windows_{&tunable("jump.buffer_time"),
                                         &tunable("jump.coyote_time")};
};

}  // namespace

std::unique_ptr<Overlay> make_workbench(App& app) { return std::make_unique<Workbench>(app); }
