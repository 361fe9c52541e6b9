#include "support/play.hpp"

namespace {

// A tall wall whose face is at x = 30, with open air below y = 40.
Sketch cliff(const char* properties = "") {
  return Sketch::floor(40, 90).box("solid", {{30, 0}, {32, 40}}, properties).spawn({29.625F, 10});
}

Run climb(const std::string& script, const std::string& sets = "", const Sketch& sketch = cliff()) {
  return play(sketch, script, "wall.enabled=true " + sets);
}

}  // namespace

TEST_CASE("pushing into a wall slides down it, and letting go falls") {
  CHECK(climb("40 right").last().velocity.y == 4);
  CHECK(climb("30; 10 right").last().velocity.y == 4);
  CHECK(climb("40 right; 20").last().velocity.y == 20);
  CHECK(climb("40 right").count("slide") == 1);
  CHECK(climb("40 right").count("land") == 0);
  CHECK(climb("40 right; 1 jump", "jump.air_jumps=0", cliff("footing=false")).last().velocity.y ==
        20);
}

TEST_CASE("a kick leaves the wall with its own height, and locks steering briefly") {
  const Run run = climb("20 right; 40 right jump", "jump.wall_height_scale=0.5");
  const Jump jump = run.jumps().at(0);
  CHECK(jump.source.kind == JumpSource::Kind::wall);
  CHECK(jump.source.normal == Vec2{-1, 0});
  CHECK(jump.timing == JumpTiming::immediate);
  CHECK(run.climb(20) == About{1.7, 0.017});
  CHECK(run[21].velocity.x == -13);
  CHECK(run[30].velocity.x == -13);
  CHECK(run[31].velocity.x > -13);
}

TEST_CASE("a kick works from a little way off") {
  CHECK(climb("place 29.38 10; 5; 1 jump").jumps().at(0).source.kind == JumpSource::Kind::wall);
  CHECK(climb("place 29.35 10; 5; 1 jump").timings() == "extra");
}

TEST_CASE("a wall has its own coyote time, and after it an air jump has no push") {
  const char* sets = "wall.coyote_time=0.05 wall.reach=0 jump.coyote_time=0.5";
  CHECK(climb("20 right; 1 left; 2; 1 jump", sets).timings() == "coyote");
  const Run late = climb("20 right; 1 left; 3; 1 jump", sets);
  CHECK(late.timings() == "extra");
  CHECK(late.jumps().at(0).source.kind == JumpSource::Kind::air);
  CHECK(late.last().velocity.x == 0);
}

TEST_CASE("a press just before reaching a wall is buffered into a kick") {
  const Run run = climb("place 28 10; 9 right; 9 right jump", "jump.air_jumps=0");
  CHECK(run.timings() == "buffered");
  CHECK(run.jumps().at(0).source.kind == JumpSource::Kind::wall);
}

TEST_CASE("a kick does not regain the wall that it left") {
  CHECK(climb("20 right; 1 jump; 1; 1 jump; 9", "jump.air_jumps=0 jump.throttle=0 wall.reach=1")
            .timings() == "immediate");
}

TEST_CASE("the ground's coyote time comes before a wall") {
  const Sketch sketch = cliff().box("solid", {{20, 10}, {29, 11}});
  const Run run = climb("place 28 10; 13 right; 1 right jump", "", sketch);
  CHECK(run[13].feet.x == About{29.625});
  CHECK(run.timings() == "coyote");
  CHECK(run.jumps().at(0).source.kind == JumpSource::Kind::ground);
}

TEST_CASE("whether a wall refills air jumps is a tunable, and a brush while rising never does") {
  const char* slide = "place 28 10; 1 jump; 50 right; 20 left; 1 jump";
  CHECK(climb(slide).timings() == "extra");
  CHECK(climb(slide, "wall.refills=true").timings() == "extra extra");
  const Run brush =
      climb("place 29.2 10; 10 right jump; 20 left jump; 1; 1 jump", "wall.refills=true");
  CHECK(brush[10].feet.x == About{29.625});
  CHECK(brush.timings() == "extra");
  CHECK(brush.apex().feet.y == About{10 - 3.4 * 0.75, 0.02});
}

TEST_CASE("kicks climb a shaft, and the map's edge gives none") {
  std::string script = "10 right";
  for (int i = 0; i < 4; ++i) script += "; 14 left jump; 1 left; 14 right jump; 1 right";
  CHECK(climb("place 29.6 38;" + script, "jump.air_jumps=0",
              cliff().box("solid", {{26, 0}, {27, 40}}))
            .last()
            .feet.y < 24);
  CHECK(climb("place 39.6 10; 9 right; 1 right jump", "jump.air_jumps=0").timings().empty());
}

TEST_CASE("speed survives a brief brush with a corner, and not a long one") {
  const auto speed_after = [](Tiles height, const char* sets) {
    const Sketch sketch =
        Sketch::floor(30, 11).box("solid", {{10, 10 - height}, {30, 10}}).spawn({7, 10});
    const Run run = play(sketch, "15 right; 25 right jump", sets);
    CHECK(std::ranges::count_if(run.frames,
                                [](const Frame& frame) { return frame.velocity.x == 0; }) > 1);
    return std::ranges::find_if(run.frames, [](const Frame& frame) { return frame.feet.x > 9.64F; })
        ->velocity.x;
  };
  CHECK(speed_after(1.4F, "") == 10);
  CHECK(speed_after(1.4F, "run.resume_time=0") < 3);
  CHECK(speed_after(3, "") < 3);
}
