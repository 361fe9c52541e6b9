// Switches and what they control, ladders, water, wind and talkers.
#include "support/play.hpp"

namespace {

// A floor at y = 15. The spawn is object 1.
Sketch gadget_yard() { return Sketch::floor(40, 16).spawn({2.5F, 15}); }

// The same, with the rows of a picture painted as tiles of that class.
std::shared_ptr<const Stage> painted_as(const std::string& class_name, const Sketch& sketch) {
  std::string text = sketch.tmx();
  text.replace(text.find("hazard"), 6, class_name);
  return load_stage(Scratch().write("painted.tmx", text));
}

Session played_through(const Course& course, const std::string& script) {
  Session session(course.stage, test_tuning(), script_of(script));
  while (session.advance_script()) session.step();
  return session;
}

}  // namespace

TEST_CASE("a gate is open while its plate holds the player or a crate") {
  Sketch yard = gadget_yard()
                    .box("plate", cell_box(5, 14, 2))
                    .box("gate", cell_box(12, 0, 1, 15), "switch=2");
  const Run alone = play(yard, "120 right");
  CHECK(alone.count("gate_open") == 1);
  CHECK(alone.count("gate_close") == 1);
  CHECK(alone.last().feet.x < 12);

  yard.box("crate", cell_box(6, 10));
  const Run weighed = play(yard, "60; place 9 15; 60; 60 right");
  CHECK(weighed.last().feet.x > 14);
}

TEST_CASE("a gate does not close on the player") {
  const Sketch yard =
      gadget_yard().box("plate", cell_box(2, 14, 3)).box("gate", cell_box(5, 0, 4, 15), "switch=2");
  const Run run = play(yard, "28 right; 60; 40 right");
  CHECK(run[88].feet.x == About{7, 1});
  CHECK(run.first("gate_close") > 88);
  CHECK(run.last().feet.x > 10);
}

TEST_CASE("a lever flips at each press of up within it, and stays after a death") {
  const Sketch yard =
      gadget_yard().box("lever", cell_box(2, 14)).box("gate", cell_box(6, 0, 1, 15), "switch=2");
  const auto gets_through = [&](const std::string& first) {
    return play(yard, first + "; 60 right").last().feet.x > 7;
  };
  CHECK_FALSE(gets_through("1"));
  CHECK(gets_through("30 up"));
  CHECK_FALSE(gets_through("1 up; 30; 1 up"));
  CHECK_FALSE(gets_through("15 right; 1 up"));
  CHECK(gets_through("1 up; retry"));
}

TEST_CASE(
    "a platform with a switch moves only while that is on, and goes on from where it stopped") {
  const Sketch yard = gadget_yard()
                          .box("lever", cell_box(2, 14))
                          .shape("path", {{{10, 5}, {30, 5}}, false})
                          .box("platform", cell_box(10, 5, 2), "path=3 switch=2 speed=3");
  const auto x_after = [&](const std::string& script) {
    return played_through(yard, script).world().find(2)->box.min.x;
  };
  CHECK(x_after("60") == About{10});
  CHECK(x_after("60; 1 up; 59") == About{13, 0.06});
  CHECK(x_after("60; 1 up; 59; 1 up; 100") == About{13, 0.06});
  CHECK(x_after("60; 1 up; 59; 1 up; 100; 1 up; 59") == About{16, 0.06});
}

TEST_CASE("a link to something that is no switch is named, and the gate is left out") {
  const auto stage =
      gadget_yard().box("coin", cell_box(2, 2)).box("gate", cell_box(6, 9), "switch=2").stage();
  CHECK(stage->warnings.at(0) == Mentions{"object 3", "a coin is not a switch", "left out"});
}

TEST_CASE("a ladder is climbed, held, descended and stood on, as a box or as tiles") {
  const Sketch tiles{"      ", "      ", "      ", "      ", "  ^   ", "  ^   ",
                     "  ^   ", "  ^   ", "  ^   ", "  ^   ", "######"};
  const auto painted = painted_as("ladder", Sketch(tiles).spawn({2.3F, 10}));
  const auto drawn =
      Sketch::floor(6, 11).spawn({2.3F, 10}).box("ladder", cell_box(2, 4, 1, 6)).stage();
  CHECK(painted->count("ladder") == 1);
  for (const auto& stage : {painted, drawn}) {
    const Run run = play(stage, "20; 30 up; 60; 10 down; 90 up; 30; 120 down");
    CHECK(run[20].grounded);
    CHECK(run[50].feet.y == About{7, 0.01});
    CHECK(run[110].feet == run[50].feet);
    CHECK(run[120].feet.y == About{8, 0.01});
    CHECK(run[240].feet.y == About{4, 0.02});
    CHECK(run[240].grounded);
    CHECK(run.apex().feet.y > 3.95F);
    CHECK(run.last().feet.y == About{10, 0.01});
    CHECK(run.last().grounded);

    const Run left = play(stage, "30 up; 20 right jump; 60");
    CHECK(left.timings() == "immediate");
    CHECK(left.climb(30) > 3);
    CHECK(left.last().feet.y == About{10, 0.01});
    CHECK(play(stage, "20 up; 15 up jump").climb(20) > 2.5F);  // Holding up does not end the jump.
    CHECK(play(stage, "20 up; 60 right").last().grounded);
  }
}

