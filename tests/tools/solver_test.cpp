// Tests the solver on small levels with known answers. Most are tried with and without the one
// thing that makes them possible.
#include "support/rooms.hpp"
#include "support/scripted_entity.hpp"
#include "tools/solver/search.hpp"
#include "tools/solver/sweep.hpp"

namespace {

constexpr Ticks ample = 400'000;
constexpr Ticks enough_to_fail = 40'000;

Tuning plain_tuning(const std::string& sets = "") {
  return test_tuning("jump.air_jumps=0 dash.enabled=false " + sets).in_force();
}

// Checks that the level is solved, and that the route wins when it is played as a script. The
// script must carry its own tuning, since it is played with the default one.
Run won(const Course& course, const std::string& sets = "") {
  Search search(course.stage, plain_tuning(sets));
  REQUIRE(search.advance(ample) == Search::Status::solved);
  Run run = play(course, search.route().text());
  CHECK(run.count("goal") == 1);
  CHECK(run.count("death") == 0);
  return run;
}

bool finds_none(const Course& course, const std::string& sets = "") {
  return Search(course.stage, plain_tuning(sets)).advance(enough_to_fail) != Search::Status::solved;
}

// Two banks with their tops at y = 10. The first ends at x = 4.
Sketch gorge(Tiles gap) {
  return Sketch::empty(static_cast<int>(gap) + 8, 12)
      .box("solid", {{0, 10}, {4, 12}})
      .box("solid", {{4 + gap, 10}, {8 + gap, 12}})
      .spawn({1, 10})
      .box("goal", {{6 + gap, 9}, {7 + gap, 10}});
}

// A floor at y = 15, and the goal on a cliff that begins at x = 14.
Sketch cliff(Tiles height) {
  return Sketch::floor(18, 16)
      .box("solid", {{14, 15 - height}, {18, 15}})
      .spawn({1, 15})
      .box("goal", {{16, 14 - height}, {17, 15 - height}});
}

// A forker's entity that the solver has never heard of: it ends the level once it has been charged.
struct Shrine : Entity {
  Box charger;
  bool charged = false;

  void after_physics(World& world) override {
    charged = charged || charger.overlaps(world.player().box());
  }
  void touch(World& world, Vec2 /*feet*/) override {
    if (charged) world.finish();
  }
  int solver_state(const World& /*world*/) const override { return charged ? 1 : 0; }
};

// A goal that opens once something has been collected, or counted.
struct Vault : Entity {
  void touch(World& world, Vec2 /*feet*/) override {
    if (world.counter("turns") > 0 || !world.progress().collected.empty()) world.finish();
  }
};

struct Latch : Entity {
  bool counts = false;

  void touch(World& world, Vec2 /*feet*/) override {
    if (counts) {
      world.counter("turns") = 1;
    } else {
      world.collect(*this);
    }
  }
};

// A goal that opens after many hits, which a dash anywhere deals.
struct Gong : Entity {
  int left = 25;

  void think(World& world) override {
    if (world.controls().pressed(Action::dash)) world.strike(box);
  }
  bool struck(World& /*world*/) override { return --left >= 0; }
  void touch(World& world, Vec2 /*feet*/) override {
    if (left <= 0) world.finish();
  }
};

template <class Goal, class... Others>
std::shared_ptr<const Stage> stage_with(const Sketch& sketch, Goal goal, const Others&... others) {
  auto stage = std::const_pointer_cast<Stage>(sketch.stage());
  goal.id = 1;
  goal.class_name = "goal";
  stage->entities.push_back(make_entity(goal));
  (stage->entities.push_back(make_entity(others)), ...);
  return stage;
}

}  // namespace

TEST_CASE("a gap that only coyote time opens") {
  CHECK(won(gorge(8.5F)).timings() == Mentions{"coyote"});
  CHECK(finds_none(gorge(8.5F), "jump.coyote_time=0"));
}

