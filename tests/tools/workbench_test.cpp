// The real overlay, dragged with the mouse.
#include "tools/workbench.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "support/rig.hpp"

namespace {

Sketch high_ledge() {
  return Sketch::floor(60, 40).box("solid", {{0, 5}, {5, 6}}).spawn({4.5F, 5});
}

struct Bench : Rig {
  explicit Bench(const Sketch& sketch) : Rig(sketch, "jump.air_jumps=0", make_workbench) {
    tap(SDL_SCANCODE_F1);
    frames(2);
    // With no display the window never has focus, and ImGui's backend then ignores the pointer.
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_NewFramePre;
    hook.Callback = [](ImGuiContext* context, ImGuiContextHook*) {
      SDL_Point at{};
      SDL_GetMouseState(&at.x, &at.y);
      context->IO.MousePos = {static_cast<float>(at.x), static_cast<float>(at.y)};
    };
    ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
  }

  // SDL does not count a pushed event as a button that stays down, so it is sent for each frame.
  void mouse(SDL_Point at, bool down) {
    SDL_WarpMouseInWindow(&app.window().sdl(), at.x, at.y);
    SDL_Event event{};
    event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button.button = SDL_BUTTON_LEFT;
    event.button.windowID = SDL_GetWindowID(&app.window().sdl());
    send(event);
    frames(1);
  }

  // Feels its way down the panel, so that the test does not depend on the layout.
  SDL_Point find(const char* label, int x) {
    const ImGuiID id = ImGui::FindWindowByName("Workbench")->GetID(label);
    for (int y = 20; y < 720; y += 16) {
      mouse({x, y}, false);
      if (ImGui::GetCurrentContext()->HoveredId == id) return {x, y};
    }
    FAIL("the overlay has no ", std::string(label));
    return {};
  }

  void drag(const char* label, int to_x) {
    const SDL_Point from = find(label, 1150);
    for (const int x : {from.x, (from.x + to_x) / 2, to_x}) mouse({x, from.y}, true);
    mouse({to_x, from.y}, false);
  }

  void click(const char* label, int x) {
    const SDL_Point at = find(label, x);
    mouse(at, true);
    mouse(at, false);
  }
};

}  // namespace

TEST_CASE("dragging coyote time changes the very next jump, and Save keeps it") {
  Bench bench(high_ledge());
  bench.drag("##jump.coyote_time", 1279);
  Rig::key(SDL_SCANCODE_RIGHT, true);
  bench.frames(30);
  Rig::tap(SDL_SCANCODE_SPACE);
  bench.frames(1);
  CHECK(bench.app.last_jump().value().timing == JumpTiming::coyote);
  CHECK(bench.replay().last().hash == bench.world().hash());
  bench.click("Save", 925);
  CHECK(read_file(bench.tuning_file) == Mentions{"\ncoyote_time = 0.5\n", "\nair_jumps = 1\n"});
}

TEST_CASE("dragging the buffer changes the very next jump, and Revert undoes it") {
  Bench bench(high_ledge());
  bench.drag("##jump.buffer_time", 1279);
  bench.session.place({2, 0});
  Rig::tap(SDL_SCANCODE_SPACE);
  bench.frames(28);
  CHECK(bench.app.last_jump().value().timing == JumpTiming::buffered);
  bench.click("Revert", 985);
  CHECK(bench.world().tuning().jump_buffer_time == 0.15F);
}

TEST_CASE("keys and the pad still play while a slider is held") {
  Bench bench(Sketch::floor(99, 9).spawn({9, 8}));
  VirtualPad pad;
  Rig::key(SDL_SCANCODE_RIGHT, true);
  const SDL_Point slider = bench.find("##jump.buffer_time", 1150);
  bench.mouse(slider, true);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  Rig::tap(SDL_SCANCODE_SPACE);
  for (int frame = 0; frame < 8; ++frame) bench.mouse(slider, true);
  REQUIRE(ImGui::IsAnyItemActive());
  CHECK(bench.player().velocity.x == 0);
  CHECK(bench.replay().count("jump") == 1);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  bench.mouse(slider, true);
  CHECK(bench.player().velocity.x < 0);
}

TEST_CASE("typing in a field keeps presses from the game, and never a release") {
  Bench bench(Sketch::floor(99, 9).spawn({9, 8}));
  Rig::key(SDL_SCANCODE_RIGHT, true);
  SDL_SetModState(KMOD_LCTRL);
  Rig::key(SDL_SCANCODE_LCTRL, true);
  bench.click("##jump.buffer_time", 1150);
  bench.frames(2);
  REQUIRE(ImGui::GetIO().WantTextInput);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  Rig::tap(SDL_SCANCODE_Z);
  bench.frames(8);
  CHECK(bench.player().velocity == Vec2{});
  CHECK_FALSE(bench.app.last_jump());
}
