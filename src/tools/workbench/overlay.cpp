// Connects the workbench to the App: it lays out the panels and handles the shortcut keys.
#include "tools/tools.hpp"

#include "tools/workbench/gui.hpp"
#include "tools/workbench/panels/panels.hpp"

namespace {

// The side panel's width and the bottom panel's height, in points.
constexpr Vec2 panel_size{384, 168};

struct Tab {
  const char* name;
  void (*draw)(Workbench&);
  void (*draw_on_level)(Workbench&, const LevelPen&);
};

constexpr Tab tabs[] = {
    {"Jump", draw_jump_tab, mark_paths},      {"Reach", draw_reach_tab, mark_reach},
    {"Levels", draw_levels_tab, mark_paths},  {"Tuning", draw_tuning_tab, mark_paths},
    {"Ground", draw_ground_tab, mark_ground}, {"Entities", draw_entities_tab, mark_entities},
    {"Runs", draw_runs_tab, mark_runs},
};

void begin_panel(const char* name, const Box& box) {
  ImGui::SetNextWindowPos(to_gui(box.min));
  ImGui::SetNextWindowSize(to_gui(box.size()));
  ImGui::Begin(
      name, nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

class WorkbenchOverlay final : public Overlay {
 public:
  explicit WorkbenchOverlay(App& app) : app_(app), rewinder_(app.session()) {}

  void after_tick() override {
    if (workbench_ && !app_.session().scripted()) workbench_->watching = false;
    rewinder_.record_tick(!workbench_ || !workbench_->watching);
  }

  // ImGui and the solver start on first use, so they cost nothing until F1 is pressed.
  void open() override {
    if (!gui_) gui_.emplace(app_.window());
    if (!workbench_) workbench_.emplace(app_, rewinder_);
  }

  void close() override {
    gui_->release_all();
    workbench_->edits.end_step();
    workbench_->solvability.rest();
    rewinder_.resume();
    app_.time_scale = 1;
  }

  bool handle_event(const SDL_Event& event) override {
    gui_->handle_event(event);
    if (event.type == SDL_QUIT) workbench_->edits.end_step();
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
      click_is_for_menu_ = !app_.screens().empty();
      if (!click_is_for_menu_) return true;  // It places or selects, even if it is bound.
    }
    if (event.type == SDL_MOUSEBUTTONDOWN || pointer_event(event)) {
      return ImGui::GetIO().WantCaptureMouse;
    }
    if (event.type != SDL_KEYDOWN || event.key.keysym.scancode == SDL_SCANCODE_F1) return false;
    if (ImGui::GetIO().WantTextInput) return true;
    return handle_key(event.key);
  }

  bool try_tuning(const Overrides& values) override {
    workbench_->edits.try_preset(values);
    return true;
  }

  bool review(const std::vector<Recording>& recordings) override {
    review_in(*workbench_, recordings);
    return true;
  }

  void before_replay() override {
    rewinder_.resume();
    if (workbench_) workbench_->watching = true;
  }

  Vec2 room_in_pixels() const override {
    return panel_size * gui_->zoom() * gui_->pixels_per_point();
  }

  void draw() override {
    gui_->begin_frame();
    const Vec2 window = from_gui(ImGui::GetIO().DisplaySize);
    const Vec2 game = window - panel_size * gui_->zoom();
    begin_panel("Workbench", {{game.x, 0}, window});
    draw_tabs();
    draw_footer(*workbench_);
    ImGui::End();
    begin_panel("Timeline", {{0, game.y}, {game.x, window.y}});
    draw_transport(*workbench_);
    draw_strip(*workbench_);
    ImGui::End();

    const bool dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left) || is_step_key_held();
    workbench_->update(dragging ? Replay::quick : Replay::exact, ImGui::GetIO().DeltaTime);
    draw_over_level(game);
    gui_->end_frame();
  }

#include "old_names/WorkbenchOverlay.inc"  // for forks of earlier releases

 private:
  static bool is_step_key_held() {
    const Uint8* down = SDL_GetKeyboardState(nullptr);
    return down[SDL_SCANCODE_COMMA] != 0 || down[SDL_SCANCODE_PERIOD] != 0;
  }

  // Runs a shortcut, and returns whether the key was one. Without Ctrl, a key that the player has
  // bound to an action goes to the game instead.
  bool handle_key(const SDL_KeyboardEvent& event) {
    const SDL_Keysym key = event.keysym;
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
      if (key.sym == SDLK_s) workbench_->edits.save();
      if (key.sym == SDLK_z && !shift) workbench_->edits.undo();
      if (key.sym == SDLK_y || (key.sym == SDLK_z && shift)) workbench_->edits.redo();
      return key.sym == SDLK_s || key.sym == SDLK_z || key.sym == SDLK_y;
    }
    if (action_of(app_.settings().bindings, Button::key(key.scancode))) return false;
    const bool first_press = event.repeat == 0;
    switch (key.scancode) {
      case SDL_SCANCODE_COMMA: workbench_->seek(rewinder_.now() - 1); return true;
      case SDL_SCANCODE_PERIOD: workbench_->step(); return true;
      case SDL_SCANCODE_P:
        if (first_press) workbench_->toggle_freeze();
        return true;
      case SDL_SCANCODE_B:
        if (first_press) workbench_->edits.switch_sides();
        return true;
      default: return false;
    }
  }

  void draw_tabs() {
    if (!ImGui::BeginTabBar("tabs")) return;
    for (const Tab& tab : tabs) {
      const bool is_runs = tab.draw == draw_runs_tab;
      if (is_runs && workbench_->playtests.empty()) continue;
      const bool opens = is_runs && std::exchange(workbench_->playtests.wants_tab, false);
      const int flags = opens ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None;
      if (!ImGui::BeginTabItem(tab.name, nullptr, flags)) continue;
      tab_ = &tab;
      ImGui::BeginChild("page", {0, -footer_height(*workbench_)});
      tab.draw(*workbench_);
      ImGui::EndChild();
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }

  void draw_over_level(Vec2 game) {
    if (!app_.screens().empty()) return;
    const LevelPen pen{{*ImGui::GetBackgroundDrawList()}, app_.scene().view(), game};
    pen.list.PushClipRect({}, to_gui(game));
    pen.taken.push_back(pen.at(workbench_->world().player().box().grown(0.3F)));
    if (workbench_->show_reach && tab_->draw_on_level != mark_reach) mark_reach(*workbench_, pen);
    tab_->draw_on_level(*workbench_, pen);
    pen.list.PopClipRect();
    if (click_is_for_menu_) return;
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::GetIO().WantCaptureMouse) return;
    const Vec2 clicked = pen.to_level(from_gui(ImGui::GetMousePos()));
    if (tab_->draw == draw_entities_tab) return select_entity_at(*workbench_, clicked);
    const bool went =
        tab_->draw == draw_runs_tab && click_run_mark(*workbench_, pen, pen.at(clicked));
    if (!went) workbench_->place(clicked);
  }

  App& app_;
  Rewinder rewinder_;
  std::optional<Gui> gui_;
  std::optional<Workbench> workbench_;
  const Tab* tab_ = tabs;
  bool click_is_for_menu_ = false;  // so that a click on Resume does not also place the player
};

}  // namespace

std::unique_ptr<Overlay> make_workbench(App& app) {
  return std::make_unique<WorkbenchOverlay>(app);
}
