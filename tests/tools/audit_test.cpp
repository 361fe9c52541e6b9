// Tests the audit's checks of coins, checkpoints and needs, and what the workbench builds on.
#include "support/audits.hpp"
#include "support/rooms.hpp"
#include "support/scripted_entity.hpp"
#include "tools/audit/changes.hpp"
#include "tools/audit/whole_range.hpp"

namespace {

std::vector<int> ids_of(const std::vector<Failure>& failures) {
  std::vector<int> ids(failures.size());
  std::ranges::transform(failures, ids.begin(), &Failure::tiled_id);
  return ids;
}

// Coins 5 to 7 are behind the spawn, at the top of a jump, and sealed in rock.
Sketch yard_with_coins() {
  return Sketch::floor(30, 12)
      .spawn({10, 11})
      .box("goal", cell_box(28, 10))
      .box("solid", {{20, 2}, {23, 5}})
      .box("solid", {{0, 0}, {30, 1}})
      .box("coin", cell_box(1, 10))
      .box("coin", cell_box(14, 6))
      .box("coin", cell_box(21, 3));
}

// Checkpoints 1 and 3 are on the way, and checkpoint 2 is in a pit 6 tiles deep.
Sketch pit_with_checkpoint() {
  return Sketch::floor(30, 13)
      .box("checkpoint", cell_box(4, 5))
      .box("checkpoint", cell_box(11, 11))
      .box("checkpoint", cell_box(20, 5))
      .box("solid", {{0, 6}, {10, 12}})
      .box("solid", {{13, 6}, {30, 12}})
      .spawn({1, 6})
      .box("goal", cell_box(28, 5));
}

}  // namespace

TEST_CASE("it finds the coins off the route, and shows the best attempt at one that it cannot") {
  const Course yard = yard_with_coins();
  const AuditResult usual = audited(yard);
  CHECK(usual.coins == 3);
  CHECK(ids_of(usual.unreached) == std::vector{7});
  CHECK_FALSE(usual.is_whole());

  const AuditResult low = audited(yard, "jump.height=2.5");
  REQUIRE(ids_of(low.unreached) == std::vector{6, 7});
  const Failure& coin = low.unreached[0];
  CHECK(coin.place == Vec2{14.5F, 6.5F});
  const Run attempt = play(yard, coin.script.text());
  CHECK(attempt.apex(coin.pause_at).feet.y == About{8.5, 0.3});
  CHECK(attempt.apex(coin.pause_at).feet.x == About{14.5, 1.5});
  CHECK(attempt.last().grounded);
}

TEST_CASE("a coin counts if taking it costs a life, since it stays taken") {
  const AuditResult result = audited(banks_with({4}).box("coin", cell_box(15, 11)));
  CHECK(result.coins == 1);
  CHECK(result.is_whole());
}

TEST_CASE("a checkpoint in a pit is a dead end, until there is a way out") {
  const Course pit = pit_with_checkpoint();
  const AuditResult result = audited(pit);
  CHECK(result.solved);
  CHECK(result.checkpoints == 3);
  REQUIRE(ids_of(result.dead_ends) == std::vector{2});
  const Run attempt = play(pit, result.dead_ends[0].script.text());
  CHECK(attempt[result.dead_ends[0].pause_at].feet.y > 8);
  CHECK(attempt.climb(result.dead_ends[0].pause_at) > 0);
  CHECK(audited(pit, "wall.enabled=true").is_whole());
}

TEST_CASE("a checkpoint that cannot be reached is no dead end, and a respawn can make one") {
  CHECK(audited(banks_with({4}).box("checkpoint", cell_box(3, 1))).is_whole());

  // The gate is open for good on the way in, but a respawn beyond the drop finds it shut.
  const Sketch gated = Sketch::floor(30, 14)
                           .box("lever", cell_box(3, 4))
                           .box("checkpoint", cell_box(12, 5, 1, 8))
                           .box("gate", {{20, -300}, {21, 13}}, "switch=1")
                           .box("solid", {{0, 5}, {8, 13}})
                           .spawn({1, 5})
                           .box("goal", cell_box(28, 12));
  const AuditResult result = audited(gated);
  CHECK(result.solved);
  CHECK(ids_of(result.dead_ends) == std::vector{2});
}

