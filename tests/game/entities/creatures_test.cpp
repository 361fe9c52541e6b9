// Springs, and the enemies.
#include "support/play.hpp"

namespace {

Sketch yard() { return Sketch::floor(40, 31); }

Sketch with_still_walker() {
  return yard().box("walker", cell_box(10, 29), "speed=0").spawn({5, 30});
}

// Where the first entity goes.
std::vector<Box> watch(const Sketch& sketch, Ticks ticks) {
  World world(sketch.stage(), test_tuning().in_force());
  std::vector<Box> boxes;
  while (world.tick() < ticks) {
    world.step({});
    boxes.push_back(world.state().entities.at(0)->box);
  }
  return boxes;
}

Box range_of(const std::vector<Box>& boxes) {
  Box all = boxes.at(0);
  for (const Box& box : boxes) all = all.joined(box);
  return all;
}

}  // namespace

TEST_CASE("a spring throws its height from where it is touched, held or not, under any tuning") {
  const Course course = yard().box("spring", {{10, 29.5F}, {11, 30}}, "height=12").spawn({8, 30});
  for (const char* sets :
       {"", "jump.reset_velocity=false jump.rise_limit=0.1 jump.cut=0 fall.max_speed=60"}) {
    for (const auto& [script, touch] : {std::pair{"14 right; 50", 30.0},
                                        {"place 10.5 20; 80", 29.5},
                                        {"place 10.5 20; 1 jump; 80 jump", 29.5}}) {
      CAPTURE(std::string(script));
      const Run run = play(course, script, std::string(sets) + " jump.air_jumps=0");
      const Ticks launch = run.first("jump");
      CHECK(run[launch].feet.y == About{touch});
      CHECK(run.climb(launch) == About{12, 0.06});
      CHECK(run.timings() == "forced");
      CHECK(run.jumps().at(0).source.kind == JumpSource::Kind::spring);
    }
  }
}

TEST_CASE("a press just before a spring or a stomp is one launch, and two at once are one") {
  for (const char* name : {"spring", "walker"}) {
    const Course course = yard()
                              .box(name, cell_box(10, 29), "speed=0")
                              .box(name, {{10.2F, 29}, {11.2F, 30}}, "speed=0")
                              .spawn({10.5F, 25});
    const Ticks launch = play(course, "40").first("jump");
    CHECK(play(course, fmt::format("{}; 20 jump", launch - 2), "jump.air_jumps=0").timings() ==
          "forced");
    CHECK(play(course, fmt::format("{}; 20 jump", launch - 1)).timings() == "forced");
  }
}

TEST_CASE("a spring saves the player from the spikes below it") {
  const Sketch sketch = yard()
                            .box("spring", {{10, 29.3F}, {11, 29.5F}})
                            .box("hazard", {{0, 29.5F}, {40, 30}})
                            .spawn({10.5F, 2});
  CHECK_FALSE(play(sketch, "200", "fall.max_speed=60").death());
}

TEST_CASE("a stomp removes a walker once, and goes higher when held") {
  const Run loose = play(with_still_walker(), "place 10.5 25; 120");
  const Run held = play(with_still_walker(), "place 10.5 25; 120 jump", "jump.air_jumps=0");
  CHECK(loose.count("defeat") == 1);
  CHECK(loose.jumps().at(0).source.kind == JumpSource::Kind::enemy);
  CHECK(loose.last().feet.y == About{30});
  CHECK(held.climb(held.first("jump")) == About{3.4 * 1.1, 0.03});
  CHECK(loose.climb(loose.first("jump")) < 1.5F);
}

TEST_CASE("an enemy's very edge is a stomp, its side is a death, and a graze is neither") {
  CHECK(play(with_still_walker(), "place 9.65 2; 100", "fall.max_speed=60").count("defeat") == 1);
  CHECK(play(with_still_walker(), "60 right").death() == Cause::enemy);
  CHECK_FALSE(play(with_still_walker(), "place 9.7 30; 30").death());
  CHECK(play(with_still_walker(), "place 9.7 30; 30", "player.hurt_margin=0").death() ==
        Cause::enemy);
}

