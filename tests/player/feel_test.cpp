// The tunables that give other kinds of jump: momentum, a sprint, height from speed, and the like.
#include "support/play.hpp"

namespace {

Sketch open_plain() { return Sketch::floor(200, 40).spawn({60, 39}); }

}  // namespace

TEST_CASE("air braking and air turning scale what they say, and only in the air") {
  const auto speed_after = [](const char* script, const char* sets) {
    return play(open_plain(), script, sets).last().velocity.x;
  };
  const char* let_go = "30 right; 1 right jump; 2 jump";
  const char* turn = "30 right; 1 right jump; 2 left jump";
  CHECK(speed_after("30 right; 1 right jump; 30 jump", "run.air_braking_scale=0") == 10);
  CHECK(speed_after("30 right; 10", "run.air_braking_scale=0") == 0);
  CHECK(10 - speed_after(let_go, "run.air_braking_scale=0.5") ==
        About{(10 - speed_after(let_go, "")) / 2});
  CHECK(10 - speed_after(turn, "run.air_turning_scale=0.5") ==
        About{(10 - speed_after(turn, "")) / 2});
  CHECK(speed_after(turn, "run.air_braking_scale=0") == speed_after(turn, ""));
  CHECK(speed_after(let_go, "run.air_turning_scale=0") == speed_after(let_go, ""));
}

TEST_CASE("holding dash sprints, with or without a dash, and letting go slows to a run") {
  for (const std::string dash : {"true", "false"}) {
    const Run run =
        play(open_plain(), "60 right dash; 60 right", "run.sprint_scale=1.5 dash.enabled=" + dash);
    CHECK(run[60].velocity.x == About{15});
    CHECK(run.last().velocity.x == About{10});
  }
}

TEST_CASE("a jump from the ground gains height in proportion to its speed") {
  const char* sets = "jump.speed_bonus=1.5 run.sprint_scale=2 dash.enabled=false";
  const auto height = [&](const std::string& held) {
    return play(open_plain(), fmt::format("40 {0}; 50 {0} jump", held), sets).climb();
  };
  CHECK(height("") == About{3.4, 0.03});
  CHECK(height("left") == About{3.4 + 0.75, 0.03});
  CHECK(height("right dash") == About{3.4 + 1.5, 0.03});

  const Run air_jump = play(open_plain(), "place 60 10; 20 right; 40 right jump", sets);
  CHECK(air_jump.climb(20) == About{3.4 * 0.75, 0.03});
}

TEST_CASE("release gravity lowers a jump that is let go, and neither a held one nor a spring's") {
  const char* sets = "jump.cut=1 jump.apex_gravity=1 jump.release_gravity=4";
  CHECK(play(open_plain(), "60 jump", sets).climb() == About{3.4, 0.03});
  const Run tap = play(open_plain(), "5 jump; 55", sets);
  const Tiles held_part = tap[0].feet.y - tap[5].feet.y;
  CHECK(tap.climb(5) == About{(3.4 - held_part) / 4, 0.03});

  const Sketch spring = open_plain().box("spring", cell_box(60, 38));
  CHECK(play(spring, "60", sets).climb() ==
        play(spring, "60", "jump.cut=1 jump.apex_gravity=1").climb());
}

TEST_CASE("with a steady rise, a held jump still has exactly its height and its time") {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Tiles height = dice.between(1, 8);
    const Seconds time = dice.between(0.25F, 0.8F);
    const Seconds steady = dice.between(0.02F, std::min(time - 0.05F, 0.5F));
    const std::string sets = fmt::format(
        "jump.height={} jump.time_to_apex={} jump.steady_time={} jump.apex_zone={} "
        "jump.rise_limit=2",
        height, time, steady, dice.between(0, 0.8F));
    CAPTURE(sets);
    const Run run = play(open_plain(), "70 jump", sets);
    CHECK(run.climb() == About{height, height / 100});
    CHECK(run.apex().tick == About{static_cast<double>(to_ticks(time)), 1});
    CHECK(run[to_ticks(steady)].velocity.y == run[1].velocity.y);
    CHECK(play(open_plain(), "1 jump; 60", sets + " jump.cut=1").climb() <= run.climb());
  }
}

TEST_CASE("a dash goes only in the directions that are allowed") {
  const auto way = [](const std::string& held, int directions) {
    const Run run = play(open_plain(), fmt::format("place 60 20; 3 {} dash", held),
                         fmt::format("dash.directions={}", directions));
    return Vec2{sign(run.last().velocity.x), sign(run.last().velocity.y)};
  };
  CHECK(way("left up", 8) == Vec2{-1, -1});
  CHECK(way("left up", 4) == Vec2{-1, 0});
  CHECK(way("up", 4) == Vec2{0, -1});
  CHECK(way("left down", 2) == Vec2{-1, 0});
  CHECK(way("up", 2) == Vec2{1, 0});
  for (const char* wrong : {"dash.directions=3", "dash.directions=6", "dash.directions=0"})
    CHECK(error_of([&] { parse_override(wrong); }) == Mentions{"dash.directions", "8, 4 or 2"});
}

TEST_CASE("a wall slide speeds up to the top falling speed, and starts slow again") {
  const Sketch tower = Sketch::floor(20, 90).box("solid", {{10, 0}, {20, 89}}).spawn({9.6F, 2});
  const Run run = play(tower, "100 right; 4 left; 20 right",
                       "wall.enabled=true wall.speedup_time=1 dash.enabled=false");
  const Ticks start = run.first("slide");
  CHECK(run[start + 30].velocity.y == About{(4 + 20) / 2.0, 0.3});
  CHECK(run[start + 70].velocity.y == About{20});
  CHECK(run.last().velocity.y < 10);
}

TEST_CASE("a tunable that only changes the picture never changes play") {
  for (int seed = 0; seed < 10; ++seed) {
    Dice dice(seed);
    Script script;
    for (int move = 0; move < 30; ++move)
      script.lines.emplace_back(Script::Hold{dice.whole(1, 20), random_input(dice)});
    const Sketch level =
        open_plain().shape("rail", {{{55, 37}, {80, 35}}, false}).box("walker", cell_box(70, 38));
    const std::uint64_t plain = play(level, script.text()).last().hash;
    for (const Tunable& row : all_tunables()) {
      if (!row.affects_play()) script.overrides[&row] = random_value(dice, row);
    }
    CHECK(play(level, script.text()).last().hash == plain);
  }
}

TEST_CASE("a recording plays with the default of a newer tunable, but a typed script does not") {
  const auto tuning_for = [](const std::string& script) {
    TuningSources sources;
    sources.file = {{&tunable("run.sprint_scale"), 2}, {&tunable("jump.height"), 5}};
    return Session(open_plain().stage(), sources, script_of(script)).world().tuning();
  };
  CHECK(tuning_for("10 right").run_sprint_scale == 2);
  const Tuning recorded = tuning_for("# level fingerprint: 12ab; set run.speed=9; 10 right");
  CHECK(recorded.run_sprint_scale == 1);
  CHECK(recorded.jump_height == 5);  // Its line was deleted on purpose.
}