TEST_CASE("a need is skipped if there is a route without it") {
  const std::string needs = "needs=Jump.Air_Jumps,dash.enabled";
  const std::string moves = "jump.air_jumps=1 dash.enabled=true dash.distance=1";
  const Course wide = banks_with({12}).map_properties(needs);
  const AuditResult result = audited(wide, moves);
  CHECK(result.needs.size() == 2);
  REQUIRE(result.skipped.size() == 1);
  CHECK(result.skipped[0].tunable->key == "dash.enabled");
  const Run without = play(wide, result.skipped[0].script.text());
  CHECK(without.count("goal") == 1);
  CHECK(without.count("dash") == 0);
}

TEST_CASE("a mistake in `needs` is a warning, and the property changes nothing in play") {
  const auto with_needs = [](const char* keys) {
    return banks_with({4}).map_properties(fmt::format("needs={}", keys)).stage();
  };
  CHECK(with_needs("wall.enabled,")->warnings.empty());
  CHECK(with_needs("wall.enabled")->overrides.empty());
  CHECK(with_needs("wall.enabled")->fingerprint == banks_with({4}).stage()->fingerprint);
  CHECK(with_needs("wall.enabeld")->warnings.at(0) ==
        Mentions{"needs", "wall.enabeld", "wall.enabled"});
  CHECK(with_needs("jump.height")->warnings.at(0) == Mentions{"needs", "cannot be turned off"});
  CHECK(audited(with_needs("dash")).needs_problem == Mentions{"dash"});
}

TEST_CASE("with no route, it says what ran out and shows the jump that falls short") {
  const Course gap = banks_with({11});
  const AuditResult result = audited(gap);
  CHECK_FALSE(result.solved);
  CHECK(result.jumps.empty());
  const Run attempt = play(gap, result.route.script.text());
  CHECK(attempt.ticks_of("jump").back() > result.route.pause_at);
  CHECK(attempt[result.route.pause_at].feet.x < 14);
  CHECK(attempt.death() == Cause::fall);
  CHECK(audited(Sketch{"########", "P   #  G", "########"}).ran_out == RanOut::search);
}

TEST_CASE("it follows passages, and a fork's entity that must be met first") {
  const Sketch cave = cave_room().box("hazard", {{9, 6.5F}, {12, 7}}).box("coin", cell_box(8, 0));
  const auto rooms = TwoRooms(hall_room(), Sketch(cave).map_properties("jump.height=3")).load();
  const AuditResult result = audited(rooms);
  CHECK(result.coins == 3);
  REQUIRE(result.unreached.size() == 1);
  CHECK(result.unreached[0].room == 1);
  REQUIRE(result.jumps.size() == 1);
  CHECK(result.jumps[0].room == 1);
  CHECK(play(rooms, result.jumps[0].script.text()).last().feet.x > 12);

  // The floor is flat, but the bell hangs in the air, and the guard lets nobody by until it rings.
  const auto stage = Sketch::floor(30, 12).spawn({2, 11}).box("goal", cell_box(28, 10)).stage();
  ScriptedEntity bell;
  bell.box = cell_box(12, 7);
  bell.on_touch = [](World& world, Entity& /*self*/) { world.counter("rung") = 1; };
  bell.on_think = [](World& world, Entity& /*self*/) {
    if (world.player().feet.x > 24 && world.counter("rung") == 0) world.kill(Cause::hazard);
  };
  add_to_stage(*stage, bell);
  const AuditResult rung = audited(stage);
  REQUIRE(rung.jumps.size() == 1);
  CHECK(rung.jumps[0].place.x == About{12, 6});
}