TEST_CASE("a ladder leads through a hole of its own width, and through one-way ledges") {
  const Sketch floors{"     ", "     ", "## ##", "     ", "=====", "     ", "     ", "#####"};
  for (const Tiles x : {1.9F, 2.5F, 3.1F}) {
    const Run run =
        play(Sketch(floors).spawn({x, 7}).box("ladder", cell_box(2, 2, 1, 5)), "80 up; 80 down");
    CHECK(run[80].feet.y == About{2, 0.02});
    CHECK(run.last().feet.y == About{7, 0.02});
  }
}

TEST_CASE("in water the player sinks slowly, strokes upward, and can jump out") {
  std::vector<std::string> rows(6, "            ");
  rows.insert(rows.end(), 12, "^^^^^^^^####");
  rows.emplace_back("############");
  const auto painted = painted_as("water", Sketch(rows).spawn({5, 10}));
  for (std::string& row : rows) std::ranges::replace(row, '^', ' ');
  const auto drawn = Sketch(rows).spawn({5, 10}).box("water", cell_box(0, 6, 8, 12)).stage();
  CHECK(painted->count("water") == 1);
  for (const auto& stage : {painted, drawn}) {
    CHECK(play(stage, "60").last().velocity.y == About{2.5});
    const Run dive = play(stage, "place 5 0; 60");
    CHECK(dive.last().velocity.y == About{2.5});
    CHECK(dive.count("splash") == 1);

    std::string strokes = "place 5 17";
    for (int i = 0; i < 14; ++i) strokes += "; 1 right jump; 14 right";
    const Run swum = play(stage, strokes + "; 30 right", "jump.air_jumps=0 wall.enabled=false");
    CHECK(swum[15].feet.y < 16);
    CHECK(swum[60].feet.y < swum[45].feet.y - 1);
    CHECK(swum.last().feet.x > 8.5F);
  }
}

TEST_CASE("two boxes of water, one on the other, act as one") {
  const Sketch whole = Sketch::floor(9, 21).spawn({4, 18}).box("water", cell_box(0, 2, 9, 18));
  const Sketch halves = Sketch::floor(9, 21)
                            .spawn({4, 18})
                            .box("water", cell_box(0, 2, 9, 13))
                            .box("water", cell_box(0, 15, 9, 5));
  const std::string script = "1 jump; 14; 1 jump; 14; 1 jump; 14; 1 jump; 14; 1 jump; 120";
  CHECK(play(halves, script).last().feet.y == About{play(whole, script).last().feet.y});
  CHECK(play(halves, script).count("splash") == 0);
}

TEST_CASE("crates of any mass float, and hold the player up") {
  for (const std::string mass : {"mass=0.2", "mass=1", "mass=20"}) {
    CAPTURE(mass);
    const Sketch pool = gadget_yard()
                            .box("water", cell_box(5, 8, 20, 7))
                            .box("crate", cell_box(10, 13, 2, 1), mass);
    const Session session = played_through(pool, "600");
    const Box crate = session.world().find(2)->box;
    CHECK(crate.min.y < 7.8F);
    CHECK(crate.max.y > 8);
    CHECK(length(session.world().find(2)->moved) < 0.002F);

    const Run ride = play(pool, "place 11 -30; 400");
    CHECK(ride.last().grounded);
    CHECK(ride.last().feet.y < 8.1F);
  }
}

TEST_CASE("wind adds its speed to the player, and blows crates along") {
  const auto windy = [](const char* speeds) {
    return gadget_yard().box("wind", cell_box(0, 0, 30, 15), speeds);
  };
  CHECK(play(windy("speed_x=4"), "60").last().feet.x == About{6.5, 0.01});
  CHECK(play(windy("speed_x=-4"), "60 right").last().velocity.x == About{6});
  CHECK(play(windy("speed_y=-25"), "240").last().feet.y < 2);
  CHECK(play(windy("speed_y=-12"), "place 5 1; 40").last().velocity.y == About{8});
  CHECK(play(windy("speed_y=-1"), "60").first_airborne() == -1);
  CHECK(play(windy("speed_y=-25"), "400").count("gust") == 1);
  CHECK(played_through(windy("speed_x=4").box("crate", cell_box(15, 14)), "120")
            .world()
            .find(2)
            ->box.min.x > 20);
}

TEST_CASE("a talker holds the player still for a page for each line") {
  const Sketch yard =
      gadget_yard().box("talker", cell_box(2, 14, 3), "text=One&#13;&#10;&#10;Two&#10;");
  const Run run = play(
      yard, "5 right; 1 right up; 30 right dash; 5 right jump; 30 right; 5 right jump; 30 right");
  CHECK(run.count("talk") == 2);
  CHECK(run[72].feet == run[5].feet);
  CHECK(run.count("jump") + run.count("dash") == 0);
  CHECK(run.last().feet.x > 6);

  HudItems hud;
  const Session session = played_through(yard, "1 up; 1 jump; 30");
  session.world().find(1)->show_hud(session.world(), hud);
  CHECK(hud.panels.at(0).text == "Two");
  CHECK(play(yard, "40 right; 1 up").count("talk") == 0);
}
