// The audit of each shipped level: from nothing, and again after jump height has changed by 5%.
#include <numeric>

#include "bench/measure.hpp"
#include "bench/subjects.hpp"
#include "tools/audit/audit.hpp"
#include "tools/audit/leeway.hpp"
#include "tools/audit/whole_range.hpp"

namespace {

constexpr Ticks bench_slice = 100;

// Seconds for each level, and milliseconds for each slice.
struct AuditTimes {
  std::vector<double> verdicts;
  std::vector<double> wholes;
  std::vector<double> slices;

  AuditResult add(const AuditSubject& subject, std::shared_ptr<const AuditHints> hints) {
    const double start = cpu_milliseconds();
    Audit audit(subject, {}, std::move(hints));
    for (bool ended = false; !ended;) {
      slices.push_back(milliseconds_for([&] { ended = audit.advance(bench_slice); }));
      if (verdicts.size() == wholes.size() && audit.result().has_finished(AuditCheck::route))
        verdicts.push_back((cpu_milliseconds() - start) / 1000);
    }
    wholes.push_back((cpu_milliseconds() - start) / 1000);
    CHECK(audit.result().is_whole());
    return audit.result();
  }

  void print(std::string_view when) const {
    const auto sum = [](const std::vector<double>& times) {
      return std::reduce(times.begin(), times.end());
    };
    fmt::print("{} levels, {}:\n", wholes.size(), when);
    fmt::print("  verdicts: {:.1f} s in all, median {:.2f} s\n", sum(verdicts),
               percentile(verdicts, 0.5));
    fmt::print("  whole audits: {:.1f} s in all, median {:.1f} s\n", sum(wholes),
               percentile(wholes, 0.5));
    fmt::print(
        "  a slice of {} ticks: {:.1f} ms, {:.1f} ms at the 99th percentile, {:.0f} ms at worst\n",
        bench_slice, percentile(slices, 0.5), percentile(slices, 0.99), std::ranges::max(slices));
  }
};

// Returns the milliseconds that measure_leeway() takes for one of an audit's jumps.
double leeway_milliseconds(const std::shared_ptr<const Stage>& stage, const NeededJump& jump) {
  Inputs inputs;
  for (const Script::Line& line : jump.script.lines) {
    if (const auto* hold = std::get_if<Script::Hold>(&line))
      inputs.insert(inputs.end(), hold->ticks, hold->input);
  }
  World world(stage, shipped_tuning(*stage));
  for (Ticks tick = 0; tick < jump.pause_at; ++tick) world.step(inputs[tick]);
  const auto rest = std::span(inputs).subspan(jump.pause_at);
  return milliseconds_for([&] { measure_leeway(world, rest, jump.press_at - jump.pause_at); });
}

}  // namespace

TEST_CASE("auditing every shipped level") {
  std::map<bool, AuditTimes> first;
  std::map<bool, AuditTimes> again;
  std::vector<double> leeways;
  for (const Path& file : shipped_levels()) {
    const bool is_old = is_in_first_release(file);
    const auto stage = load_stage(file);
    Tuning tuning = shipped_tuning(*stage);
    const AuditResult before = first[is_old].add({stage, tuning}, {});
    for (const NeededJump& jump : before.jumps) leeways.push_back(leeway_milliseconds(stage, jump));
    tuning.jump_height *= 0.95F;
    again[is_old].add({stage, tuning}, before.hints);
  }
  for (const auto& [is_old, times] : first) {
    fmt::print("{}\n", is_old ? "the levels of version 0.1.0" : "the later levels");
    times.print("from nothing");
    again[is_old].print("with jump height 5% lower");
  }
  fmt::print("the leeway of one of {} jumps: {:.1f} ms, and {:.0f} ms at worst\n", leeways.size(),
             percentile(leeways, 0.5), std::ranges::max(leeways));
  fmt::print("peak memory: {:.0f} MiB\n", peak_mebibytes());
}

TEST_CASE("the range over which the first level stays whole") {
  const auto stage = load_stage(shipped_levels().at(0));
  for (const char* key : {"jump.buffer_time", "jump.coyote_time", "jump.height"}) {
    WholeRange range({stage, shipped_tuning(*stage)}, tunable(key));
    const double time = milliseconds_for([&] {
      for (bool ended = false; !ended;) ended = range.advance(bench_slice);
    });
    fmt::print("{} is whole from {:g} to {:g}: {:.1f} s\n", key, range.values().value().low,
               range.values().value().high, time / 1000);
  }
}