TEST_CASE("checks finish in order, nothing passes early, and slices change nothing") {
  const Course pit = pit_with_checkpoint().box("coin", cell_box(2, 3));
  Audit audit(subject_of(pit, "wall.enabled=true"), small_limits);
  Dice dice(3);
  std::vector<std::size_t> counts;
  for (bool ended = false; !ended;) {
    const std::int64_t before = audit.ticks_spent();
    ended = audit.advance(dice.whole(1, 200));
    CHECK(audit.ticks_spent() - before < 1'500);
    const AuditResult& so_far = audit.result();
    CHECK(so_far.is_whole() == so_far.has_finished(AuditCheck::checkpoints));
    if (counts.empty() || counts.back() != so_far.finished.size())
      counts.push_back(so_far.finished.size());
  }
  CHECK(counts == std::vector<std::size_t>{0, 1, 2, 3, 4, 5});
  const AuditResult whole = audited(pit, "wall.enabled=true");
  CHECK(audit.result().route.script.text() == whole.route.script.text());
  CHECK(audit.result().jumps.at(0).script.text() == whole.jumps.at(0).script.text());
}

TEST_CASE("an audit that is stopped says so, and one that is dropped leaks nothing") {
  const Course yard = yard_with_coins();
  Audit audit(subject_of(yard));
  while (!audit.result().has_finished(AuditCheck::route)) audit.advance(100);
  audit.stop();
  CHECK(audit.result().solved);
  CHECK_FALSE(audit.result().cut_short.contains(AuditCheck::route));
  CHECK(audit.result().cut_short.contains(AuditCheck::coins));
  CHECK(audit.result().unreached.back().ran_out == RanOut::budget);
  CHECK_FALSE(Audit(subject_of(yard)).advance(2'000));
}

TEST_CASE("the last answer saves work after a change, and misleads nothing") {
  const Course gaps = banks_with({8, 8, 8, 8});
  const AuditResult before = audited(gaps);
  const auto ticks_for_verdict = [&](std::shared_ptr<const AuditHints> hints) {
    Audit audit(subject_of(gaps, "run.speed=10.6"), small_limits, std::move(hints));
    while (!audit.result().has_finished(AuditCheck::route)) audit.advance(100);
    CHECK(audit.result().solved);
    return audit.ticks_spent();
  };
  CHECK(ticks_for_verdict(before.hints) < ticks_for_verdict({}));
  CHECK_FALSE(audited(gaps, "run.speed=7", before.hints).solved);
  CHECK(audited(pit_with_checkpoint(), "wall.enabled=true", before.hints).is_whole());
}

TEST_CASE("two audits are compared in a designer's words") {
  const Course level =
      banks_with({3, 3, 7}).box("coin", cell_box(5, 5)).box("coin", cell_box(9, 5));
  const AuditResult saved = audited(level);
  const AuditResult lower = audited(level, "jump.height=2.7 jump.time_to_apex=0.3");
  REQUIRE(lower.jumps.size() == 3);
  const std::vector<AuditChange> lost = compare_audits(saved, lower);
  CHECK(describe(lost) ==
        fmt::format("2 coins out of reach; the third gap now has a window of {} ticks, from {}",
                    lower.jumps[2].window, saved.jumps[2].window));
  CHECK(lost.at(1).is_loss);
  CHECK(lost.at(1).finding.value().place == lower.jumps[2].place);
  CHECK(describe(compare_audits(lower, saved), 1) == "2 coins back in reach; and 1 more");
  CHECK(compare_audits(saved, saved).empty());
  CHECK(compare_audits(saved, AuditResult{}).empty());
  CHECK(describe(compare_audits(saved, audited(level, "run.speed=6"))) ==
        "the goal is out of reach");
}

TEST_CASE("a tunable's whole range ends where a coin is lost") {
  const auto range_of = [](const char* key, const std::string& sets) {
    const Course room = Sketch{"########", "        ", "        ", "        ",
                               "        ", "        ", "P      G", "########"}
                            .box("coin", cell_box(3, 2));
    WholeRange range(subject_of(room, sets), tunable(key), {}, {20'000, 4'000});
    for (bool ended = false; !ended;) ended = range.advance(500);
    return range.values();
  };
  const SolvedRange height = range_of("jump.height", "").value();
  CHECK(height.low == About{3.15, 0.11});  // The coin is 3.1 tiles above the player's head.
  CHECK(height.below.value() == About{height.low - 0.2, 0.01});
  CHECK(height.high == tunable("jump.height").max);
  CHECK_FALSE(height.above);
  CHECK(range_of("jump.coyote_time", "").value().low == 0);
  CHECK_FALSE(range_of("jump.coyote_time", "jump.height=1"));
}
