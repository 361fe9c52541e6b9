#include "tools/workbench/rewinder.hpp"

#include "support/rooms.hpp"

namespace {

struct RewindRig {
  RewindRig(const Course& course, std::string_view sets = "")
      : session(course.stage, test_tuning(sets)), hashes{session.world().hash()} {}

  void step(Input input) {
    session.step(input);
    rewinder.record_tick(true);
    hashes.resize(session.world().tick());
    hashes.push_back(session.world().hash());
  }

  void run(const std::string& script) {
    for (const Script::Line& line : script_of(script).lines) {
      const auto [ticks, input] = std::get<Script::Hold>(line);
      for (Ticks tick = 0; tick < ticks; ++tick) step(input);
    }
  }

  void slide(const char* key, float value) {
    TuningSources sources = session.sources();
    sources.live[&tunable(key)] = value;
    session.retune(std::move(sources));
  }

  void go_to(Ticks tick) {
    rewinder.seek(tick);
    rewinder.update(Replay::exact);
  }

  std::uint64_t replayed() const {
    return play(session.stage(), session.recording().text()).last().hash;
  }

  Session session;
  Rewinder rewinder{session};
  std::vector<std::uint64_t> hashes;  // by tick
};

Sketch busy_yard() {
  return Sketch::floor(24, 10)
      .spawn({8, 9})
      .box("crate", {{5, 8}, {6, 9}})
      .box("crate", {{5.3F, 6}, {6.3F, 7}})
      .box("seesaw", {{10, 8}, {15, 9}})
      .box("checkpoint", {{3, 8}, {4, 9}})
      .box("coin", {{9, 6}, {10, 7}})
      .box("power_up", {{7, 5}, {8, 6}})
      .box("cactus", {{20, 8}, {21, 9}}, "speed=-6 period=1");
}

// A gap from x = 5 to the ledge, with a checkpoint and a coin before it.
Sketch gap_before(Tiles ledge, Tiles coin = 3) {
  return Sketch::empty(60, 12)
      .box("solid", {{0, 6}, {5, 12}})
      .box("solid", {{ledge, 6}, {60, 12}})
      .spawn({0.5F, 6})
      .box("checkpoint", {{1, 5}, {2, 6}})
      .box("coin", {{coin, 5}, {coin + 1, 6}})
      .box("goal", {{40, 5}, {41, 6}});
}

}  // namespace

TEST_CASE("play goes on from any tick in exactly the state that it had, and still replays") {
  for (int seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    RewindRig rig(busy_yard());
    Dice dice(seed);
    for (int round = 0; round < 4; ++round) {
      for (int move = 0; move < 20; ++move) {
        if (dice.one_in(15)) rig.session.retry();
        if (dice.one_in(15)) rig.session.place({dice.between(1, 19), 4});
        rig.hashes.back() = rig.session.world().hash();
        if (dice.one_in(9)) rig.slide("jump.height", dice.between(2, 5));
        const Input input = random_input(dice);
        for (Ticks ticks = dice.whole(1, 20); ticks > 0; --ticks) rig.step(input);
      }
      for (int seeks = 0; seeks < 3; ++seeks) {
        const Ticks tick = dice.whole(rig.rewinder.first(), rig.rewinder.last());
        rig.go_to(tick);
        REQUIRE(rig.session.world().hash() == rig.hashes.at(tick));
      }
      rig.rewinder.seek(dice.whole(rig.rewinder.first(), rig.rewinder.last()));
      rig.rewinder.resume();
      REQUIRE(rig.session.world().hash() == rig.hashes.at(rig.rewinder.now()));
    }
    rig.run("30 right jump");
    CHECK(rig.replayed() == rig.session.world().hash());
  }
}

TEST_CASE("a missed jump, rewound past its death, makes the ledge once coyote time is longer") {
  const Sketch gap = Sketch::empty(40, 12)
                         .box("solid", {{0, 6}, {5, 12}})
                         .box("solid", {{11, 6}, {40, 12}})
                         .spawn({2, 6});
  RewindRig rig(gap, "jump.air_jumps=0");
  rig.run("32 right; 30 right jump; 30 right; 30");
  REQUIRE(rig.session.world().progress().deaths == 1);
  rig.go_to(10);
  CHECK(rig.rewinder.trail()->notes().back().dead);
  CHECK(rig.rewinder.trail()->presses().at(0).why_lost() == Mentions{"after coyote time ended"});

  rig.slide("jump.coyote_time", 0.2F);
  rig.rewinder.update(Replay::quick);
  const TickNote quick = rig.rewinder.trail()->notes().back();
  CHECK(quick.footing.has_value());
  CHECK(quick.middle.x > 11);
  CHECK(rig.rewinder.played().presses().at(0).fate ==
        Press::Fate::lost);  // The recording is unchanged.

  rig.rewinder.update(Replay::exact);
  const Script inputs = rig.rewinder.trail_inputs();
  rig.rewinder.resume();
  rig.run(inputs.text());
  CHECK(rig.session.world().player().box().center() == quick.middle);
  CHECK(rig.session.world().progress().deaths == 0);
  CHECK(rig.replayed() == rig.session.world().hash());
  CHECK(rig.rewinder.all_presses().size() == 2);  // the miss still counts
}

