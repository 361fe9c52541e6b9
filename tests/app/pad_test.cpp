// The real loop, with a virtual pad.
#include "support/rig.hpp"

namespace {

Sketch runway() { return Sketch::floor(200, 9).spawn({100, 8}); }

}  // namespace

TEST_CASE("the d-pad and the stick run, south jumps, and Start pauses") {
  Rig rig(runway());
  VirtualPad pad;
  rig.frames(2);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  rig.frames(10);
  CHECK(rig.player().velocity.x == -10);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
  pad.stick({0.6F, 0});
  rig.frames(12);
  CHECK(rig.player().velocity.x == 10);
  pad.button(SDL_CONTROLLER_BUTTON_A, true);
  rig.frames(1);
  CHECK(rig.player().jump.rising());
  pad.button(SDL_CONTROLLER_BUTTON_START, true);
  rig.frames(5);
  CHECK(rig.app.paused());
}

TEST_CASE("a pad works each time it is plugged in, and unplugging lets go and pauses") {
  Rig rig(runway());
  for (int plugging = 0; plugging < 3; ++plugging) {
    {
      VirtualPad pad;
      rig.frames(2);
      plugging == 1 ? pad.stick({1, 0}) : pad.button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
      rig.frames(10);
      CHECK(rig.player().velocity.x == 10);
    }
    rig.frames(2);
    CHECK(rig.app.paused());
    Rig::tap(SDL_SCANCODE_ESCAPE);
    rig.frames(10);
    CHECK(rig.player().velocity.x == 0);
  }
}

TEST_CASE(
    "a resting stick does nothing and leaves the keyboard working; a slight tilt is not down") {
  Rig rig(runway());
  VirtualPad pad;
  rig.frames(2);
  pad.stick({0.1F, 0.1F});
  rig.frames(10);
  CHECK(rig.world().controls().now == Input{});
  Rig::key(SDL_SCANCODE_LEFT, true);
  rig.frames(10);
  CHECK(rig.player().velocity.x == -10);
  Rig::key(SDL_SCANCODE_LEFT, false);
  pad.stick({0.9F, 0.3F});
  rig.frames(10);
  CHECK(rig.world().controls().x == 1);
  CHECK(rig.world().controls().y == 0);
}

TEST_CASE("the stick's dead zone is round, and its sectors hold on past their edges") {
  Stick stick;
  const auto down_at = [&](float degrees, float tilt = 1) {
    stick.tilt(rotated({tilt, 0}, degrees), 0.3F);
    return stick.held().holds(Action::down);
  };
  CHECK_FALSE(down_at(45, 0.28F));
  CHECK(down_at(45, 0.32F));
  CHECK(down_at(45, 0.28F));
  CHECK(down_at(19));
  CHECK_FALSE(down_at(14));
  CHECK_FALSE(down_at(26));
  CHECK(down_at(31));
}
