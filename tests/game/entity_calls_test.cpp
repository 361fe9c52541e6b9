// How entities meet each other, and what else they can ask of the World.
#include "game/bodies.hpp"
#include "support/scripted_entity.hpp"

namespace {

Sketch bare_room() { return Sketch::floor(40, 12).spawn({2, 11}); }

// A bouncing ball that counts its contacts.
struct CountingBall : Entity {
  int began = 0;
  int ended = 0;
  int with_player = 0;

  void build(Physics& physics) const override {
    b2Fixture& shape = *add_box(physics, id, box, {.type = b2_dynamicBody}).GetFixtureList();
    shape.SetRestitution(0.3F);
  }
  void begin_contact(World& /*world*/, Part own, Part other) override {
    CHECK(own.owner == id);
    ++began;
    if (other.owner == player_owner) ++with_player;
  }
  void end_contact(World& /*world*/, Part /*own*/, Part /*other*/) override { ++ended; }
};

}  // namespace

TEST_CASE("an entity hears each contact of its body begin and end, even in a bounce") {
  const auto stage = bare_room().stage();
  CountingBall ball;
  ball.box = cell_box(6, 3);
  const EntityId id = add_to_stage(*stage, ball);
  Session session(stage, test_tuning(), script_of("180; 40 right; 60"));
  const auto counts = [&] { return dynamic_cast<const CountingBall&>(*session.world().find(id)); };
  while (session.world().tick() < 180) session.step();
  CHECK(counts().began >= 3);
  CHECK(counts().ended == counts().began - 1);  // It is resting on the floor.
  CHECK(counts().with_player == 0);
  while (session.advance_script()) session.step();
  CHECK(counts().with_player >= 1);
}

TEST_CASE("restoring a snapshot neither adds nor loses contact events") {
  const auto stage = bare_room().stage();
  CountingBall ball;
  ball.box = cell_box(6, 9);
  const EntityId id = add_to_stage(*stage, ball);
  World world(stage, test_tuning().in_force());
  const auto run_and_count = [&] {
    for (Ticks tick = 0; tick < 150; ++tick) world.step({});
    const auto& now = dynamic_cast<const CountingBall&>(*world.find(id));
    return std::pair(now.began, now.ended);
  };
  const World::Snapshot in_the_air = world.snapshot();
  const auto at_rest = run_and_count();
  const World::Snapshot resting = world.snapshot();
  world.restore(in_the_air);
  CHECK(run_and_count() == at_rest);
  world.restore(in_the_air);
  world.restore(resting);
  CHECK(run_and_count() == at_rest);
}

TEST_CASE("a blow reaches the nearest entity that takes it, whatever order they were made in") {
  for (const float way : {-1.0F, 1.0F}) {
    const auto stage = bare_room().stage();
    std::vector<std::pair<Tiles, Blow>> hits;
    for (const int x : {26, 14, 23, 17, 21, 19}) {
      ScriptedEntity target;
      target.box = cell_box(x, 5);
      target.on_struck = [&hits, x](World& world, Entity& self) {
        const bool is_ghost = x == 21 || x == 19;
        if (!is_ghost) hits.emplace_back(self.box.min.x, world.blow());
        return !is_ghost;
      };
      add_to_stage(*stage, target);
    }
    World world(stage, test_tuning().in_force());
    CHECK(world.strike(cell_box(20, 5).grown(-0.25F), {way * 10, 0},
                       {.damage = 3, .attacker = player_owner}));
    REQUIRE(hits.size() == 1);
    CHECK(hits[0].first == (way < 0 ? 17 : 23));
    CHECK(hits[0].second.damage == 3);
    CHECK(hits[0].second.direction == Vec2{way, 0});
    CHECK(hits[0].second.attacker == player_owner);

    // A swing that covers several reaches the one nearest its attacker, and never the attacker.
    const EntityId attacker = way < 0 ? 2 : 1;
    world.strike({{0, 0}, {40, 10}}, {}, {.attacker = attacker});
    CHECK(hits.at(1).first == (way < 0 ? 17 : 23));
    CHECK(hits.at(1).second.direction == Vec2{-way, 0});
    CHECK(world.entities_in({{16, 0}, {22, 10}}).size() == 3);
  }
}