TEST_CASE("the trail through loose bodies is exact once the slider is let go") {
  RewindRig rig(busy_yard());
  rig.run("40 left; 20 right jump; 30 right; 20 left jump; 40 left");
  rig.go_to(25);
  rig.slide("run.speed", 12);
  rig.rewinder.update(Replay::quick);
  rig.rewinder.update(Replay::exact);
  const TickNote end = rig.rewinder.trail()->notes().back();
  const Script inputs = rig.rewinder.trail_inputs();
  rig.rewinder.resume();
  rig.run(opening_of(inputs, end.tick - 25).text());
  CHECK(rig.session.world().player().box().center() == end.middle);
}

TEST_CASE("a retry, a restart or a reload takes effect while paused, and the game stays paused") {
  RewindRig rig(busy_yard());
  rig.run("60 left");
  rig.go_to(30);
  rig.session.retry();
  rig.rewinder.update(Replay::exact);
  CHECK(rig.rewinder.frozen());
  CHECK(rig.rewinder.last() == 60);
  rig.rewinder.resume();
  CHECK(rig.rewinder.last() == 30);
  rig.run("20 right");
  rig.go_to(40);
  CHECK(rig.session.world().hash() == rig.hashes.at(40));

  rig.session.reload(busy_yard().stage());
  rig.rewinder.update(Replay::exact);
  CHECK(rig.rewinder.frozen());
  rig.rewinder.resume();
  rig.run("20 right");
  rig.go_to(10);
  CHECK(rig.session.world().hash() == rig.hashes.at(10));
  CHECK(rig.replayed() == rig.hashes.at(10));
}

TEST_CASE("a finished level can be rewound to before its goal") {
  RewindRig rig(Sketch{"P   G", "#####"});
  rig.run("90 right");
  REQUIRE(rig.session.world().finished());
  rig.go_to(5);
  CHECK_FALSE(rig.session.world().finished());
  rig.rewinder.resume();
  rig.run("10 left");
  CHECK(rig.replayed() == rig.session.world().hash());
}

TEST_CASE("rewinding goes back through passages exactly, and play goes on from there") {
  RewindRig rig(TwoRooms(hall_room(), cave_room().map_properties("run.speed=7")).load());
  rig.run("42 right; 20; 1 up; 25 right; 90 left; 90 right");
  const std::vector<std::uint64_t> played = rig.hashes;
  for (Ticks tick = rig.rewinder.last(); tick >= 0; tick -= 3) {
    rig.go_to(tick);
    REQUIRE(rig.session.world().hash() == played[tick]);
    REQUIRE(rig.session.world().tuning().run_speed ==
            (rig.session.world().state().visit.room == 0 ? 10 : 7));
  }
  rig.go_to(30);
  CHECK(rig.rewinder.trail()->notes().back().middle.x < 9);  // The trail ends at the passage.
  rig.go_to(70);
  rig.rewinder.resume();
  rig.run("110 right");
  CHECK(rig.replayed() == rig.session.world().hash());
}

TEST_CASE(
    "after a level edit, the same inputs land on the moved ledge, however many tries came before") {
  for (const int earlier_tries : {0, 1, 8}) {
    CAPTURE(earlier_tries);
    RewindRig rig(gap_before(14), "jump.air_jumps=0 wall.enabled=false");
    rig.run("6 right; 30");
    for (int i = 0; i < earlier_tries; ++i) rig.run("21 right; 60 right jump; 60");
    rig.run("21 right; 56 right jump");
    REQUIRE(rig.session.world().player().feet.y > 7);
    rig.rewinder.freeze();
    rig.rewinder.update(Replay::exact);
    const Ticks clock = rig.session.world().clock();
    const EntityId checkpoint = rig.session.world().progress().checkpoint;

    for (int edit = 0; edit < 2; ++edit) {
      REQUIRE(rig.rewinder.replay_on(gap_before(11 - static_cast<float>(edit)).stage()));
      rig.rewinder.update(Replay::exact);
      const World& world = rig.session.world();
      CHECK(rig.rewinder.frozen());
      CHECK(world.clock() == clock);
      CHECK(world.player().ground.has_value());
      CHECK(world.player().feet.x > 11);
      CHECK(world.progress().coins == 1);
      CHECK(world.progress().checkpoint == checkpoint);
      CHECK(rig.rewinder.old_path().back().dead == (edit == 0));
      CHECK(rig.replayed() == world.hash());
    }
    rig.go_to(rig.rewinder.now() - 60);
    CHECK(rig.rewinder.trail()->notes().back().middle.x > 15);
    rig.rewinder.resume();
    CHECK(rig.rewinder.old_path().empty());
    rig.run("20 left");
    CHECK(rig.replayed() == rig.session.world().hash());
  }
}

