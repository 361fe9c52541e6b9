// Levels of several rooms, and what lasts from one to the next.
#include "support/rooms.hpp"
#include "support/scripted_entity.hpp"

namespace {

Session run_script(const std::shared_ptr<const Stage>& stage, const std::string& script) {
  Session session(stage, test_tuning(), script_of(script));
  while (!session.world().finished() && session.advance_script()) session.step();
  return session;
}

}  // namespace

TEST_CASE("a level of several rooms is one run, with one clock, coin count and recording") {
  const auto stage = TwoRooms().load();
  CHECK(stage->warnings.empty());
  CHECK(stage->count_in_all_rooms("coin") == 2);
  const Session session = run_script(stage, "400 right");
  CHECK(session.world().finished());
  CHECK(session.world().progress().coins == 2);

  const Run run = play(stage, session.recording().text());
  CHECK(run.last().hash == session.world().hash());
  REQUIRE(run.count("room") == 2);
  CHECK(run[run.first("room")].feet.x == About{3.5});
  CHECK(run[run.ticks_of("room")[1]].feet.x == About{14});
  CHECK(trace_line(run_script(stage, fmt::format("{} right", run.first("room"))).world()) ==
        Mentions{R"({"type":"room","map":")", R"(cave.tmx"})"});
}

TEST_CASE("going back finds coins gone and levers as they were, and a death stays in the room") {
  const auto stage = TwoRooms().load();
  const std::string there = "42 right; 20; 1 up; 25 right; ";
  const Session back = run_script(stage, there + "90 left");
  CHECK(back.world().stage().name == "hall.tmx");
  CHECK(back.world().player().feet.x < 4);
  CHECK(back.world().progress().coins == 2);

  const Session again = run_script(stage, there + "90 left; 90 right; retry; 1");
  CHECK(again.world().stage().name == "cave.tmx");
  CHECK(again.world().player().feet.x == About{3.5});
  CHECK(again.world().progress().coins == 2);
  CHECK(again.world().is_on(3));
}

TEST_CASE("a player who arrives inside a passage must step out before it works") {
  const Sketch cave = Sketch::floor(20, 8)
                          .spawn({1.5F, 7}, "west")
                          .box("passage", cell_box(1, 5, 1, 2), "map=hall.tmx spawn=door");
  const auto stage = TwoRooms(hall_room(), cave).load();
  CHECK(play(stage, "40 right; 120").count("room") == 1);
  CHECK(play(stage, "70 right; 50 left").count("room") == 2);
}

TEST_CASE(
    "a broken passage does nothing, and its warning names the file, the object and the cause") {
  const std::pair<const char*, Mentions> faults[] = {
      {"map=lost.tmx", {"lost.tmx"}},
      {"map=cave.tmx spawn=wets", {"cave.tmx has no spawn named 'wets'", "'west'"}},
      {"map=junk.tmx", {"junk.tmx"}},
      {"spawn=west", {"no property 'map'"}}};
  for (const auto& [properties, cause] : faults) {
    CAPTURE(properties);
    const TwoRooms rooms(Sketch::floor(30, 8)
                             .spawn({2, 7})
                             .spawn({3, 7}, "door")
                             .spawn({4, 7}, "beyond")
                             .box("passage", cell_box(8, 6), properties));
    rooms.write("junk.tmx", "<map");
    const auto stage = rooms.load();
    REQUIRE(stage->warnings.size() == 1);
    CHECK(stage->warnings[0] == Mentions{"hall.tmx", "object 4", "leads nowhere"});
    CHECK(stage->warnings[0] == cause);
    CHECK(play(stage, "90 right").last().feet.x > 12);
  }
}

TEST_CASE("a map is one room, however passages spell its path") {
  const TwoRooms rooms(hall_room()
                           .box("passage", cell_box(0, 0), R"(map=.\sub\..\cave.tmx)")
                           .box("passage", cell_box(1, 0), "map=hall.tmx"));
  CHECK(rooms.load()->room_count() == 2);
}

TEST_CASE("a change to any room changes the level's fingerprint, but its folder does not") {
  CHECK(TwoRooms().load()->fingerprint == TwoRooms().load()->fingerprint);
  CHECK(TwoRooms().load()->fingerprint !=
        TwoRooms(hall_room(), cave_room().box("coin", cell_box(9, 1))).load()->fingerprint);
}

TEST_CASE("each room plays with its own map's tunables, and so does the recording") {
  const auto stage = TwoRooms(hall_room().map_properties("run.speed=12"),
                              cave_room().map_properties("jump.height=1"))
                         .load();
  const std::string script = "38 right; 20; 40 jump; 30 right";
  const Run run = play(stage, script);
  CHECK(run[20].velocity.x == About{12});
  CHECK(run.climb(58) == About{1, 0.05});
  CHECK(run.last().velocity.x == About{10});
  CHECK(play(stage, run_script(stage, script).recording().text()).last().hash == run.last().hash);
}

