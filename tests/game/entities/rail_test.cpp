#include "support/play.hpp"
#include "view/camera.hpp"
#include "view/hero.hpp"

namespace {

// Flat, then straight up, then a slope down.
Sketch railway() {
  return Sketch::floor(60, 40)
      .shape("rail", {{{5, 30}, {15, 30}, {15, 24}, {25, 29}}, false})
      .spawn({8, 28});
}

}  // namespace

TEST_CASE(
    "the player lands on a rail, and rides forward with right, up steep parts, and off the end") {
  const Run run = play(railway(), "30; 200 right");
  CHECK(run[30].feet == Vec2{8, 30});
  CHECK(run[30].grounded);
  CHECK(run[80].feet.x == About{15});
  CHECK(run[80].velocity.y == About{-14});
  CHECK(run.apex(30).feet.y == About{24, 0.15});
  CHECK(run.count("ride") == 1);
  CHECK(run.count("land") == 2);
  CHECK(run.last().feet.y == About{39});
}

TEST_CASE("holding nothing stops anywhere, even on a slope, and left goes back") {
  for (const Ticks ride : {42, 70}) {
    const Run run = play(railway(), fmt::format("30; {0} right; 10; 100; {0} left; 10", ride));
    CHECK(run[ride + 40].feet == run[ride + 140].feet);
    CHECK(run[ride + 40].feet.x >= 15);
    CHECK(length(run.last().feet - Vec2{8, 30}) < 0.01F);
  }
}

TEST_CASE("right is forward in the order of the points") {
  const Sketch backward =
      Sketch::floor(40, 20).shape("rail", {{{30, 10}, {5, 10}}, false}).spawn({20, 9});
  CHECK(play(backward, "20; 30 right").last().feet.x < 15);
}

TEST_CASE("a closed rail is ridden round and round") {
  const Sketch loop =
      Sketch::floor(40, 20).shape("rail", {cell_box(10, 5, 4, 3).corners()}).spawn({12, 4});
  const Run run = play(loop, "20; 200 right");
  CHECK(length(run[100].feet - run[160].feet) < 0.01F);
  CHECK(
      std::ranges::any_of(run.frames, [](const Frame& frame) { return frame.feet.y == About{8}; }));
  CHECK(run.count("land") == 1);
}

TEST_CASE("a rider jumps, drops or dashes off, and a jump passes up through a rail") {
  const Run jump = play(railway(), "30; 10 right; 5 right jump");
  CHECK(jump.timings() == "immediate");
  CHECK(jump.jumps().at(0).source.surface.tag == "rail");
  CHECK(jump[41].velocity.x == About{14});
  CHECK(play(railway(), "30; 60 down jump").last().feet.y == About{39});
  CHECK(play(railway(), "30; 12 up dash").last().feet.y == About{26});
  const Run up = play(railway(), "place 8 32; 60 jump");
  CHECK(up.apex(1).feet.y == About{32 - 3.4 * 0.75, 0.02});
  CHECK(up.last().feet.y == About{30});
}

TEST_CASE("no fall misses a rail, and a rail never leads into rock") {
  for (int phase = 0; phase < 10; ++phase) {
    CHECK(play(railway(), fmt::format("place 8 -20.{}; 90", phase), "fall.max_speed=60")
              .last()
              .feet.y == About{30});
  }
  const Run run = play(railway().box("solid", {{12, 20}, {13, 35}}), "30; 60 right");
  CHECK(run.last().feet.x == About{11.6, 0.04});
  CHECK(run.last().feet.y == About{30});
}

TEST_CASE("a rail that crosses a slope under a low ceiling does not hold the player there") {
  for (int step = 1; step <= 6; ++step) {
    const Tiles x = 10.1F - 0.012F * static_cast<float>(step);  // where it meets the slope
    const Vec2 crossing{x - 0.375F, 18 - x};
    const Sketch corner =
        Sketch::floor(20, 13)
            .box("solid", {{0, 0}, {20, 7}})
            .shape("solid", {{{6, 12}, {11, 7}, {11, 12}}})
            .shape("rail", {{crossing - Vec2{5, 2}, crossing + Vec2{2.5F, 1}}, false})
            .spawn({2, 12});
    CAPTURE(step);
    CHECK(play(corner, "90 right; 60 left").last().feet.x < 5);
  }
}

TEST_CASE("the rider turns toward the way of travel at the set rate") {
  Session session(railway().stage(), test_tuning("rail.lean_speed=300"), script_of("30; 56 right"));
  Hero hero;
  while (session.advance_script()) {
    session.step();
    const float before = hero.lean();
    hero.update(session.world(), {});
    REQUIRE(std::abs(hero.lean() - before) <= 5.001F);
  }
  CHECK(hero.lean() == About{-90});
}

TEST_CASE("a camera rail maps the player's progress point for point, and blends in and out") {
  const Sketch sketch =
      Sketch::floor(200, 60)
          .box("solid", {{0, 30}, {200, 31}})
          .shape("path", {{{60, 30}, {70, 30}, {110, 30}}, false})
          .shape("camera_rail", {{{60, 28}, {73, 26}, {107, 34}}, false}, "path=2")
          .spawn({40, 30});
  Session session(sketch.stage(), test_tuning(), script_of("302 right; 200; 400 right; 200"));
  Camera camera;
  std::vector<Vec2> centers;
  while (session.advance_script()) {
    session.step();
    camera.update(session.world(), {26, 15});
    centers.push_back(camera.center(session.world(), {26, 15}, 1));
    if (centers.size() > 1) REQUIRE(length(centers.back() - centers[centers.size() - 2]) < 0.4F);
  }
  CHECK(length(centers[500] - Vec2{90, 30}) < 0.2F);  // halfway along the second side of each
  CHECK(centers.back().y == About{centers.front().y});
}
