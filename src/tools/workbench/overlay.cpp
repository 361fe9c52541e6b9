// Connects the workbench to the App: it lays out the panels and handles the shortcut keys.
#include "tools/tools.hpp"

#include "tools/workbench/gui.hpp"
#include "tools/workbench/panels/panels.hpp"

namespace {

// The side panel's width and the bottom panel's height, in points.
constexpr Vec2 panel_size{384, 168};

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
    rewinder_.record_camera(app_.scene().camera());
    if (!workbench_) return;
    for (const Event& event : app_.session().world().events())
      workbench_->seen_events.insert(event.type);
    if (!is_open_) workbench_->edits.update();
  }

  // ImGui and the solver start on first use, so they cost nothing until F1 is pressed.
  void open() override {
    if (!gui_) gui_.emplace(app_.window());
    if (!workbench_) workbench_.emplace(app_, rewinder_);
    is_open_ = true;
  }

  void close() override {
    gui_->release_all();
    workbench_->edits.end_step();
    workbench_->solvability.rest();
    rewinder_.resume();
    app_.time_scale = 1;
    app_.scene().free_view.reset();
    workbench_->typing = {};
    workbench_->checkups.clear();
    is_open_ = false;
  }

  bool handle_event(const SDL_Event& event) override {
    gui_->handle_event(event);
    if (event.type == SDL_QUIT) workbench_->edits.end_step();
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
      focused_at_ = event.window.timestamp;
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
      const bool is_for_menu = !app_.screens().empty();
      const bool gives_focus = focused_at_ && event.button.timestamp - *focused_at_ < 100;
      ignores_click_ = is_for_menu || gives_focus;
      if (!is_for_menu) return true;  // The click is ours, even if an action is bound to it.
    }
    if (event.type == SDL_MOUSEBUTTONDOWN || pointer_event(event)) {
      return ImGui::GetIO().WantCaptureMouse;
    }
    if (event.type != SDL_KEYDOWN || event.key.keysym.scancode == SDL_SCANCODE_F1) return false;
    if (ImGui::GetIO().WantTextInput || !workbench_->typing.id.empty()) return true;
    if (event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) return dismiss();
    return handle_key(event.key);
  }

  bool try_tuning(const Overrides& values) override {
    workbench_->edits.try_preset(values);
    return true;
  }

  bool review(const std::vector<Recording>& recordings) override {
    review_in(*workbench_, recordings);
    wanted_page_ = "Playtests";
    return true;
  }

  void before_replay() override {
    rewinder_.resume();
    if (workbench_) workbench_->watching = true;
  }

  bool replay_on(const std::shared_ptr<const Stage>& stage) override {
    return workbench_->replay_on(stage);
  }

  bool hides_signs() const override {
    return rewinder_.frozen() || workbench_->show_reach || page_->draw_on_level != mark_paths;
  }

  Vec2 room_in_pixels() const override {
    return panel_size * gui_->zoom() * gui_->pixels_per_point();
  }

  void draw() override {
    gui_->begin_frame();
    const Vec2 window = from_gui(ImGui::GetIO().DisplaySize);
    const Vec2 game = window - panel_size * gui_->zoom();
    begin_panel("Workbench", {{game.x, 0}, window});
    draw_page();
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

  // Closes whatever is waiting for an answer. Returns false if nothing is.
  bool dismiss() {
    const bool closed_a_popup = Gui::close_popups();
    if (closed_a_popup) return true;
    const bool was_asking = workbench_->edits.asks_where;
    workbench_->edits.asks_where = false;
    return was_asking;
  }

  void draw_page() {
    const PanelPage& chosen = choose_page(wanted_page_);
    if (chosen.name == wanted_page_) wanted_page_ = "";
    if (page_ != &chosen) workbench_->edits.asks_where = false;
    if (page_ != &chosen && chosen.draw == draw_presets) workbench_->read_presets();
    page_ = &chosen;
    workbench_->camera_sliders_showing = false;
    const bool asks = workbench_->edits.asks_where;
    ImGui::BeginChild(asks ? "save" : std::string(chosen.name).c_str(),
                      {0, -footer_height(*workbench_)});
    const auto draw_contents = asks ? draw_save_page : chosen.draw;
    draw_contents(*workbench_);
    ImGui::EndChild();
  }

  // The marks go behind every window, and their labels in a clear window over the level.
  void draw_over_level(Vec2 game) {
    if (!app_.screens().empty() || game.x <= 0 || game.y <= 0) return;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(to_gui(game));
    ImGui::Begin("Labels", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    const LevelPen pen{{*ImGui::GetBackgroundDrawList()},
                       app_.scene().view(),
                       game,
                       {},
                       ImGui::GetWindowDrawList()};
    pen.list.PushClipRect({}, to_gui(game));
    pen.label_list->PushClipRect({}, to_gui(game));
    pen.taken.push_back(pen.at(workbench_->world().player().box().grown(0.3F)));
    if (rewinder_.frozen()) mark_grid(*workbench_, pen);
    if (workbench_->show_reach && page_->draw_on_level != mark_reach) mark_reach(*workbench_, pen);
    page_->draw_on_level(*workbench_, pen);
    if (workbench_->camera_sliders_showing) mark_camera(*workbench_, pen);
    if (rewinder_.frozen()) use_paused_view(*workbench_, pen);
    pen.label_list->PopClipRect();
    pen.list.PopClipRect();
    ImGui::End();
    if (!is_level_clicked()) return;
    // Going to a mark pauses the game, and letting go of the button must not then count as a click.
    ignores_click_ = page_->draw == draw_playtests_page && click_playtest_mark(*workbench_, pen);
    if (!ignores_click_) click_level(pen.to_level(from_gui(ImGui::GetMousePos())));
  }

  // While paused, a drag is the ruler, so a click counts only once the button is let go.
  bool is_level_clicked() const {
    const ImGuiIO& io = ImGui::GetIO();
    if (ignores_click_ || io.WantCaptureMouse) return false;
    if (!rewinder_.frozen()) return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] <
               io.MouseDragThreshold * io.MouseDragThreshold;
  }

  void click_level(Vec2 place) {
    if (workbench_->ruler) {
      workbench_->ruler.reset();
    } else if (page_->draw == draw_entities_tab) {
      select_entity_at(*workbench_, place);
    } else {
      workbench_->place(place);
    }
  }

  App& app_;
  Rewinder rewinder_;
  std::optional<Gui> gui_;
  std::optional<Workbench> workbench_;
  const PanelPage* page_ = &first_page();
  std::string_view wanted_page_;
  bool is_open_ = false;
  std::optional<Uint32> focused_at_;  // in SDL's milliseconds

  // A click on Resume, or one that gives the window the focus, must not also move the player.
  bool ignores_click_ = false;
};

}  // namespace

std::unique_ptr<Overlay> make_workbench(App& app) {
  return std::make_unique<WorkbenchOverlay>(app);
}