TEST_CASE("random numbers are even, follow the seed, and leave the hash alone until one is drawn") {
  const auto stage = bare_room().stage();
  const auto draw = [&](std::uint32_t seed) {
    World world(stage, {}, {.seed = seed});
    std::vector<int> rolls(6000);
    for (int& roll : rolls) roll = world.random_int(1, 6);
    return rolls;
  };
  CHECK(draw(1) == draw(1));
  CHECK(draw(1) != draw(2));
  for (int face = 1; face <= 6; ++face)
    CHECK(static_cast<double>(std::ranges::count(draw(0), face)) == About{1000, 100});

  CHECK(play(stage, "seed 7; 5").last().hash == play(stage, "5").last().hash);
  const auto gambler = stage_that(
      [](World& world) {
        world.controller().add_velocity({world.random(0, 9), 0});
      },
      bare_room());
  Session session(gambler, test_tuning(), script_of("seed 7; 30"));
  while (session.advance_script()) session.step();
  CHECK(play(gambler, session.recording().text()).last().hash == session.world().hash());
  CHECK(play(gambler, "30").last().feet != session.world().player().feet);
}

TEST_CASE("the aim is recorded in a game that reads it, and only there") {
  const auto record = [](const std::shared_ptr<const Stage>& stage) {
    Session session(stage, test_tuning());
    for (int tick = 0; tick < 20; ++tick) session.step({.aim = {0.6F, tick < 10 ? -0.8F : 0.123F}});
    CHECK(play(stage, session.recording().text()).last().hash == session.world().hash());
    return session.recording().text();
  };
  const auto flier = stage_that(
      [](World& world) { world.controller().set_velocity(world.aim() * 6); }, bare_room());
  CHECK(record(flier) == Mentions{"aim 0.6 -0.8\n10\naim 0.6 0.123\n10\n"});
  CHECK(record(bare_room().stage()).find("aim") == std::string::npos);

  // It has length 1. With no aim, it is the held direction, or else the way that the player faces.
  CHECK(play(flier, "aim 0 -50; 10").last().velocity == Vec2{0, -6});
  CHECK(play(flier, "aim 1 0; 5; aim 0 0; 5 up").last().velocity == Vec2{0, -6});
  CHECK(play(flier, "2 left; 2").last().velocity == Vec2{-6, 0});
}

TEST_CASE("taken controls are hidden from the player and from other entities, in any order") {
  for (const bool taker_first : {true, false}) {
    const auto stage = bare_room().stage();
    ScriptedEntity taker;
    taker.on_think = [](World& world, Entity& /*self*/) {
      if (world.tick() <= 20 && world.take_controls().pressed(Action::jump))
        ++world.counter("taken");
    };
    ScriptedEntity other;
    other.on_think = [](World& world, Entity& /*self*/) {
      if (world.controls().pressed(Action::jump)) ++world.counter("seen");
    };
    add_to_stage(*stage, taker_first ? taker : other);
    add_to_stage(*stage, taker_first ? other : taker);
    Session session(stage, test_tuning(), script_of("5 right; 15 right jump; 20 jump"));
    while (session.advance_script()) session.step();
    CHECK(session.world().counter("taken") == 1);
    CHECK(session.world().counter("seen") == 0);
    CHECK(session.world().player().feet == play(bare_room(), "1").last().feet);
  }
}

TEST_CASE("only a Session's own World logs") {
  const auto stage = bare_room().stage();
  Session session(stage, test_tuning());
  session.step();
  CHECK(session.world().logs);
  World copy(stage, session.world().start());
  copy.restore(session.world().snapshot());
  CHECK_FALSE(copy.logs);
}

TEST_CASE("an entity's tunable has a key and a range, and an older recording keeps its default") {
  const Tunable& row = tunable("Ladder.Climb_Speed");
  CHECK(error_of([] { parse_override("ladder.climb_speed=99"); }) ==
        Mentions{"1 to 20 tiles a second"});
  CHECK(overridden({}, {{&row, 9}}) != Tuning{});
  CHECK(overridden(overridden({}, {{&row, 9}}), {{&row, row.get({})}}) == Tuning{});

  const auto stage = bare_room().box("ladder", cell_box(1, 1, 2, 10)).stage();
  const auto climbed = [&](const std::string& script) {
    Session session(stage, {.file = {{&row, 3}}}, script_of(script));
    while (session.advance_script()) session.step();
    return 11 - session.world().player().feet.y;
  };
  CHECK(climbed("60 up") == About{3, 0.05});
  CHECK(climbed("# level fingerprint: " + stage->fingerprint + ";60 up") == About{6, 0.05});
}
