// The game in its window: events in, ticks, and a picture out.
#pragma once

#include "app/devices.hpp"
#include "app/overlay.hpp"
#include "app/pacer.hpp"
#include "app/tuning_editor.hpp"
#include "app/window.hpp"
#include "view/scene.hpp"

struct AppSetup {
  Window::Display display = Window::Display::real;
  Path assets;
  TuningFiles tuning_files;
  std::optional<Path> record_to;
  MakeOverlay make_overlay = nullptr;
  bool open_overlay = false;
};

class App {
 public:
  App(Session& session, AppSetup setup);

  // Until the player quits.
  void run();

  // One turn of the loop, short of presenting it. False once the player has quit.
  bool frame(double elapsed);

  void tick();
  void draw(float blend);

  Window& window() { return window_; }
  TuningEditor& editor() { return editor_; }
  const Session& session() const { return session_; }
  const Scene& scene() const { return scene_; }
  const std::optional<Jump>& last_jump() const { return last_jump_; }
  bool paused() const { return paused_; }
  bool overlay_open() const { return overlay_open_; }

 private:
  void hear(const SDL_Event& event);
  void hear_shortcut(SDL_Scancode key);
  void toggle_overlay();
  void try_again();
  void save_recording();
  Vec2 game_area() const;
  Hud hud() const;

  Session& session_;
  AppSetup setup_;
  Window window_;
  Scene scene_;
  Devices devices_;
  Pacer pacer_;
  TuningEditor editor_;
  std::unique_ptr<Overlay> overlay_;
  std::optional<Jump> last_jump_;
  bool overlay_open_ = false;
  bool paused_ = false;
  bool quitting_ = false;
};
