// The real loop, with real key events.
#include "support/rig.hpp"

namespace {

Sketch flat() { return Sketch::floor(200, 30).spawn({100, 29}); }

}  // namespace

TEST_CASE("arrows or WASD run, and Space or Z jumps, by position") {
  Rig rig(flat());
  for (const auto& [key, way] : {std::pair{SDL_SCANCODE_RIGHT, 1},
                                 {SDL_SCANCODE_A, -1},
                                 {SDL_SCANCODE_D, 1},
                                 {SDL_SCANCODE_LEFT, -1}}) {
    Rig::key(key, true);
    rig.frames(12);
    CHECK(rig.player().velocity.x == 10 * way);
    Rig::key(key, false);
  }
  for (const SDL_Scancode key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z}) {
    Rig::tap(key);
    rig.frames(30);
  }
  CHECK(rig.replay().timings() == "immediate immediate");
}

TEST_CASE("each press is used exactly once, in frames with no tick or with several") {
  for (const double frame : {1.0 / 240, 1.0 / 60, 1.0 / 20}) {
    CAPTURE(frame);
    Rig rig(flat(), "jump.air_jumps=9 jump.throttle=0");
    Rig::tap(SDL_SCANCODE_SPACE);
    Rig::tap(SDL_SCANCODE_SPACE);
    Rig::key(SDL_SCANCODE_SPACE, true);
    rig.frames(static_cast<int>(0.15 / frame), frame);
    CHECK(rig.replay().count("jump") == 3);
    Rig::key(SDL_SCANCODE_SPACE, false);
    Rig::key(SDL_SCANCODE_SPACE, true);
    rig.frames(static_cast<int>(0.15 / frame), frame);
    CHECK(rig.replay().count("jump") == 4);
  }
}

TEST_CASE("every frame rate gives the same state on every tick, at the same pace") {
  const std::string script = "20 right; 15 right jump; 5; 30 left jump";
  const Run expected = play(flat(), script);
  for (const int rate : {30, 60, 144, 240}) {
    Rig rig(flat());
    rig.session = Session(rig.stage, test_tuning(), script_of(script));
    for (int frame = 0; frame < rate; ++frame) {
      rig.frames(1, 1.0 / rate);
      REQUIRE(rig.world().hash() == expected[rig.world().tick()].hash);
    }
    CHECK(rig.world().tick() == 60);
  }
}

TEST_CASE("a key that repeats neither jumps again nor flickers the pause") {
  Rig rig(flat());
  for (const SDL_Scancode key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE}) {
    for (int i = 0; i < 10; ++i) {
      Rig::key(key, true, i > 0);
      rig.frames(3);
      CHECK(rig.app.paused() == (key == SDL_SCANCODE_ESCAPE));
    }
  }
  CHECK(rig.replay().count("jump") == 1);
}

TEST_CASE("of left and right the later wins, even within one frame") {
  Rig rig(flat());
  Rig::key(SDL_SCANCODE_RIGHT, true);
  Rig::key(SDL_SCANCODE_LEFT, true);
  rig.frames(15);
  CHECK(rig.player().velocity.x == -10);
}

TEST_CASE("a stall is not made up for afterwards") {
  Rig rig(flat());
  rig.frames(1, 5);
  rig.frames(10);
  CHECK(rig.world().tick() == 11);
}

TEST_CASE("losing focus pauses, with nothing held, and presses in a pause are dropped") {
  Rig rig(flat());
  Rig::key(SDL_SCANCODE_RIGHT, true);
  rig.frames(10);
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
  Rig::tap(SDL_SCANCODE_X);
  rig.frames(10);
  CHECK(rig.world().tick() == 10);
  Rig::tap(SDL_SCANCODE_ESCAPE);
  rig.frames(10);
  CHECK(rig.player().velocity == Vec2{});
}

TEST_CASE("quitting writes the recording, and playing again keeps the winning run") {
  Rig rig(Sketch{"P G", "###"});
  Rig::key(SDL_SCANCODE_RIGHT, true);
  rig.frames(30);
  REQUIRE(rig.world().finished());
  SUBCASE("at the goal") {}
  SUBCASE("in the next run") {
    Rig::tap(SDL_SCANCODE_R);
    rig.frames(2);
    CHECK(rig.world().tick() == 2);
  }
  Rig::send({.type = SDL_QUIT});
  CHECK_FALSE(rig.app.frame(0));
  CHECK(play(rig.stage, read_file(rig.scratch / "run.txt")).count("goal") == 1);
}

TEST_CASE("a saved tuning file takes effect and is recorded, and a broken one changes nothing") {
  Rig rig(flat());
  replace_file(rig.tuning_file, "[jump]\nheight = 1\n");
  rig.frames(12);
  CHECK(rig.world().tuning().jump_height == 1);
  replace_file(rig.tuning_file, "[jump]\nheight = 100\n");
  Rig::key(SDL_SCANCODE_SPACE, true);
  rig.frames(30);
  CHECK(rig.app.editor().problem() == Mentions{"tuning.toml:2", "0.5 to 12"});
  CHECK(rig.replay().climb() == About{1, 0.01});
  rig.scratch.write("user.toml", "jump.height = 3");
  replace_file(rig.tuning_file, "[jump]\nheight = 2\n");
  rig.frames(12);
  CHECK(rig.app.editor().problem().empty());
  CHECK(rig.world().tuning().jump_height == 3);
}