TEST_CASE("a snapshot from any room can be restored in any other") {
  const auto stage = TwoRooms().load();
  for (int seed = 0; seed < 5; ++seed) {
    Dice dice(seed);
    World world(stage, test_tuning().in_force());
    std::vector<std::tuple<World::Snapshot, Input, std::uint64_t>> steps;
    std::set<int> rooms;
    while (steps.size() < 400 && !world.finished()) {
      const Input input =
          dice.one_in(3) ? random_input(dice) : Input{1U << static_cast<int>(Action::right)};
      World::Snapshot before = world.snapshot();
      world.step(input);
      steps.emplace_back(std::move(before), input, world.hash());
      rooms.insert(world.state().visit.room);
    }
    CHECK(rooms.size() == 2);
    for (int i = 0; i < 100; ++i) {
      const auto& [before, input, hash] = steps[dice.whole(0, static_cast<int>(steps.size()) - 1)];
      world.restore(before);
      world.step(input);
      REQUIRE(world.hash() == hash);
    }
  }
}

TEST_CASE("enter starts at a named spawn in any room, and a wrong name lists the right ones") {
  const auto stage = TwoRooms().load();
  CHECK(play(stage, "ENTER Beyond; 1").last().feet.x == About{14});
  CHECK(run_script(stage, "enter west; 1").world().stage().name == "cave.tmx");
  CHECK(error_of([&] { play(stage, "enter dor; 1"); }) == Mentions{"'dor'", "'beyond', 'door'"});
  for (const char* late : {"1; enter west", "0; give a=1", "1; seed 2"})
    CHECK(error_of([&] { script_of(late); }) == Mentions{"script:2", "before the first count"});
  for (const char* bad :
       {"enter", "give a", "give a=1.5", "seed -1", "seed 4294967296", "aim 1", "resume 1 2"})
    CHECK(error_of([&] { script_of(bad); }) == Mentions{"script:1"});
}

TEST_CASE("how a run starts survives being written as text, whatever its names hold") {
  Dice dice(1);
  const auto any_name = [&] {
    constexpr std::string_view letters = "aZ #%=\n\t2F@";
    std::string name;
    for (int i = dice.whole(1, 6); i > 0; --i) name += letters[dice.whole(0, letters.size() - 1)];
    return name;
  };
  for (int i = 0; i < 300; ++i) {
    const RunStart start{any_name(),
                         any_name(),
                         static_cast<std::uint32_t>(dice.whole(0, 9)),
                         {{any_name(), dice.whole(-9, 9)}},
                         dice.whole(0, 99),
                         dice.whole(0, 3),
                         dice.whole(0, 3),
                         {dice.whole(0, 2), dice.one_in(2)},
                         {{any_name(), 1}},
                         {any_name()}};
    const std::string text = Script{.start = start}.text();
    CAPTURE(text);
    REQUIRE(parse_script(text, "script").start == start);
  }
}

TEST_CASE("what is collected for good stays gone in a later run, in its own map alone") {
  const TwoRooms rooms;
  const auto stage = rooms.load();
  ScriptedEntity relic;
  relic.on_touch = [](World& world, Entity& self) {
    world.collect_for_good(self);
    ++world.saved("relics");
  };
  add_to_stage(*stage, relic, 1);
  add_to_stage(stage->room(1), relic, 2);
  const NamedNumbers saved = run_script(stage, "30 right").world().progress().saved;
  CHECK(saved == NamedNumbers{{"2@hall.tmx", 1}, {"relics", 1}});

  const Session later = run_script(stage, Script{.start = {.saved = saved}}.text() + "400 right");
  CHECK(later.world().saved("relics") == 2);
  CHECK(play(stage, later.recording().text()).last().hash == later.world().hash());
}

TEST_CASE("reloading a level keeps the player in their room") {
  const TwoRooms rooms;
  Session session = run_script(rooms.load(), "70 right");
  const Vec2 feet = session.world().player().feet;
  session.reload(rooms.load());
  CHECK(session.world().stage().name == "cave.tmx");
  CHECK(session.world().player().feet.x == About{feet.x});

  rooms.write("hall.tmx", Sketch::floor(9, 8).spawn({2, 7}).tmx());
  session.reload(rooms.load());
  CHECK(session.world().player().feet.x == About{2});
}

TEST_CASE(
    "the player has just spawned at the start and after a death or Retry, but not a passage") {
  const auto stage = TwoRooms(hall_room(), cave_room().box("hazard", cell_box(9, 6))).load();
  ScriptedEntity watcher;
  watcher.on_think = [](World& world, Entity& /*self*/) {
    if (world.just_spawned()) ++world.counter("spawns");
  };
  add_to_stage(*stage, watcher);
  add_to_stage(stage->room(1), watcher);
  CHECK(run_script(stage, "50 right").world().counter("spawns") == 1);
  CHECK(run_script(stage, "50 right; retry; 5").world().counter("spawns") == 2);
  CHECK(run_script(stage, "85 right; 60").world().counter("spawns") == 2);
}
