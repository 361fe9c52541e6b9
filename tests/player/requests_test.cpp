// What entities can ask of the player, on the real World.
#include "support/scripted_entity.hpp"

namespace {

Sketch open_field() { return Sketch::floor(80, 30).spawn({20, 29}); }

}  // namespace

TEST_CASE("a velocity that is set replaces running and gravity, and only while it is set") {
  const auto stage = stage_that(
      [](World& world) {
        if (world.tick() <= 30) world.controller().set_velocity({4, -6});
      },
      open_field());
  const Run run = play(stage, "30 left; 90");
  CHECK(run[30].feet.x == About{22, 0.01});
  CHECK(run[30].feet.y == About{26, 0.01});
  CHECK(run.last().grounded);
}

TEST_CASE("setting one axis leaves the other to the player") {
  const auto runner =
      stage_that([](World& world) { world.controller().set_velocity_x(5); }, open_field());
  const Run run = play(runner, "5 left; 55 jump");
  CHECK(run.last().feet.x == About{25, 0.01});
  CHECK(run.climb(5) == About{play(open_field(), "5; 55 jump").climb(5)});

  const auto glider =
      stage_that([](World& world) { world.controller().set_velocity_y(1); }, open_field());
  const Frame glided = play(glider, "place 20 10; 60 right").last();
  CHECK(glided.feet.y == About{11, 0.01});
  CHECK(glided.feet.x > 28);
}

TEST_CASE("an added velocity follows slopes, stacks with a run, and leaves nothing behind") {
  const auto belt = [](World& world) {
    if (world.tick() <= 60) world.controller().add_velocity({3, 0});
  };
  const Run hill = play(stage_that(belt, {"      ", " P/##\\", "######"}), "90");
  CHECK(hill.first_airborne() == -1);
  CHECK(hill[60].feet.x == About{4.5, 0.02});
  CHECK(hill.last().feet.x == About{hill[60].feet.x});
  CHECK(play(stage_that(belt, open_field()), "40 right").last().velocity.x == About{13});
}

TEST_CASE("the buffer and coyote time work from offered footing, exactly as from the ground") {
  const auto offers_between = [](Ticks first, Ticks last) {
    return stage_that(
        [=](World& world) {
          if (world.tick() >= first && world.tick() <= last) world.controller().offer_footing();
        },
        Sketch::floor(20, 60).spawn({5, 2}));
  };
  const char* sets = "jump.air_jumps=0 jump.coyote_time=0.1 jump.buffer_time=0.15";
  const auto timing = [&](Ticks press, Ticks first, Ticks last) {
    return play(offers_between(first, last), fmt::format("{}; 20 jump", press - 1), sets).timings();
  };
  CHECK(timing(15, 10, 20) == "immediate");
  CHECK(timing(27, 10, 20) == "coyote");  // Tick 21 is the first that ends with no footing.
  CHECK(timing(28, 10, 20).empty());
  CHECK(timing(11, 20, 20) == "buffered");
  CHECK(timing(10, 20, 20).empty());

  // The jump uses the footing up, so it cannot be followed by a coyote jump.
  CHECK(play(offers_between(10, 10), "9; 1 jump; 1; 1 jump; 20", "jump.air_jumps=0 jump.throttle=0")
            .timings() == "immediate");
}

TEST_CASE("a launch cannot be steered while it stuns, cut short, or cancelled by a coyote jump") {
  const auto stage = stage_that(
      [](World& world) {
        if (world.tick() == 5) world.controller().launch({-8, -15}, 12);
      },
      open_field());
  const Run limp = play(stage, "60", "jump.air_jumps=0");
  const Run fighting = play(stage, "5; 2 right jump; 53 right", "jump.air_jumps=0");
  CHECK(limp.climb() > 1.5F);
  CHECK(fighting[16].feet == limp[16].feet);
  CHECK(fighting.count("jump") == 0);
  CHECK(fighting.last().feet.x > limp.last().feet.x + 3);
}

TEST_CASE("whatever is asked for, the player stays out of rock, and a snapshot replays it") {
  const Sketch cave{"############", "#    #     #", "# P    /#  #", "#  ==  ##  #", "############"};
  const auto asks = [](World& world) {
    const Vec2 velocity{world.random(-200, 200), world.random(-200, 200)};
    const int choice = world.random_int(0, 9);
    if (choice == 0) world.controller().launch(velocity, 5);
    if (choice == 1) world.controller().set_velocity(velocity);
    if (choice == 2) world.controller().set_velocity_y(velocity.y);
    if (choice == 3) world.controller().offer_footing();
    if (choice > 6) world.controller().add_velocity(velocity);
  };
  const auto stage = stage_that(asks, cave);
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    Dice dice(static_cast<int>(seed));
    World world(stage, test_tuning().in_force(), {.seed = seed});
    for (Ticks tick = 0; tick < 200; ++tick) {
      const Input input = random_input(dice);
      const World::Snapshot before = world.snapshot();
      world.step(input);
      const Vec2 feet = world.player().feet;
      REQUIRE(world.physics().room_near(world.player().box().grown(-0.05F), 0));
      world.restore(before);
      world.step(input);
      REQUIRE(length(world.player().feet - feet) < 0.01F);
    }
  }
}

TEST_CASE("a tunable that an entity sets applies to the player only while it is set") {
  const auto stage = stage_that(
      [](World& world) {
        if (world.tick() <= 30) world.controller().set_tunable("run.speed", 4);
        if (world.tick() <= 30) world.controller().set_tunable("dash.enabled", 0);
      },
      open_field());
  const Run run = play(stage, "10 right; 20 right dash; 30 right");
  CHECK(run[30].velocity.x == About{4});
  CHECK(run.count("dash") == 0);
  CHECK(run.last().velocity.x == About{10});

  World world(stage, test_tuning().in_force());
  world.step({});
  const World::Snapshot slowed = world.snapshot();
  while (world.tick() < 40) world.step({});
  world.restore(slowed);
  CHECK(world.controller().tuning().run_speed == 4);
  CHECK(world.tuning().run_speed == 10);
}
