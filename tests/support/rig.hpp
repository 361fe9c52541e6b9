// The real App and its loop, on SDL's driver for no display, fed real events.
#pragma once

#include "app/app.hpp"
#include "support/play.hpp"

class Rig {
 public:
  explicit Rig(const Sketch& sketch, std::string_view sets = "",
               MakeOverlay make_overlay = nullptr);

  void frames(int count, double each = 1.0 / 60);
  static void send(SDL_Event event);
  static void key(SDL_Scancode key, bool down, bool repeat = false);
  static void tap(SDL_Scancode key);
  static void window_event(SDL_WindowEventID what);

  const World& world() const { return session.world(); }
  const Player& player() const { return world().player(); }

  // The recording so far, played again.
  Run replay() const { return play(stage, session.recording().text()); }

  Scratch scratch;
  Path tuning_file;
  std::shared_ptr<const Stage> stage;
  App app;
  Session& session = app.session();
};

// A controller that SDL takes for a real one. It is unplugged when the object goes.
class VirtualPad {
 public:
  explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0);
  VirtualPad(const VirtualPad&) = delete;
  ~VirtualPad();

  void button(SDL_GameControllerButton button, bool down);
  void stick(Vec2 tilt);
  void right_stick(Vec2 tilt);

  int rumbles = 0;

 private:
  int index_;
  SDL_Joystick* joystick_;
};

// True if SDL is sdl2-compat, which runs on SDL3. It garbles made-up wheel and drop events, so
// tests of those call what the event would have called.
inline bool is_sdl2_compat() {
  SDL_version version;
  SDL_GetVersion(&version);
  return version.patch >= 50;
}
