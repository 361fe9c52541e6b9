// The solver's and the workbench's speed. `./run bench` runs these, and nothing else does.
#include "app/campaign.hpp"
#include "app/folders.hpp"
#include "support/play.hpp"
#include "tools/solver/answer.hpp"
#include "tools/solver/cpu_time.hpp"
#include "tools/study/rewinder.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// 200 x 30 tiles: 11 banks at random heights, 10 gaps that each need their platform, 8 walkers,
// 60 coins and, if asked for, 3 crates.
Sketch ferry_country(int seed, int crates) {
  Dice dice(seed);
  Sketch sketch = Sketch::empty(200, 30);
  int objects = 0;
  for (int bank = 0; bank <= 10; ++bank) {
    const auto left = static_cast<float>(bank * 19);
    const auto top = static_cast<float>(dice.whole(20, 23));
    const auto add = [&](const char* kind, Box box, const std::string& properties = "") {
      sketch.box(kind, box.moved({left, top}), properties);
      ++objects;
    };
    add("solid", {{0, 0}, {bank == 10 ? 10.0F : 7, 30 - top}});
    if (bank == 0) add("spawn", {{1, -1}, {2, 0}});
    if (bank >= 1 && bank <= 8) add("walker", {{3, -1}, {4, 0}});
    if (bank % 3 == 2 && crates-- > 0) add("crate", {{5, -1}, {6, 0}});
    if (bank == 10) add("goal", {{8, -1}, {9, 0}});
    if (bank == 10) break;
    for (const float x : {1.0F, 4.0F, 7.0F, 10.0F, 13.0F, 16.0F})
      add("coin", {{x, -4}, {x + 1, -3}});
    sketch.shape("path", {{{0, 0}, {6, 0}}, false});
    const auto speed = dice.between(2, 4);
    add("platform", {{9, 0}, {11, 0.5F}}, fmt::format("path={} speed={}", ++objects, speed));
  }
  return sketch;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

template <class Work>
double median_milliseconds(Work work) {
  std::vector<double> times;
  for (int round = 0; round < 21; ++round) {
    const double start = thread_cpu_seconds();
    work(round);
    times.push_back((thread_cpu_seconds() - start) * 1000);
  }
  return median_of(times);
}

Tuning one_jump_only() { return test_tuning("jump.air_jumps=0 dash.enabled=false").in_force(); }

void time_rewinding(std::string_view name, const std::shared_ptr<const Stage>& stage) {
  const Answer answer = search_within(30, stage, one_jump_only());
  Session session(stage, {}, answer.route);
  Rewinder rewinder(session);
  const Ticks end = answer.route.length() - 1;
  while (session.world().tick() < end) {
    session.step();
    rewinder.follow(false);
  }
  REQUIRE(end > Rewinder::longest_trail + 100);
  rewinder.seek(100);
  const double trail = median_milliseconds([&](int round) {
    TuningSources sources = session.sources();
    sources.live[&tunable("camera.lag")] = static_cast<float>(round) / 100;  // bends nothing
    session.retune(std::move(sources));
    rewinder.update(Replay::quick);
  });
  CHECK(std::ssize(rewinder.trail()->beats()) > Rewinder::longest_trail);
  const double scrub = median_milliseconds([&](int round) { rewinder.seek(end - 7 * round); });
  const double exact = median_milliseconds([&](int round) {
    rewinder.seek(end - round);
    rewinder.let_go();
  });
  fmt::print(
      "{}: a 10 s trail {:.1f} ms, a move of the scrubber {:.1f} ms, an exact rewind to {:.0f} s "
      "{:.0f} ms\n",
      name, trail, scrub, to_seconds(end), exact);
}

}  // namespace

TEST_CASE("solving 200 x 30 tiles" * doctest::skip()) {
  std::vector<double> times;
  for (int seed = 0; seed < 11; ++seed) {
    const Answer answer = search_within(30, ferry_country(seed, 3).stage(), one_jump_only());
    CHECK(answer.solved());
    times.push_back(answer.cpu_seconds);
  }
  fmt::print("solve 200 x 30 tiles: median {:.2f} CPU s, slowest {:.2f} s, of {} levels\n",
             median_of(times), std::ranges::max(times), times.size());
}

TEST_CASE("solving every shipped level" * doctest::skip()) {
  TuningSources sources{.file = read_tuning(assets_folder() / "tuning.toml")};
  double seconds = 0;
  for (const Path& file : read_campaign(assets_folder() / "levels.toml").levels()) {
    const auto stage = load_stage(file);
    sources.level = stage->tuning;
    const Answer answer = search_within(30, stage, sources.in_force());
    CHECK(answer.solved());
    seconds += answer.cpu_seconds;
  }
  fmt::print("solve every shipped level: {:.1f} CPU s in all\n", seconds);
}

TEST_CASE("rewinding" * doctest::skip()) {
  time_rewinding("the first level",
                 load_stage(read_campaign(assets_folder() / "levels.toml").story()[0]));
  time_rewinding("200 x 30 tiles, 10 platforms, 8 walkers", ferry_country(0, 0).stage());
}
