// How high and how long a jump is.
#include "player/check_moves.hpp"
#include "support/play.hpp"

namespace {

Sketch open_air() { return Sketch::floor(40, 31).spawn({20, 30}); }

// A ceiling 2.5 above the floor, whose end overlaps the player's head by `overlap`.
Sketch eave(Tiles overlap) {
  return open_air().box("solid", {{20.375F - overlap, 27}, {30, 27.5F}});
}

}  // namespace

TEST_CASE("a held jump has the height and time asked for, within 1% and a tick") {
  const Course course = open_air();
  Dice dice(4);
  for (int trial = 0; trial < 200; ++trial) {
    const auto pick = [&](float min, float max) {
      return dice.one_in(3) ? (dice.one_in(2) ? min : max) : dice.between(min, max);
    };
    const Tiles height = pick(0.5F, 12);
    const Seconds time = pick(0.15F, 1.2F);
    const auto sets = fmt::format(
        "jump.rise_limit=2 jump.height={} jump.time_to_apex={} jump.apex_gravity={} "
        "jump.apex_zone={}",
        height, time, pick(0.05F, 1), pick(0, 0.8F));
    CAPTURE(sets);
    if (!check_moves(test_tuning(sets).in_force()).empty()) continue;
    const Run run = play(course, dice.one_in(2) ? "80 jump" : "80 jump right", sets);
    CHECK(run.climb() == About{height, height * 0.01});
    CHECK(run.apex().tick == About{time * 60, 1});
  }
}

TEST_CASE("a jump that cannot be had is a warning, and speed stays under the cap") {
  const char* sets = "jump.height=12 jump.time_to_apex=0.15 run.speed=30";
  CHECK(check_moves(test_tuning(sets).in_force()).at(0) == Mentions{"jump.height", "110"});
  CHECK(check_moves(test_tuning("jump.rise_limit=0.2").in_force()).at(0) ==
        Mentions{"jump.rise_limit"});
  for (const Frame& frame : play(open_air(), "9 right; 20 right jump", sets).frames) {
    CHECK(length(frame.velocity) <= 110.01F);
  }
}

TEST_CASE("the longer the button is held, the higher the jump") {
  Tiles before = 0;
  for (const Ticks held : {1, 3, 6, 10, 15, 23}) {
    const Run run = play(open_air(), fmt::format("{} jump; 60", held));
    CHECK(run.climb() > std::exchange(before, run.climb()));
    CHECK(run.count("rise_end") == 1);
  }
}

TEST_CASE("the cut keeps its share of the speed, and a cut of 1 is one fixed jump") {
  const Run run = play(open_air(), "3 jump; 1", "jump.cut=0.25");
  const float gravity = run[2].velocity.y - run[1].velocity.y;
  CHECK(run[4].velocity.y == About{run[3].velocity.y * 0.25 + gravity});
  const Run tap = play(open_air(), "1 jump; 59", "jump.cut=1");
  const Run held = play(open_air(), "60 jump", "jump.cut=1");
  CHECK(tap.climb() == About{3.4, 0.01});
  CHECK(tap.first("land") == held.first("land"));
}

TEST_CASE("the shortest and longest rise bound what the button can do") {
  const Tiles nine_ticks = play(open_air(), "9 jump; 60").climb();
  CHECK(play(open_air(), "1 jump; 60", "jump.min_rise=0.15").climb() == About{nine_ticks});
  CHECK(play(open_air(), "60 jump", "jump.rise_limit=0.15").first("rise_end") == 10);
}

TEST_CASE("apex hang spends longer near the top, and the top is never ground") {
  const auto ticks_near_top = [](const char* sets) {
    const Run run = play(open_air(), "60 jump", sets);
    CHECK_FALSE(run.apex().grounded);
    return std::ranges::count_if(run.frames,
                                 [](const Frame& frame) { return frame.feet.y < 26.8F; });
  };
  CHECK(ticks_near_top("jump.apex_gravity=0.3") > ticks_near_top("jump.apex_gravity=1") + 3);
}

TEST_CASE("falling has its own gravity and a top speed") {
  const Run run = play(open_air(), "60 jump", "jump.apex_gravity=1 fall.gravity_scale=2");
  const auto gain = [&](Ticks tick) { return run[tick + 1].velocity.y - run[tick].velocity.y; };
  CHECK(gain(26) == About{2 * gain(5)});
  const Run fall = play(open_air(), "place 20 1; 60", "fall.max_speed=12");
  CHECK(fall[60].feet.y - fall[59].feet.y == About{12.0 / 60});
}

TEST_CASE("an air jump has its own share of the height, and replaces or adds to the speed") {
  const char* script = "place 20 10; 10; 60 jump";
  CHECK(play(open_air(), script, "jump.air_height_scale=0.5").climb(10) == About{1.7, 0.017});
  const Run replaced = play(open_air(), script);
  const Run added = play(open_air(), script, "jump.reset_velocity=false");
  CHECK(added[11].velocity.y == About{replaced[11].velocity.y + added[10].velocity.y, 0.6});
}

TEST_CASE("a ceiling ends the rise, and is no landing and no refill") {
  const Run run = play(eave(5), "place 20 29.9; 8 jump; 1; 4 jump", "jump.landing_grace=0");
  CHECK(run.timings() == "extra");
  CHECK(run.apex().feet.y == About{28.4});
  CHECK(run.count("rise_end") == 1);
  CHECK(run.count("land") == 0);
}

TEST_CASE("a head that clips a corner slides round it, by no more than is set") {
  for (const Tiles overlap : {0.03F, 0.2F, 0.34F}) {
    const Run run = play(eave(overlap), "40 jump");
    CHECK(run.climb() == About{3.4, 0.01});
    CHECK(run.last().feet.x == About{20 - overlap});
    CHECK(play(eave(overlap), "40 jump", "jump.corner_correction=0").climb() == About{1.6});
  }
  CHECK(play(eave(0.37F), "40 jump").climb() == About{1.6});
}

TEST_CASE("corner correction finds a shaft one tile wide, and never pushes into a wall") {
  const auto with_left = [](Tiles edge) {
    return eave(0.1F).box("solid", {{10, 20}, {edge, 27.5F}});
  };
  CHECK(play(with_left(19.275F), "40 jump").climb() == About{3.4, 0.01});
  CHECK(play(with_left(19.6F), "40 jump").climb() == About{1.6});
}

TEST_CASE("brushing a wall or passing up through a one-way leaves the rise alone") {
  for (const Sketch& sketch : {open_air().box("solid", {{20.5F, 20}, {22, 30}}),
                               open_air().box("one_way", {{0, 28.5F}, {40, 29}})}) {
    const Run run = play(sketch, "23 jump right");
    CHECK(run.climb() == About{3.4, 0.01});
    CHECK(run.count("land") == 0);
    const Run spent = play(sketch, "place 20 29.8; 9 jump right; 1 right; 5 jump right",
                           "jump.landing_grace=0 jump.cut=0.99");
    CHECK(spent.timings() == "extra");
  }
}