TEST_CASE("a gap that only an air jump opens, and one that needs the dash too") {
  CHECK(won(gorge(12), "jump.air_jumps=1").timings() == Mentions{"extra"});
  CHECK(finds_none(gorge(12)));
  CHECK(won(gorge(17), "jump.air_jumps=1 dash.enabled=true").count("dash") > 0);
  CHECK(finds_none(gorge(17), "jump.air_jumps=1"));
}

TEST_CASE("a shaft that only wall kicks climb") {
  const Sketch shaft = cliff(12).box("solid", {{9, 0}, {11, 13}});
  CHECK(won(shaft, "wall.enabled=true").jumps().size() > 3);
  CHECK(finds_none(shaft));
}

TEST_CASE("a cliff that needs a spring, a stomp, a pushed crate or a power-up") {
  CHECK(finds_none(cliff(4.4F)));
  won(cliff(8).box("spring", {{10, 14.5F}, {11, 15}}, "height=9"));
  CHECK(won(cliff(4.4F).box("walker", {{9, 14}, {10, 15}})).count("defeat") == 1);
  won(cliff(4.4F).box("crate", {{3, 14}, {4, 15}}));
  won(cliff(5).box("power_up", {{5, 11}, {6, 12}}));
}

TEST_CASE("a gorge crossed by a rail, a rope bridge, a see-saw or crumbling blocks") {
  CHECK(finds_none(gorge(20)));
  CHECK(won(gorge(20).shape("rail", {{{5, 10}, {14, 5}, {23, 10}}, false})).count("ride") > 0);
  won(gorge(20).box("bridge", {{4, 10}, {24, 11}}));
  won(gorge(18).box("seesaw", {{9, 10}, {17, 11}}));
  won(gorge(20).box("crumble", {{10, 10}, {11, 11}}).box("crumble", {{17, 10}, {18, 11}}));
}

TEST_CASE("it waits a quarter of a minute for a ferry") {
  const auto ferry = [](const char* properties) {
    return gorge(40)
        .shape("path", {{{40, 10}, {4, 10}}, false})
        .box("platform", {{40, 10}, {43, 10.5F}}, properties);
  };
  CHECK(won(ferry("path=5 speed=2")).last().tick > 25 * ticks_per_second);
  CHECK(finds_none(ferry("")));
}

TEST_CASE("it goes far from the goal to get round a wall, or down through a ledge") {
  const auto maze = [](char hatch) {
    return Sketch{"                                        ",
                  "                                      P ",
                  "#" + std::string(2, hatch) + std::string(37, '#'),
                  "                                        ",
                  "                                      G ",
                  "########################################"};
  };
  won(maze(' '));
  CHECK(won(maze('=')).count("drop") > 0);
  CHECK(finds_none(maze('#')));
}

TEST_CASE("it climbs away from a goal that only looks near") {
  won(Sketch{"                              ",  //
             "                            G ",  //
             "     ====   =====   ====   ###",  //
             "                              ",  //
             "                              ",  //
             "===                           ",  //
             "                              ",  //
             "                            P ",  //
             "##############################"});
}

TEST_CASE("it turns its back on a hole that is out of reach, and walks the long way round") {
  Sketch hall = Sketch::floor(90, 14)
                    .box("solid", {{6, 4}, {78, 5}})
                    .box("solid", {{82, 4}, {90, 5}})
                    .spawn({75, 13})
                    .box("goal", {{87, 3}, {88, 4}});
  CHECK(finds_none(hall));
  won(hall.box("one_way", {{0, 10}, {4, 10.5F}}).box("one_way", {{0, 7}, {4, 7.5F}}));
}

TEST_CASE("an entity's progress sends it back over ground that it has covered") {
  Shrine shrine;
  shrine.box = {{45, 4}, {46, 5}};
  shrine.charger = {{1, 4}, {2, 5}};
  CHECK(won(stage_with(Sketch::floor(50, 6).spawn({40, 5}), shrine)).last().tick >
        6 * ticks_per_second);
}