TEST_CASE("an edit that changes nothing on the way leaves every tick of the history as it was") {
  for (int seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    RewindRig rig(busy_yard());
    Dice dice(seed);
    for (int move = 0; move < 120; ++move) {
      if (dice.one_in(25)) rig.session.retry();
      if (dice.one_in(25)) rig.session.place({dice.between(1, 19), 4});
      if (dice.one_in(15)) rig.slide("jump.height", dice.between(2, 5));
      const Input input = random_input(dice);
      for (Ticks ticks = dice.whole(1, 20); ticks > 0; --ticks) rig.step(input);
    }
    rig.go_to(dice.whole(rig.rewinder.first(), rig.rewinder.last()));
    const Timeline before = rig.rewinder.played();
    const Ticks behind = rig.rewinder.last() - rig.rewinder.now();
    const Progress progress = rig.session.world().progress();
    REQUIRE(rig.rewinder.replay_on(busy_yard().box("sign", cell_box(1, 1), "text=new").stage()));
    CHECK(rig.rewinder.last() - rig.rewinder.now() == behind);
    CHECK(rig.session.world().progress().coins == progress.coins);
    CHECK(rig.session.world().progress().powers == progress.powers);
    const Ticks shift = before.notes().back().tick - rig.rewinder.last();
    for (Ticks tick = rig.rewinder.first() + 1; tick <= rig.rewinder.last(); ++tick)
      REQUIRE(rig.rewinder.played().at(tick)->middle == before.at(tick + shift)->middle);
    CHECK(rig.replayed() == rig.session.world().hash());
  }
}

TEST_CASE(
    "an edit keeps a coin that has been moved away, and stops short of a goal that is now "
    "reached") {
  RewindRig rig(gap_before(5));
  rig.run("60 right");
  rig.rewinder.freeze();
  REQUIRE(rig.rewinder.replay_on(gap_before(5, 30).stage()));
  CHECK(rig.session.world().progress().coins == 1);
  CHECK(rig.session.world().entities_in(cell_box(30, 5)).empty());

  REQUIRE(rig.rewinder.replay_on(gap_before(5).box("goal", cell_box(7, 5)).stage()));
  CHECK_FALSE(rig.session.world().finished());
  rig.rewinder.resume();
  rig.run("1 right");
  CHECK(rig.session.world().finished());
}

TEST_CASE("an edit during play leaves the player where they are, with the history to rewind") {
  RewindRig rig(gap_before(5));
  rig.run("60 right; 10");
  const Vec2 feet = rig.session.world().player().feet;
  REQUIRE(rig.rewinder.replay_on(gap_before(5).box("solid", {{6, 3}, {7, 6}}).stage()));
  CHECK_FALSE(rig.rewinder.frozen());
  CHECK(length(rig.session.world().player().feet - feet) < 0.01F);
  rig.run("5");
  rig.go_to(60);
  CHECK(rig.session.world().player().feet.x < 6);
}

TEST_CASE("an edit keeps the history through passages") {
  const TwoRooms rooms(hall_room(), cave_room());
  RewindRig rig(rooms.load());
  rig.run("42 right; 20; 1 up; 25 right; 90 left; 90 right");
  const Timeline before = rig.rewinder.played();
  rig.go_to(70);
  REQUIRE(rig.rewinder.replay_on(rooms.load()));
  CHECK(rig.session.world().hash() == rig.hashes.at(70));
  CHECK(rig.rewinder.played().notes().back().middle == before.notes().back().middle);
}

TEST_CASE("putting the player somewhere while rewound keeps the later inputs until play resumes") {
  RewindRig rig(gap_before(5));
  rig.run("90 right");
  rig.go_to(30);
  rig.session.place({20, 6});
  rig.rewinder.update(Replay::exact);
  CHECK(rig.rewinder.last() == 90);
  CHECK(rig.rewinder.trail()->at(90)->middle.x == About{30, 0.6});
  rig.go_to(80);
  CHECK(rig.session.world().hash() == rig.hashes.at(80));

  rig.session.place({20, 6});
  rig.rewinder.update(Replay::exact);
  rig.rewinder.resume();
  rig.run("5 left");
  CHECK(rig.rewinder.last() == 85);
  CHECK(rig.replayed() == rig.session.world().hash());
}

TEST_CASE("the trail of a paused script follows its coming inputs, and the script then goes on") {
  const std::string script = "20 right; 30 right jump; 20 left; 700; 10 right";
  const Run whole = play(gap_before(5), script);
  RewindRig rig(gap_before(5));
  rig.session.play(script_of(script));
  for (int tick = 0; tick < 10; ++tick) rig.step({});
  for (const Ticks shown : {10, 4}) {
    rig.go_to(shown);
    CHECK(rig.rewinder.trail()->at(70)->middle.x == About{whole[70].feet.x});
    CHECK(rig.rewinder.inputs_to_play().length() == 780 - shown);
  }
  rig.go_to(10);
  rig.rewinder.resume();
  while (rig.session.advance_script()) rig.step({});
  CHECK(rig.session.world().hash() == whole.last().hash);
}
