// The audit in the workbench: what a change broke, going to a finding, ranges, and the strip's
// leeway.
#include "support/rig.hpp"
#include "tools/workbench/workbench.hpp"

namespace {

constexpr const char* plain_moves = "jump.air_jumps=0 dash.enabled=false wall.enabled=false";

// A gap of 5 tiles, and then a coin that needs a jump of 2.9 tiles.
Sketch gap_and_coin() {
  return Sketch::empty(24, 12)
      .box("solid", {{0, 9}, {7, 12}})
      .box("solid", {{12, 9}, {24, 12}})
      .spawn({2, 9})
      .box("coin", {{16, 4.2F}, {17, 5.2F}})
      .box("goal", cell_box(22, 8))
      .map_properties(plain_moves);
}

// Works until there is nothing left to do, or `enough` says so. No level may ever seem to have
// passed a check that has not finished.
Checkup run_queue(AuditQueue& queue, const Path& level, const Overrides& unsaved,
                  const std::function<bool(const Checkup&)>& enough) {
  queue.start({{level}, {.live = unsaved}, level});
  Checkup checkup;
  while (const auto step = queue.advance(500)) {
    checkup = step->checkup;
    REQUIRE((!checkup.is_audited() || checkup.audit->has_finished(AuditCheck::needs) ||
             !checkup.audit->solved));
    if (enough(checkup)) break;
  }
  return checkup;
}

bool is_fully_compared(const Checkup& checkup) {
  return checkup.is_audited() && checkup.is_compared;
}

}  // namespace

TEST_CASE("a lower jump says what was lost, and its finding shows the attempt falling short") {
  Rig rig(Sketch{"P", "#"});
  const Path level = rig.scratch.write("gap.tmx", gap_and_coin().tmx());
  const Tunable& height = tunable("jump.height");
  AuditQueue queue;
  const Checkup lower =
      run_queue(queue, level, {{&height, 2.5F}, {&tunable("run.speed"), 7}}, is_fully_compared);
  REQUIRE(lower.changes);
  CHECK(describe(*lower.changes) == Mentions{"1 coin out of reach", "the gap now has a window of"});
  const Checkup back = run_queue(queue, level, {}, [](const Checkup& /*first*/) { return true; });
  CHECK(back.is_audited());  // It was known already.
  CHECK_FALSE(back.audit->has_fault());
  CHECK(back.changes == nullptr);

  Rewinder rewinder(rig.session);
  Workbench workbench(rig.app, rewinder);
  rig.app.open_level(level);
  workbench.edits.set(height, 2.5F);
  workbench.edits.set(tunable("run.speed"), 7);
  workbench.go_to_finding(level, lower.audit->unreached.at(0), "");
  const auto top_of_trail = [&] {
    rewinder.update(Replay::exact);
    return std::ranges::min(rewinder.trail()->notes(), {},
                            [](const TickNote& note) {
                              return length(note.middle - Vec2{16.5F, 4.7F});
                            })
               .middle.y -
           0.45F;
  };
  CHECK(rewinder.frozen());
  CHECK(rewinder.now() - rewinder.first() > 30);  // The approach is there to rewind.
  CHECK(top_of_trail() == About{9 - 2.5 - 0.9, 0.15});
  workbench.edits.set(height, 3.2F);
  CHECK(top_of_trail() < 5.2F);
}

TEST_CASE("a slider's range is where the level stays whole, and is kept while that slider moves") {
  const Scratch folder;
  const Path level = folder.write("coin.tmx", Sketch::floor(8, 8)
                                                  .spawn({1, 7})
                                                  .box("coin", {{3, 2.2F}, {4, 3.2F}})
                                                  .box("goal", cell_box(6, 6))
                                                  .map_properties(plain_moves)
                                                  .tmx());
  const Tunable& height = tunable("jump.height");
  const auto has_range = [&](const Checkup& checkup) {
    return checkup.ranges.contains(&height) && checkup.ranges.at(&height).is_complete;
  };
  AuditQueue queue;
  const SolvedRange whole =
      run_queue(queue, level, {{&height, 2}}, has_range).ranges.at(&height).values.value();
  CHECK(whole.low == About{2.9, 0.15});
  CHECK(whole.below < whole.low);
  const auto first_step = [](const Checkup& /*first*/) { return true; };
  CHECK(has_range(run_queue(queue, level, {{&height, 5}}, first_step)));
  CHECK_FALSE(has_range(run_queue(queue, level, {{&tunable("run.speed"), 5}}, first_step)));
}

TEST_CASE("the strip's leeway is what moving the press really does, and follows coyote time") {
  const auto script = [](Ticks wait) { return fmt::format("{} right; 50 right jump; 5", wait); };
  const auto lands = [&](Ticks wait, const char* sets) {
    const Run run = play(gap_and_coin(), script(wait), sets);
    return !run.death() && run.last().feet.x > 11.6F && run.last().grounded;
  };
  Session session(gap_and_coin().stage(), test_tuning(), script_of(script(30)));
  Rewinder rewinder(session);
  while (session.advance_script()) {
    session.step();
    rewinder.record_tick(true);
  }
  Leeways leeways;
  const auto leeway_at = [&](Ticks shown) {
    rewinder.seek(shown);
    rewinder.update(Replay::exact);
    leeways.update(rewinder, session.world(), 0, 300);
    return leeways.known().at(31).value();
  };
  for (const Ticks shown : {80, 25, 2}) {  // The jump is in the past, and then in the trail.
    const auto [earlier, later] = leeway_at(shown);
    CHECK(lands(30 - earlier, ""));
    CHECK(lands(30 + later, ""));
    CHECK_FALSE(lands(30 - earlier - 1, ""));
    CHECK_FALSE(lands(30 + later + 1, ""));
  }
  const Ticks usual = leeway_at(2).later;
  TuningSources sources = session.sources();
  sources.live[&tunable("jump.coyote_time")] = 0.05F;
  session.retune(sources);
  CHECK(leeway_at(2).later == usual - 3);
}