TEST_CASE("a counter or a collected item counts as progress, with no solver_state()") {
  for (const bool counts : {false, true}) {
    Vault vault;
    vault.box = {{45, 4}, {46, 5}};
    Latch latch;
    latch.id = 2;
    latch.box = {{1, 4}, {2, 5}};
    latch.counts = counts;
    const auto stage = stage_with(Sketch::floor(50, 6).spawn({40, 5}), vault, latch);
    CHECK(won(stage).last().tick > 6 * ticks_per_second);
  }
}

TEST_CASE("each hit on an entity counts as progress") {
  Gong gong;
  gong.box = {{3, 1}, {4, 2}};
  won(stage_with(Sketch::floor(4, 3).spawn({1, 2}), gong), "dash.enabled=true");
}

TEST_CASE("a way that costs a life is no route") {
  CHECK(finds_none(Sketch{"########", "P  ^   G", "########"}));
}

TEST_CASE("with no route it says what ran out, and where it got nearest") {
  const Course cell = Sketch{"########", "P   #  G", "########"};
  Search search(cell.stage, plain_tuning());
  CHECK(search.advance(10) == Search::Status::searching);
  CHECK(search.advance(ample) == Search::Status::out_of_states);
  CHECK(search.nearest().x == About{3.625, 0.15});
  CHECK(play(cell, search.route().text()).last().feet == search.nearest());
  CHECK(search.reached().size() == 4);

  Search cramped(gorge(20).stage(), plain_tuning(), {}, 100'000);
  CHECK(cramped.advance(ample) == Search::Status::out_of_memory);
}

TEST_CASE("the route is the same however the search is sliced") {
  const auto stage = cliff(4.4F).box("crate", {{3, 14}, {4, 15}}).stage();
  Search whole(stage, plain_tuning());
  REQUIRE(whole.advance(ample) == Search::Status::solved);
  Search sliced(stage, plain_tuning());
  Dice dice(1);
  while (sliced.status() == Search::Status::searching) sliced.advance(dice.whole(1, 300));
  CHECK(sliced.route().text() == whole.route().text());
}

TEST_CASE("a hint that still wins is taken at once, and one that does not misleads nothing") {
  const auto stage = gorge(6).stage();
  Search first(stage, plain_tuning());
  REQUIRE(first.advance(ample) == Search::Status::solved);
  CHECK(Search(stage, plain_tuning(), first.route()).advance(1) == Search::Status::solved);
  CHECK(Search(stage, plain_tuning("run.speed=20"), script_of("600 right")).advance(ample) ==
        Search::Status::solved);
  CHECK(Search(stage, plain_tuning("run.speed=3"), first.route()).advance(enough_to_fail) !=
        Search::Status::solved);
}

TEST_CASE("a sweep finds both ends of any range that holds the usual value") {
  const Sweep sweep = parse_sweep("jump.height=1:6");
  Dice dice(2);
  for (int round = 0; round < 50; ++round) {
    const int last = static_cast<int>(sweep.values.size()) - 1;
    const int low = dice.whole(0, last);
    const int high = dice.whole(low, last);
    const auto range = find_range(sweep, sweep.values[dice.whole(low, high)], [&](float value) {
      return value >= sweep.values[low] && value <= sweep.values[high];
    });
    CHECK(range.value().low == sweep.values[low]);
    CHECK(range.value().high == sweep.values[high]);
    CHECK(range.value().below.has_value() == (low > 0));
  }
  CHECK_FALSE(find_range(sweep, 3, [](float /*value*/) { return false; }));
  CHECK(parse_sweep("jump.coyote_time=0.1:0").values.size() == 7);
  CHECK(error_of([] { parse_sweep("jump.height=3"); }) == Mentions{"KEY=FROM:TO"});
  CHECK(error_of([] { parse_sweep("jump.heigt=1:3"); }) == Mentions{"jump.height"});
  CHECK(error_of([] { parse_sweep("jump.height=1:30"); }) == Mentions{"0.5 to 12"});
}

TEST_CASE("the solver gets through each stock gadget, and not without it") {
  // A low corridor from x = 0 to 30, and a cliff that is too high to jump.
  const auto corridor = [] {
    return Sketch::floor(30, 8)
        .spawn({8, 7})
        .box("solid", {{0, -300}, {30, 3}})
        .box("goal", cell_box(28, 6));
  };
  const auto gated = [&](const char* switch_class, Box box) {
    return corridor().box(switch_class, box).box("gate", cell_box(22, 3, 1, 4), "switch=4");
  };
  const auto high_goal = [] {
    return Sketch::floor(20, 20)
        .spawn({2, 19})
        .box("solid", {{12, 5}, {20, 19}})
        .box("goal", cell_box(18, 4));
  };
  const std::string no_walls = "wall.enabled=false";

  CHECK(won(gated("lever", cell_box(2, 6))).count("lever") % 2 == 1);
  CHECK(finds_none(gated("plate", cell_box(14, 6, 2))));
  CHECK(won(gated("plate", cell_box(14, 6, 2)).box("crate", cell_box(11, 6))).count("gate_open") >
        0);
  CHECK(finds_none(high_goal(), no_walls));
  CHECK(won(high_goal().box("ladder", cell_box(11, 5, 1, 14)), no_walls).count("grab") > 0);
  CHECK(won(high_goal().box("water", cell_box(6, 5, 6, 14)), no_walls).count("stroke") > 0);
  CHECK(won(high_goal().box("wind", cell_box(9, 3, 3, 16), "speed_y=-25"), no_walls).count("gust") >
        0);
  won(corridor().box("talker", cell_box(6, 3, 20, 4), "text=a&#10;b&#10;c"));
  const Sketch ferry = gorge(16)
                           .box("lever", cell_box(0, 9))
                           .shape("path", {{{4, 10}, {17, 10}}, false})
                           .box("platform", {{4, 10}, {7, 10.5F}}, "path=6 switch=5 speed=4");
  CHECK(won(ferry).count("lever") > 0);
}

TEST_CASE("the solver follows passages, with each room's own tuning") {
  CHECK(won(TwoRooms().load()).count("room") >= 2);

  // Only the cave's own jump is high enough for its step.
  const Sketch stepped = cave_room().box("solid", {{10, 2}, {13, 7}}, "footing=false");
  CHECK(finds_none(TwoRooms(hall_room(), stepped).load()));
  const auto stage = TwoRooms(hall_room(), Sketch(stepped).map_properties("jump.height=6")).load();
  Search search(stage, {*stage, test_tuning("jump.air_jumps=0 dash.enabled=false")});
  REQUIRE(search.advance(ample) == Search::Status::solved);
  CHECK(play(stage, search.route().text()).count("goal") == 1);
}

TEST_CASE("the solver runs an errand with buttons, while a counter changes on every tick") {
  // A coin purse at the far left, a shop in the middle that takes it, and a guard before the goal.
  const auto stage = Sketch::floor(70, 12).spawn({40, 11}).box("goal", cell_box(68, 10)).stage();
  const auto add_stall = [&](int x, const char* needs, const char* gives) {
    ScriptedEntity stall;
    stall.box = cell_box(x, 10);
    stall.on_touch = [=](World& world, Entity& /*self*/) {
      const bool can_pay = needs == nullptr || world.saved(needs) != 0;
      if (can_pay && world.controls().pressed(Action::up)) world.saved(gives) = 1;
    };
    add_to_stage(*stage, stall);
  };
  add_stall(3, nullptr, "purse");
  add_stall(55, "purse", "ticket");
  add_stall(20, "ticket", "stamp");
  ScriptedEntity guard;
  guard.on_think = [](World& world, Entity& /*self*/) {
    ++world.counter("clock");
    if (world.player().feet.x > 64 && world.saved("stamp") == 0) world.kill(Cause::enemy);
  };
  add_to_stage(*stage, guard);
  CHECK(won(stage).last().tick > 15 * ticks_per_second);

  Search given(stage, plain_tuning(), {}, search_memory, {{"stamp", 1}});
  REQUIRE(given.advance(ample) == Search::Status::solved);
  CHECK(play(stage, given.route().text()).first("goal") < 5 * ticks_per_second);
}
