// Deaths, checkpoints, the goal, and snapshots.
#include "support/play.hpp"

TEST_CASE("a hazard kills, and the player is back at the last checkpoint within half a second") {
  const Run run = play(Sketch{"P  C  C   ^", "###########"}, "62 right; 60");
  CHECK(run.death() == Cause::hazard);
  CHECK(run.count("checkpoint") == 2);
  CHECK(run.first("respawn") - run.first("death") <= 30);
  CHECK(run.last().feet.x == About{6.5});
  CHECK(run[run.first("respawn")].grounded);
}

TEST_CASE("falling out of the bottom is a death") {
  const Run run = play(Sketch{"P   ", "#   "}, "30 right; 40");
  CHECK(run.death() == Cause::fall);
  CHECK(run.last().feet.x == About{0.5});
}

TEST_CASE("the goal ends the level, once") {
  World world(Sketch{"P G^", "####"}.stage(), test_tuning().in_force());
  Input right;
  right.hold(Action::right);
  int goals = 0;
  for (int tick = 0; tick < 120; ++tick) {
    world.step(right);
    goals += static_cast<int>(std::ranges::count(world.events(), "goal", &Event::type));
  }
  CHECK(goals == 1);
  CHECK(world.progress().deaths == 0);
}

TEST_CASE("a graze is no death, by a margin that is a tunable") {
  const Course course = Sketch::floor(10, 11).box("hazard", {{5.3F, 5}, {6, 6}}).spawn({5, 2});
  CHECK_FALSE(play(course, "60", "player.hurt_margin=0.1").death());
  CHECK(play(course, "60", "player.hurt_margin=0.05").death() == Cause::hazard);
}

TEST_CASE("no fall is fast enough to miss a thin hazard, goal or checkpoint") {
  const char* sets = "fall.max_speed=60 jump.time_to_apex=0.2 player.height=0.3";
  for (int step = 0; step < 20; ++step) {
    const float y = 30 + static_cast<float>(step) * 0.05F;
    const auto with = [&](const char* name) {
      return Sketch::floor(10, 50).box(name, {{0, y}, {10, y + 0.02F}}).spawn({5, 2});
    };
    CHECK(play(with("hazard"), "50", sets).death() == Cause::hazard);
    CHECK(play(with("goal"), "50", sets).count("goal") == 1);
    CHECK(play(with("checkpoint"), "50", sets).count("checkpoint") == 1);
  }
}

TEST_CASE("a place in rock or off the map becomes the nearest that has room") {
  const Sketch sketch{"P         ", "##########", "##########", "##########", "##########",
                      "##########", "##########", "##########", "##########"};
  for (const char* place : {"5 1.1", "5 5", "-40 1", "1e30 -1e30"}) {
    CAPTURE(place);
    const Run run = play(sketch, fmt::format("place {}; 40", place));
    CHECK(run.last().feet.y == About{1});
    CHECK(run.last().grounded);
  }
}

TEST_CASE("a restored snapshot plays on as it did the first time, across deaths too") {
  const Sketch sketch{"        ==       ", "P  C   /#\\   ^  C", "###########  ####"};
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    World world(sketch.stage(), test_tuning().in_force());
    std::vector<Input> inputs;
    std::vector<World::Snapshot> snapshots;
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < 300; ++tick) {
      inputs.push_back(tick % 9 == 0 ? random_input(dice) : inputs.back());
      snapshots.push_back(world.snapshot());
      world.step(inputs.back());
      hashes.push_back(world.hash());
    }
    const int from = dice.whole(0, 250);
    world.restore(snapshots[from]);
    for (int tick = from; tick < 300; ++tick) {
      world.step(inputs[tick]);
      REQUIRE(world.hash() == hashes[tick]);
    }
  }
}
