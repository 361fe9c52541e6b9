// Aiming with the mouse and the right stick, through the real loop.
#include "support/rig.hpp"

TEST_CASE("the aim points from the player to the mouse, or along the right stick") {
  Rig rig(Sketch::floor(80, 40).spawn({40, 39}));
  rig.frames(2);
  CHECK(rig.world().aim() == Vec2{1, 0});

  const Box view = rig.app.scene().view();
  const Vec2 target = rig.player().box().center() + Vec2{-3, -4};
  const Vec2 pixel = (target - view.min) / view.size() * rig.app.game_area();
  SDL_Event event{};
  event.motion = {
      .type = SDL_MOUSEMOTION, .x = static_cast<int>(pixel.x), .y = static_cast<int>(pixel.y)};
  Rig::send(event);
  rig.frames(2);
  CHECK(rig.world().aim().x == About{-0.6, 0.03});
  CHECK(rig.world().aim().y == About{-0.8, 0.03});
  CHECK(rig.session.recording().text() == Mentions{"aim -0."});

  VirtualPad pad;
  rig.frames(2);
  pad.right_stick({0, 0.9F});
  rig.frames(2);
  CHECK(rig.world().aim() == Vec2{0, 1});
}
