// When a press becomes a jump, on the real world.
#include "support/play.hpp"

namespace {

Sketch ledge(Tiles start = 2.5F) {
  return Sketch::floor(60, 40).box("solid", {{0, 5}, {5, 6}}).spawn({start, 5});
}

Sketch drop(Tiles start = 2) { return Sketch::floor(20, 11).spawn({5, start}); }

// Holds `word` throughout, and presses jump on that tick alone.
std::string press_on(Ticks tick, const char* word = "") {
  return fmt::format("{0} {1}; 1 jump {1}; 40 {1}", tick - 1, word);
}

}  // namespace

TEST_CASE("coyote time is exact to the tick, wherever in a tick the ledge ends") {
  Dice dice(1);
  for (const auto& [time, window] :
       {std::pair{0.0, 0}, {0.05, 3}, {0.1, 6}, {0.15, 9}, {0.5, 30}}) {
    for (int trial = 0; trial < 6; ++trial) {
      const Course course = ledge(dice.between(1, 4));
      const auto sets = fmt::format("jump.air_jumps=0 jump.coyote_time={} run.speed={}", time,
                                    dice.between(2, 30));
      CAPTURE(sets);
      const Ticks last_grounded = play(course, "200 right", sets).first_airborne() - 1;
      const auto pressed = [&](Ticks late) {
        return play(course, press_on(last_grounded + late, "right"), sets).timings();
      };
      CHECK(pressed(1) == "immediate");
      CHECK(pressed(2) == (window > 0 ? "coyote" : ""));
      CHECK(pressed(1 + window) == (window > 0 ? "coyote" : "immediate"));
      CHECK(pressed(2 + window).empty());
    }
  }
}

TEST_CASE("the buffer is exact to the tick, wherever in a tick the ground comes") {
  Dice dice(2);
  for (const auto& [time, window] : {std::pair{0.0, 0}, {0.05, 3}, {0.15, 9}, {0.3, 18}}) {
    for (int trial = 0; trial < 6; ++trial) {
      const Course course = drop(dice.between(1, 3));
      const auto sets = fmt::format("jump.air_jumps=0 jump.buffer_time={}", time);
      CAPTURE(sets);
      const Ticks landing = play(course, "90", sets).first("land");
      CHECK(play(course, press_on(landing + 1), sets).timings() == "immediate");
      CHECK(play(course, press_on(landing - window), sets).timings().empty());
      for (const Ticks early : {1, window}) {
        if (window == 0) continue;
        const Run run = play(course, press_on(landing + 1 - early), sets);
        CHECK(run.timings() == "buffered");
        CHECK(run.first("jump") == landing + 1);
      }
    }
  }
}

TEST_CASE("a press moves the player on its own tick, the first one too") {
  const Run run = play(drop(10), "1 jump right");
  CHECK(run[1].feet.y < run[0].feet.y - 0.2F);
  CHECK(run[1].feet.x > run[0].feet.x);
  CHECK_FALSE(run[1].grounded);
}

TEST_CASE("leaving the ground by jumping never opens the coyote window") {
  const Run run = play(drop(10), "1 jump; 1; 1 jump; 10",
                       "jump.air_jumps=0 jump.throttle=0 jump.buffer_time=0");
  CHECK(run.timings() == "immediate");
}

TEST_CASE("the coyote window counts from leaving, however long the player stood") {
  for (const Ticks wait : {0, 3600}) {
    const Course course = ledge(5.3F);
    const Ticks off = play(course, "60 right").first_airborne();
    CHECK(play(course, fmt::format("{}; {}", wait, press_on(off + 6, "right"))).timings() ==
          "coyote");
  }
}

TEST_CASE("coyote time, used or not, costs no air jump") {
  const Course course = ledge();
  const Ticks off = play(course, "60 right").first_airborne();
  const auto then_mash = [&](Ticks wait) {
    const auto script =
        fmt::format("{} right; 1 jump; 7; 1 jump; 7; 1 jump; 7; 1 jump; 7", off + wait);
    return play(course, script, "jump.air_jumps=2").timings();
  };
  CHECK(then_mash(2) == "coyote extra extra");
  CHECK(then_mash(10) == "extra extra");
}

TEST_CASE("a press let go before landing is a short hop, the same as a tap") {
  const Ticks landing = play(drop(), "90").first("land");
  const Run run = play(drop(), press_on(landing - 3), "jump.air_jumps=0");
  CHECK(run.climb(landing) == About{play(drop(10), "1 jump; 40").climb()});
  CHECK(run.climb(landing) < 1.2F);
}

TEST_CASE(
    "with an air jump left, a press before landing is one jump: the ground's, within the grace") {
  Dice dice(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Course course = drop(dice.between(1, 6));
    const Ticks landing = play(course, "90").first("land");
    for (Ticks early = 1; early <= 9; ++early) {
      CAPTURE(early);
      const auto script = press_on(landing + 1 - early);
      CHECK(play(course, script, "jump.landing_grace=0.1").timings() ==
            (early <= 6 ? "buffered" : "extra"));
      CHECK(play(course, script, "jump.landing_grace=0").timings() == "extra");
      CHECK(play(course, script, "jump.buffer_time=0.05").timings() ==
            (early <= 3 ? "buffered" : "extra"));
    }
  }
}

TEST_CASE("the landing grace does not wait for spikes, or for ground that gives no jump") {
  const Ticks landing = play(drop(), "90").first("land");
  for (const Sketch& sketch : {drop().box("hazard", {{0, 9.6F}, {20, 10}}),
                               drop().box("solid", {{0, 10}, {20, 11}}, "footing=false")}) {
    CHECK(play(sketch, press_on(landing - 3)).first("jump") == landing - 3);
  }
}

TEST_CASE("a throttled press becomes an air jump when the throttle ends") {
  const Run run = play(drop(10), "1 jump; 1; 20 jump");
  CHECK(run.timings() == "immediate extra");
  CHECK(run.ticks_of("jump") == std::vector{1, 7});
}

TEST_CASE("a new press on the landing replaces a buffered one") {
  const Ticks landing = play(drop(), "90").first("land");
  CHECK(play(drop(), fmt::format("{}; 1 jump; 2; 30 jump", landing - 3)).timings() == "immediate");
}

TEST_CASE("a death or a retry clears every timer, and a held button is no new press") {
  const Sketch pit{"P  ", "# ^", "###"};
  const char* sets =
      "jump.buffer_time=0.5 jump.air_jumps=0 jump.coyote_time=0 player.respawn_time=0.1";
  const Ticks death = play(pit, "60 right", sets).first("death");
  CHECK(play(pit, fmt::format("{} right; 60 jump", death - 1), sets).timings().empty());
  CHECK(play(drop(10), "3 jump; 1; 1 jump; retry; 30 jump").timings() == "immediate");
  CHECK(play(drop(10), "1 jump; 1; retry; 1 jump").ticks_of("jump") == std::vector{1, 3});
}

TEST_CASE("a change of tuning applies to the very next press") {
  const Ticks off = play(ledge(), "60 right").first_airborne();
  const auto script = fmt::format("{} right; set jump.coyote_time=0.3; 10 right; 1 jump", off);
  CHECK(play(ledge(), script, "jump.coyote_time=0").timings() == "coyote");
}
