#include "player/check_moves.hpp"
#include "support/play.hpp"

namespace {

Sketch arena() { return Sketch::floor(80, 61).spawn({40, 60}); }

Run tapping(const std::string& script, const std::string& sets = "") {
  return play(arena(), script, "dash.double_tap=true " + sets);
}

}  // namespace

TEST_CASE("a dash covers its distance in its time, on every curve") {
  const Course course = arena();
  Dice dice(9);
  for (int trial = 0; trial < 150; ++trial) {
    const Tiles distance = dice.between(0.5F, 15);
    const Ticks ticks = dice.whole(3, 60);
    const auto sets = fmt::format("dash.distance={} dash.duration={} dash.easing={}", distance,
                                  to_seconds(ticks), easing_names[trial % 5]);
    CAPTURE(sets);
    if (!check_moves(test_tuning(sets).in_force()).empty()) continue;
    const Run run = play(course, "1 dash; 70", sets);
    CHECK(run[ticks].feet.x - 40 == About{distance, distance * 0.002});
    CHECK(run[ticks - 1].feet.x < run[ticks].feet.x);
    CHECK(run.last().feet == run[ticks].feet);
    CHECK(run.first_airborne() == -1);
  }
}

TEST_CASE("the curve is a circular ease-out, and one that passes the cap warns and catches up") {
  CHECK(play(arena(), "6 dash").last().feet.x - 40 == About{4 * std::sqrt(0.75)});
  const char* sets = "dash.distance=6 dash.duration=0.15";
  CHECK(check_moves(test_tuning(sets).in_force()).at(0) == Mentions{"dash.distance", "110"});
  CHECK(play(arena(), "9 dash", sets).last().feet.x == About{46});
}

TEST_CASE("a dash goes any of eight ways, or else the way faced, and ignores steering") {
  for (const auto& [words, way] : {std::pair{"right", Vec2{1, 0}},
                                   {"right down", {1, 1}},
                                   {"down", {0, 1}},
                                   {"left down", {-1, 1}},
                                   {"left", {-1, 0}},
                                   {"left up", {-1, -1}},
                                   {"up", {0, -1}},
                                   {"right up", {1, -1}}}) {
    const Run run =
        play(arena(), fmt::format("place 40 30; 1 dash {}; 5 left up; 6 right down", words));
    CHECK(run.first("dash") == 1);
    CHECK(length(run.last().feet - (Vec2{40, 30} + normalized(way) * 4)) < 0.001F);
  }
  CHECK(play(arena(), "1 left; 9; 12 dash").last().feet.x < 36);
  CHECK(play(arena(), "12 up dash").last().feet.y == About{56});
  CHECK(play(arena(), "12 dash", "dash.enabled=false").last().feet.x == 40);
}

TEST_CASE("a dash cannot restart inside itself, and has a cooldown and a buffer") {
  CHECK(play(arena(), "1 dash; 1; 1 dash; 8; 1 dash; 30", "dash.cooldown=0 dash.count=9")
            .count("dash") == 1);
  CHECK(play(arena(), "1 dash; 17; 20 dash").ticks_of("dash") == std::vector{1, 25});
  CHECK(play(arena(), "1 dash; 16; 20 dash").count("dash") == 1);
  CHECK(play(arena(), "1 dash; 22; 20 dash", "dash.buffer_time=0").count("dash") == 1);
}

TEST_CASE("dashes are counted in the air, and landing refills them") {
  const char* script = "place 40 30; 1 dash; 25; 1 dash; 25; 1 dash; 120; 1 dash";
  CHECK(play(arena(), script).count("dash") == 2);
  CHECK(play(arena(), script, "dash.count=2").count("dash") == 3);
}

TEST_CASE("no dash goes through a wall, however thin, fixed or moving") {
  Dice dice(10);
  for (const Sketch& sketch : {arena().shape("solid", {{{43, 0}, {43, 60}}, false}),
                               arena().box("platform", {{43, 20}, {43.1F, 60}}),
                               arena().box("crumble", {{43, 20}, {43.1F, 60}})}) {
    const Course course = sketch;
    for (int trial = 0; trial < 30; ++trial) {
      const auto script = fmt::format("place {} {}; 12 dash right {}", dice.between(38, 42.6F),
                                      dice.between(50, 60), trial % 2 == 0 ? "" : "down");
      CHECK(play(course, script, "dash.distance=15").last().feet.x == About{42.62, 0.02});
    }
  }
}

TEST_CASE("a dash slides round a corner on any side, by no more than is set") {
  const Course course = arena().box("solid", {{42, 28}, {44, 30}});
  for (const auto& [words, clear] : {std::pair{"place 40.5 28.3; 12 dash right", Vec2{44.5F, 28}},
                                     {"place 40.5 30.6; 12 dash right", {44.5F, 30.9F}},
                                     {"place 44.1 32; 12 dash up", {44.375F, 28}},
                                     {"place 41.9 27; 12 dash down", {41.625F, 31}}}) {
    CAPTURE(words);
    CHECK(length(play(course, words).last().feet - clear) < 0.001F);
    CHECK(length(play(course, words, "dash.corner_correction=0.2").last().feet - clear) > 1);
  }
}

TEST_CASE("a dash follows a slope, and crosses a shallow pit") {
  CHECK(play(Sketch{"P /\\     ", "#########"}, "14 dash").first_airborne() == -1);
  CHECK(play(Sketch{"P        ", "#   #####", "#########"}, "14 dash").apex(5).feet.y == About{1});
}

TEST_CASE("a jump out of a dash keeps its speed") {
  const Run run = play(arena(), "3 dash right; 30 right jump");
  CHECK(run.timings() == "immediate");
  CHECK(run[4].velocity.x == About{run[3].velocity.x});
  CHECK(run[20].velocity.x > 20);
  CHECK(run.climb() == About{3.4, 0.01});
  CHECK(play(arena(), "10 dash right; 1 right jump").last().velocity.x == About{20});
}

TEST_CASE("two presses of a direction within the window dash, unless that is off") {
  CHECK(tapping("2 right; 10; 1 right").ticks_of("dash") == std::vector{13});
  CHECK(tapping("2 right; 11; 1 right").count("dash") == 0);
  CHECK(tapping("2 right; 2; 1 right", "dash.double_tap=false").count("dash") == 0);
  CHECK(tapping("2 right; 2; 1 dash", "dash.double_tap=false").count("dash") == 1);
  CHECK(tapping("2 up; 2; 12 up").last().feet.y == About{56});
}

TEST_CASE("the second tap may differ by the set angle, and the opposite cancels") {
  CHECK(tapping("2 right; 2; 3 right up").last().velocity.y < -10);
  CHECK(tapping("2 right; 2; 1 right up", "dash.double_tap_angle=0").count("dash") == 0);
  CHECK(tapping("2 right; 2; 1 up").count("dash") == 0);
  CHECK(tapping("2 right; 2; 1 up", "dash.double_tap_angle=90").count("dash") == 1);
  CHECK(tapping("1 right; 1; 1 left; 1; 1 right", "dash.double_tap_angle=90").count("dash") == 0);
  CHECK(tapping("2 right; 2 right up; 2 up").count("dash") == 0);
}