TEST_CASE("a walker follows its path") {
  const auto boxes = watch(yard()
                               .shape("path", {{{0, 0}, {0, -3}}, false})
                               .box("walker", cell_box(10, 20), "path=1 speed=3")
                               .spawn({1, 30}),
                           120);
  CHECK(boxes[59].min == Vec2{10, 17});
  CHECK(boxes[119].min == Vec2{10, 20});
}

TEST_CASE(
    "a walker with no path paces its ledge: over hills, and turning at drops, walls and spikes") {
  for (const char* speed : {"speed=2", "speed=15"}) {
    const auto range = [&](Sketch sketch) {
      return range_of(watch(sketch.box("walker", cell_box(3, 0), speed), 900));
    };
    const Box ledge =
        range({"              ", "P     /\\      ", "# ##########  ", "##############"});
    CHECK(ledge.min.x == About{2.15, 0.16});
    CHECK(ledge.max.x == About{11.85, 0.16});
    CHECK(ledge.max.y == About{2});
    const Box pen = range({"P#     ^  ", "##########"});
    CHECK(pen.min.x == About{2.15, 0.16});
    CHECK(pen.max.x == About{6.85, 0.16});
  }
}

TEST_CASE("a hopper hops its height each period, and a press in the air hops on landing") {
  const auto hops = [](const char* properties) {
    return watch(yard().box("hopper", cell_box(10, 29), properties).spawn({1, 30}), 300);
  };
  const auto restful = hops("height=2 period=1");
  CHECK(range_of(restful).min.y == About{27, 0.01});
  CHECK(restful[58].max.y == About{30});
  CHECK(restful[59].max.y < 30);
  const auto eager = hops("height=2 period=0.4");
  CHECK(std::count_if(eager.begin() + 24, eager.begin() + 100,
                      [](const Box& box) { return box.max.y > 29.99F; }) == 2);
  CHECK(play(yard().box("hopper", cell_box(10, 29)).spawn({10.5F, 26}), "40").count("defeat") == 1);
}

TEST_CASE("a cactus spits seeds that kill, stop at walls, and never pile up") {
  const auto range = [](const char* properties) {
    return yard().box("cactus", cell_box(10, 29), properties).spawn({5, 30});
  };
  CHECK(play(range("speed=-6 period=0.5"), "90").death() == Cause::enemy);
  CHECK_FALSE(play(range("speed=-6 period=0.5").box("solid", cell_box(7, 29)), "300").death());
  World world(range("speed=0.1 period=0.1").stage(), test_tuning().in_force());
  while (world.tick() < 300) world.step({});
  CHECK(world.state().entities.size() == 7);
}

TEST_CASE("a crate that is pushed toward a cactus stops every seed") {
  for (int round = 0; round < 12; ++round) {
    const Sketch range =
        yard()
            .box("cactus", cell_box(28, 29), fmt::format("speed={} period=0.5", -4 - round))
            .box("crate", cell_box(6, 29))
            .spawn({5, 30});
    CHECK_FALSE(play(range, "280 right").death());
  }
}

TEST_CASE("a walker waits while the player is far off, unless it rides a platform") {
  const auto stage = Sketch::floor(120, 31)
                         .box("walker", cell_box(100, 29))
                         .shape("path", {{{0, 0}, {0, -5}}, false})
                         .box("platform", cell_box(105, 20, 4, 1), "path=2")
                         .box("walker", cell_box(106, 19))
                         .spawn({5, 30})
                         .stage();
  World world(stage, test_tuning().in_force());
  while (world.tick() < 60) world.step({});
  CHECK(world.find(1)->box.min.x == About{100, 0.1});
  CHECK(world.find(3)->box.max.y == About{17, 0.1});
  world.begin_attempt({80, 30});
  while (world.tick() < 120) world.step({});
  CHECK(world.find(1)->box.min.x == About{102, 0.1});
}

TEST_CASE("a walker on open ground still turns at a crate, or at spikes drawn as an object") {
  for (const char* obstacle : {"crate", "hazard"}) {
    const Sketch sketch = yard().box("walker", cell_box(20, 29)).box(obstacle, cell_box(26, 29));
    CHECK(range_of(watch(Sketch(sketch).spawn({1, 30}), 400)).max.x == About{25.9, 0.1});
  }
}
