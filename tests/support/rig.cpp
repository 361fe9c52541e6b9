#include "support/rig.hpp"

namespace {

// SDL has no list of its windows, but it numbers them from 1, and a test opens one at a time.
Uint32 open_window_id() {
  for (Uint32 id = 1; id < 10000; ++id) {
    if (SDL_GetWindowFromID(id) != nullptr) return id;
  }
  return 0;
}

}  // namespace

Rig::Rig(const Sketch& sketch, std::string_view sets, MakeOverlay make_overlay)
    : tuning_file(scratch.write("tuning.toml", read_file(test_data("tuning.toml")))),
      stage(sketch.stage()),
      app({stage, test_tuning(sets)}, {.display = Window::Display::none,
                                       .assets = scratch / "assets",
                                       .tuning_files = {tuning_file, scratch / "user.toml"},
                                       .record_to = scratch / "run.txt",
                                       .make_overlay = make_overlay}) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (make_overlay == nullptr) SDL_SetWindowSize(&app.window().sdl(), 320, 180);  // quick to draw
}

void Rig::frames(int count, double each) {
  for (int i = 0; i < count; ++i) {
    REQUIRE(app.frame(each));
    SDL_RenderPresent(&app.window().renderer());
  }
}

void Rig::send(SDL_Event event) {
  // A real window, key, text or mouse event names its window, and newer ImGui ignores any that
  // does not. They all keep the id in the same place.
  const bool has_window = event.type >= SDL_WINDOWEVENT && event.type <= SDL_MOUSEWHEEL;
  if (has_window) event.window.windowID = open_window_id();
  REQUIRE(SDL_PushEvent(&event) == 1);
}

void Rig::key(SDL_Scancode key, bool down, bool repeat) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.repeat = repeat ? 1 : 0;
  event.key.keysym.scancode = key;
  event.key.keysym.sym = SDL_GetKeyFromScancode(key);
  event.key.keysym.mod = static_cast<Uint16>(SDL_GetModState());
  send(event);
}

void Rig::tap(SDL_Scancode key) {
  Rig::key(key, true);
  Rig::key(key, false);
}

void Rig::window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = static_cast<Uint8>(what);
  send(event);
}

VirtualPad::VirtualPad([[maybe_unused]] Uint16 vendor, [[maybe_unused]] Uint16 product) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
  const SDL_VirtualJoystickDesc make{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                     .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                     .naxes = 4,
                                     .nbuttons = 15,
                                     .vendor_id = vendor,
                                     .product_id = product,
                                     .userdata = this,
                                     .Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
                                       static_cast<VirtualPad*>(self)->rumbles += low > 0 ? 1 : 0;
                                       return 0;
                                     }};
  index_ = SDL_JoystickAttachVirtualEx(&make);
#else
  index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
#endif
  joystick_ = SDL_JoystickOpen(index_);
  REQUIRE(joystick_ != nullptr);
}

VirtualPad::~VirtualPad() {
  SDL_JoystickClose(joystick_);
  SDL_JoystickDetachVirtual(index_);
}

void VirtualPad::button(SDL_GameControllerButton button, bool down) {
  SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
}

void VirtualPad::stick(Vec2 tilt) {
  SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX,
                             static_cast<Sint16>(tilt.x * 32767));
  SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY,
                             static_cast<Sint16>(tilt.y * 32767));
}

void VirtualPad::right_stick(Vec2 tilt) {
  SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_RIGHTX,
                             static_cast<Sint16>(tilt.x * 32767));
  SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_RIGHTY,
                             static_cast<Sint16>(tilt.y * 32767));
}
