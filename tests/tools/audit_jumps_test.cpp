// Compares the audit's timing windows with brute force, which plays every tick of one plain way.
#include "support/audits.hpp"
#include "tools/audit/leeway.hpp"
#include "tools/audit/trials.hpp"

namespace {

using Kind = NeededJump::Kind;

// Returns the longest run of consecutive ticks, from 1 to `last`, for which the script wins.
Ticks brute_window(const Course& course, const std::string& sets, Ticks last,
                   const std::function<std::string(Ticks)>& script_for) {
  const Tuning tuning = subject_of(course, sets).tuning.in_room(0);
  Ticks longest = 0;
  for (Ticks tick = 1, run = 0; tick <= last; ++tick) {
    World world(course.stage, tuning);
    for (const Script::Line& line : script_of(script_for(tick)).lines) {
      const auto [ticks, input] = std::get<Script::Hold>(line);
      for (Ticks i = 0; i < ticks && !world.dead() && !world.finished(); ++i) world.step(input);
    }
    run = world.finished() ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

std::string run_and_jump(Ticks press) { return fmt::format("{} right; 170 right jump", press); }

Ticks only_window(const Course& course, const std::string& sets) {
  const AuditResult result = audited(course, sets);
  REQUIRE(result.jumps.size() == 1);
  return result.jumps[0].window;
}

// Returns on how many ticks a jump to the right, from standing where `jump` takes off, lands on
// something. It tries the next five seconds, and every time to stop steering.
Ticks standing_window(const Course& course, const NeededJump& jump) {
  World world(course.stage, subject_of(course).tuning.in_room(0));
  world.begin_attempt(jump.place);
  const Input leap = with({}, Action::jump);
  Ticks longest = 0;
  for (Ticks tick = 0, run = 0; tick < 5 * ticks_per_second; ++tick) {
    const World::Snapshot standing = world.snapshot();
    bool lands = false;
    for (Ticks steers = 60; steers > 10 && !lands; steers -= 10) {
      for (Ticks flown = 0; flown < 60 && !lands; ++flown) {
        world.step(flown < steers ? with(leap, Action::right) : leap);
        lands = world.player().ground && world.player().feet.x > jump.place.x + 2;
      }
      world.restore(standing);
    }
    run = lands ? run + 1 : 0;
    longest = std::max(longest, run);
    world.step({});
  }
  return longest;
}

// A drop on to a ledge one tile wide, from which the next bank is an easy jump away.
Sketch drop_on_to_a_post() {
  return Sketch::empty(30, 22)
      .spawn({1, 8})
      .box("solid", {{0, 8}, {8, 22}})
      .box("solid", {{0, 0}, {10, 6.9F}})
      .box("solid", {{14, 18}, {15, 22}})
      .box("solid", {{18, 17}, {30, 22}})
      .box("solid", {{19, 0}, {30, 13}})
      .box("goal", {{26, 13}, {27, 17}});
}

}  // namespace

TEST_CASE("a way that needs no jump lists none") {
  CHECK(audited(Sketch{"P         G", "###########"}).jumps.empty());
  const Sketch downhill{"P                    ", "####\\                ", "#######              ",
                        "#######      /#\\    G", "#####################"};
  const AuditResult result = audited(downhill, "jump.air_jumps=1 dash.enabled=true");
  CHECK(result.solved);
  CHECK(result.jumps.empty());

  // The hole in the upper floor can be jumped, but the way under it needs nothing.
  const Sketch underpass{"P               ", "######    ####  ", "               G",
                         "################"};
  CHECK(audited(underpass).jumps.empty());
  const Sketch ladder = Sketch::floor(20, 20)
                            .spawn({2, 19})
                            .box("solid", {{12, 5}, {20, 19}})
                            .box("ladder", cell_box(11, 5, 1, 14))
                            .box("goal", cell_box(18, 4));
  CHECK(audited(ladder).jumps.empty());
}

TEST_CASE("a gap's window is that of brute force, whatever its width and the tuning") {
  Dice dice(18);
  for (int round = 0; round < 14; ++round) {
    const Course gap = banks_with({static_cast<float>(dice.whole(12, 30)) / 4});
    const std::string sets =
        fmt::format("jump.coyote_time={} jump.height={} run.speed={}", dice.whole(0, 4) * 0.05,
                    dice.whole(3, 5), dice.whole(10, 13));
    CAPTURE(sets);
    const Ticks expected = brute_window(gap, sets, 110, run_and_jump);
    REQUIRE(expected > 0);
    CHECK(only_window(gap, sets) == expected);
  }
}

TEST_CASE("a window of a tick or two is measured too, and its script gets across") {
  const Course gap = banks_with({8.6F});
  const AuditResult result = audited(gap);
  REQUIRE(result.jumps.size() == 1);
  const NeededJump& jump = result.jumps[0];
  CHECK(jump.window == brute_window(gap, "", 110, run_and_jump));
  CHECK(jump.window < 5);
  CHECK(jump.kind == Kind::gap);
  const Run run = play(gap, jump.script.text());
  CHECK(run.ticks_of("jump").back() == jump.press_at + 1);
  CHECK(run[jump.press_at].feet == jump.place);
  CHECK(jump.pause_at < jump.press_at);
  CHECK(run.last().grounded);
  CHECK(run.last().feet.x > 22);
}

TEST_CASE("a step can wait for ever, unless there are spikes at its foot") {
  const Sketch step = Sketch::floor(26, 12)
                          .spawn({1, 11})
                          .box("solid", {{14, 8}, {26, 11}})
                          .box("goal", {{24, 0}, {25, 8}});
  CHECK(brute_window(step, "", 200, run_and_jump) >= longest_window);
  CHECK(only_window(step, "") == longest_window);
  const Course spiked = Sketch(step).box("hazard", {{12, 10.5F}, {14, 11}});
  const Ticks gained_by_steering =
      only_window(spiked, "") - brute_window(spiked, "", 110, run_and_jump);
  CHECK(gained_by_steering >= 0);
  CHECK(gained_by_steering <= 1);
}

TEST_CASE("each gap is listed once, in order, and a stepping stone is not leapt over") {
  const AuditResult three = audited(banks_with({4, 7.5F, 6}));
  REQUIRE(three.jumps.size() == 3);
  CHECK(three.jumps[0].place.x == About{12, 2.5});
  CHECK(three.jumps[0].window > three.jumps[2].window);
  CHECK(three.jumps[2].window > three.jumps[1].window);
  CHECK(name_of_jump(three.jumps, 2) == "the third gap");

  const AuditResult stone = audited(banks_with({8.5F}).box("solid", {{17, 10}, {19, 12}}));
  REQUIRE(stone.jumps.size() == 2);
  CHECK(stone.tightest_jump()->window > 15);
}

TEST_CASE("a wall kick's window is that of brute force") {
  // The player jumps at the wall on the right, and kicks back on to the ledge above the spawn.
  const Course shaft = Sketch::floor(18, 16)
                           .spawn({8, 15})
                           .box("solid", {{15, 0}, {18, 15}})
                           .box("solid", {{0, 10}, {11.5F, 11}})
                           .box("goal", {{8, 0}, {9, 10}});
  const std::string walls = "wall.enabled=true";
  Ticks expected = 0;
  for (const Ticks jump : {22, 26, 30, 34}) {
    const auto kick_at = [&](Ticks delay) {
      return fmt::format("{} right; {} right jump; 1 right; 70 left jump", jump, delay);
    };
    expected = std::max(expected, brute_window(shaft, walls, 60, kick_at));
  }
  const AuditResult result = audited(shaft, walls);
  REQUIRE(result.jumps.size() == 2);
  CHECK(result.jumps[1].kind == Kind::wall_kick);
  CHECK(expected > 5);
  CHECK(result.jumps[1].window == About{static_cast<double>(expected), 2});
}

TEST_CASE("the window for boarding a moving platform is at least as wide as by brute force") {
  const Course ferry = banks_with({26})
                           .shape("path", {{{32, 10}, {18, 10}}, false})
                           .box("platform", {{32, 10}, {36, 10.5F}}, "path=5 speed=5");
  // Brute force waits, runs and jumps, and counts any landing beyond the bank.
  Ticks expected = 0;
  for (const Ticks wait : {30, 60, 90}) {
    for (Ticks press = 1, run = 0; press < 100; ++press) {
      const std::string script = fmt::format("{}; {} right; 50 right jump", wait, press);
      const Run played = play(ferry, script, one_jump_and(""));
      const auto boards = [](const Frame& frame) { return frame.grounded && frame.feet.x > 16; };
      run = std::ranges::any_of(played.frames, boards) ? run + 1 : 0;
      expected = std::max(expected, run);
    }
  }
  const AuditResult result = audited(ferry);
  REQUIRE(result.jumps.size() == 2);
  CHECK(expected > 5);
  CHECK(result.jumps[0].window >= expected);

  // Nor is it wider than brute force finds from where the audit stands.
  const NeededJump& boarding = result.jumps[0];
  const Ticks standing = standing_window(ferry, boarding);
  CHECK(boarding.window == About{static_cast<double>(standing), 3});
  for (const NeededJump& jump : result.jumps) {
    CHECK(jump.window < longest_window);
    const Run run = play(ferry, jump.script.text());
    CHECK(run.last().grounded);
    CHECK(run.last().feet.x > jump.place.x + 2);
  }
}

TEST_CASE("coyote time widens a gap's window by its own length, and the buffer leaves it alone") {
  const Course gap = banks_with({6});
  const Ticks strict = only_window(gap, "jump.coyote_time=0 jump.buffer_time=0");
  CHECK(only_window(gap, "jump.coyote_time=0.1 jump.buffer_time=0") == strict + 6);
  CHECK(only_window(gap, "jump.coyote_time=0.2 jump.buffer_time=0") == strict + 12);
  CHECK(only_window(gap, "jump.coyote_time=0 jump.buffer_time=0.3") == strict);
}

TEST_CASE("the buffer widens the window of a jump that follows a landing") {
  const Course post = drop_on_to_a_post();
  Ticks narrower = 0;
  for (const char* buffer : {"0", "0.15", "0.3"}) {
    const std::string sets = fmt::format("jump.buffer_time={}", buffer);
    CAPTURE(sets);
    const Ticks window = only_window(post, sets);
    CHECK(window >= brute_window(post, sets, 120, run_and_jump));
    CHECK(window > narrower);
    narrower = window;
  }
}

TEST_CASE("a gap that only a sprint clears is solved, and its window is that of brute force") {
  const Course gap = banks_with({11});
  const std::string sprint = "run.sprint_scale=1.6";
  CHECK_FALSE(audited(gap).solved);
  const auto sprinting = [](Ticks press) {
    return fmt::format("{} right dash; 150 right dash jump", press);
  };
  CHECK(only_window(gap, sprint) ==
        About{static_cast<double>(brute_window(gap, sprint, 90, sprinting)), 1});
}

TEST_CASE("a played jump's leeway is the part of its window on each side of the press") {
  const Course gap = banks_with({6});
  const Ticks window = brute_window(gap, "", 110, run_and_jump);
  const auto leeway_at = [&](Ticks press) {
    Inputs inputs(press, with({}, Action::right));
    inputs.resize(press + 60, with(inputs[0], Action::jump));
    World world(gap.stage, subject_of(gap).tuning.in_room(0));
    const std::uint64_t before = world.hash();
    const std::optional<Leeway> leeway = measure_leeway(world, inputs, press);
    CHECK(world.hash() == before);
    return leeway;
  };
  const Ticks last = play(gap, "120 right").first_airborne() + 5;
  for (const Ticks later : {0, 4, window - 1}) {
    const Leeway leeway = leeway_at(last - later).value();
    CHECK(leeway.later == later);
    CHECK(leeway.earlier == window - 1 - later);
  }
  CHECK_FALSE(leeway_at(last + 1));       // too late to jump
  CHECK_FALSE(leeway_at(last - window));  // falls short
}

TEST_CASE("a trial ends even where jump can be pressed for ever without getting anywhere") {
  // The player swims under a roof, at the surface, or in a pool with air under a low roof.
  for (const Tiles roof : {8.0F, 1.0F, 6.0F}) {
    CAPTURE(roof);
    const Course course = Sketch::floor(20, 30)
                              .spawn({10, 15})
                              .box("water", {{0, 8}, {20, 28}})
                              .box("solid", {{0, 0}, {20, roof}});
    const AuditSubject subject = subject_of(course, "jump.air_jumps=1");
    Effort effort;
    Runner runner(subject, effort);
    const Footholds footholds({}, {runner.world(), {}});
    const Approach start{std::make_shared<Moment>(runner.snapshot())};
    const Flight climb{.inputs = {with({}, Action::jump)}, .kicks = Flight::Kicks::with_air_jumps};
    const Trial trial = RunUp(runner, footholds, start, {}).fly(0, climb, true);
    CHECK_FALSE(trial.reached);
    CHECK(trial.inputs.size() < 30 * ticks_per_second);
  }
}

TEST_CASE("a trial counts a jump as a take-off, but not a stroke in water") {
  const auto two_taps_in = [](const Course& course) {
    const AuditSubject subject = subject_of(course);
    Effort effort;
    Runner runner(subject, effort);
    const Footholds footholds({}, {runner.world(), {}});
    const Approach start{std::make_shared<Moment>(runner.snapshot())};
    Inputs inputs(70);
    inputs[5].hold(Action::jump);
    inputs[65].hold(Action::jump);
    return RunUp(runner, footholds, start, {}).fly(0, {inputs});
  };
  const Sketch dry = Sketch::floor(20, 30).spawn({10, 29});
  const Trial jumping = two_taps_in(dry);
  REQUIRE(jumping.take_offs.size() == 2);
  CHECK(jumping.take_offs[0].press == 5);
  CHECK(jumping.take_offs[1].press == 65);

  const Trial swimming = two_taps_in(Sketch(dry).box("water", {{0, 8}, {20, 29}}));
  CHECK(swimming.path.at(15).y < 28.5F);
  CHECK(swimming.take_offs.empty());
}
