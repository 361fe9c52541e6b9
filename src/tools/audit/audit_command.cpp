// The `audit` command. It audits the levels on all cores, and prints their results in order.
#include "tools/tools.hpp"

#include "commands/json_output.hpp"
#include "engine/platform/folders.hpp"
#include "tools/audit/audit.hpp"
#include "tools/audit/audit_picture.hpp"
#include "tools/solver/level_jobs.hpp"
#include "tools/solver/search_result.hpp"

namespace {

struct TimedAudit {
  AuditResult result;
  double cpu_seconds = 0;
};

// No one search may use up the budget, or a level with one fault would have nothing else checked.
// The limits are in ticks, so that the answer is the same on any machine that is fast enough.
TimedAudit audit_within(double budget, LevelJob& job) {
  const double start = thread_cpu_seconds();
  const AuditLimits limits{.for_route = std::llround(budget * 100'000),
                           .for_others = std::llround(budget * 20'000),
                           .memory = search_memory};
  Audit audit({job.stage, job.tuning, job.saved}, limits);
  for (bool ended = false; !ended;) {
    if (thread_cpu_seconds() - start >= budget) audit.stop();
    ended = audit.advance(200);
    const AuditResult& so_far = audit.result();
    job.share_done = (so_far.share_done + static_cast<float>(so_far.finished.size())) /
                     (audit_checks.size() + 1);
  }
  return {audit.result(), thread_cpu_seconds() - start};
}

std::string place_as_text(const Stage& level, const Finding& finding) {
  const std::string room = level.room_count() > 1 ? " in " + level.room(finding.room).name : "";
  return fmt::format("{:.1f}, {:.1f}{}", finding.place.x, finding.place.y, room);
}

std::string failure_as_text(const Stage& level, const Failure& failure) {
  const std::string id = failure.tiled_id != 0 ? fmt::format(" (id {})", failure.tiled_id) : "";
  const char* share = failure.ran_out == RanOut::budget ? "its share of " : "";
  return fmt::format("{}{}: {}the {} ran out", place_as_text(level, failure), id, share,
                     name_of(failure.ran_out));
}

std::string route_as_text(const Stage& level, const AuditResult& result) {
  if (result.solved)
    return fmt::format("solved, with a route of {:.1f} s",
                       to_seconds(result.route.script.length()));
  if (!result.has_goal) return "no route found: the level has no goal";
  return fmt::format("no route found: the {} ran out. It got nearest to the goal at {}",
                     name_of(result.ran_out), place_as_text(level, result.route));
}

void print_jumps(const Stage& level, const AuditResult& result) {
  const std::vector<NeededJump>& jumps = result.jumps;
  if (!result.solved) {
    fmt::print("  jumps: not measured, since there is no route\n");
  } else if (result.cut_short.contains(AuditCheck::jumps)) {
    fmt::print("  jumps: the budget ran out after {} had been measured\n", jumps.size());
  } else if (const NeededJump* tightest = result.tightest_jump()) {
    fmt::print("  jumps: {}, and the tightest is {}, with a window of {}\n", jumps.size(),
               name_of_jump(jumps, tightest - jumps.data()), window_text(tightest->window));
  } else {
    fmt::print("  jumps: the way needs none\n");
  }
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    fmt::print("    {:<24}{:<20}at {}\n", name_of_jump(jumps, i), window_text(jumps[i].window),
               place_as_text(level, jumps[i]));
  }
}

void print_needs(const Stage& level, const AuditResult& result) {
  for (const Tunable* need : result.needs) {
    const auto skipped = std::ranges::find(result.skipped, need, &SkippedNeed::tunable);
    std::string verdict = "no route found without it";
    if (result.cut_short.contains(AuditCheck::needs)) verdict += " before the budget ran out";
    if (!result.solved) verdict = "not tried, since there is no route";
    if (skipped != result.skipped.end()) {
      verdict = "SKIPPED: a route without it parts from the usual one at " +
                place_as_text(level, *skipped);
    }
    fmt::print("  needs {}: {}\n", need->key, verdict);
  }
}

void print_audit(const LevelJob& job, const TimedAudit& timed) {
  const Stage& level = *job.stage;
  const AuditResult& result = timed.result;
  fmt::print("{}: {} ({:.2f} CPU s)\n", job.file, route_as_text(level, result), timed.cpu_seconds);
  fmt::print("  coins: {} of {} reached\n", result.coins - std::ssize(result.unreached),
             result.coins);
  for (const Failure& coin : result.unreached) {
    fmt::print("    UNREACHED: no route found to the coin at {}\n", failure_as_text(level, coin));
  }
  fmt::print("  checkpoints: {} of {} reached, with a route to the goal from {}\n",
             result.checkpoints, level.count_in_all_rooms("checkpoint"),
             result.checkpoints - std::ssize(result.dead_ends));
  for (const Failure& checkpoint : result.dead_ends) {
    fmt::print("    DEAD END: no route found from the checkpoint at {}\n",
               failure_as_text(level, checkpoint));
  }
  print_needs(level, result);
  print_jumps(level, result);
}

OutputJson place_as_json(const Stage& level, const Finding& finding) {
  OutputJson json{{"x", round_to_decimals(finding.place.x, 2)},
                  {"y", round_to_decimals(finding.place.y, 2)}};
  if (level.room_count() > 1) json["map"] = to_text(level.room(finding.room).level.file);
  return json;
}

std::string audit_as_json(const LevelJob& job, const TimedAudit& timed) {
  const AuditResult& result = timed.result;
  OutputJson json{{"file", job.file},
                  {"solved", result.solved},
                  {"cpu_seconds", round_to_decimals(timed.cpu_seconds, 3)}};
  for (const char* list : {"unreached", "dead_ends", "skipped", "jumps", "failures", "cut_short"})
    json[list] = OutputJson::array();
  const auto add_failure = [&](AuditCheck check, const Finding& finding, RanOut ran_out) {
    OutputJson failure{{"check", name_of(check)}, {"ran_out", name_of(ran_out)}};
    failure.update(place_as_json(*job.stage, finding));
    json["failures"].push_back(std::move(failure));
  };
  if (job.stage && !result.solved) add_failure(AuditCheck::route, result.route, result.ran_out);
  for (const Failure& coin : result.unreached) {
    json["unreached"].push_back(coin.tiled_id);
    add_failure(AuditCheck::coins, coin, coin.ran_out);
  }
  for (const Failure& checkpoint : result.dead_ends) {
    json["dead_ends"].push_back(checkpoint.tiled_id);
    add_failure(AuditCheck::checkpoints, checkpoint, checkpoint.ran_out);
  }
  for (const SkippedNeed& need : result.skipped) json["skipped"].push_back(need.tunable->key);
  for (const NeededJump& jump : result.jumps) {
    json["jumps"].push_back(place_as_json(*job.stage, jump));
    json["jumps"].back()["window"] = jump.window;
  }
  for (const AuditCheck check : result.cut_short) json["cut_short"].push_back(name_of(check));
  return one_line(json);
}

// Prints a level's result and draws its picture. Returns the exit status for that level.
int report_audit(const LevelJob& job, const TimedAudit& timed, const Arguments& arguments) {
  const AuditResult& result = timed.result;
  if (arguments.json) fmt::print("{}\n", audit_as_json(job, timed));
  if (!job.stage) return exit_bad_input;
  if (!arguments.json) print_audit(job, timed);
  std::fflush(stdout);
  if (job.picture) save_audit_picture(job.stage, result, assets_folder(), *job.picture);
  if (!result.cut_short.empty()) {
    warn({fmt::format("{}: the budget ran out during the check of the {}; raise --budget to finish",
                      job.file, name_of(*result.cut_short.begin()))});
  }
  if (!result.needs_problem.empty()) {
    fmt::print(stderr, "error: {}: {}\n", job.file, result.needs_problem);
    return exit_bad_input;
  }
  return result.has_fault() ? exit_no : exit_done;
}

}  // namespace

int audit(const Arguments& arguments) {
  const double budget = read_budget(arguments);
  std::deque<LevelJob> jobs = read_jobs(arguments);
  std::vector<TimedAudit> audits(jobs.size());
  return run_jobs(
      jobs, [&](std::size_t i) { audits[i] = audit_within(budget, jobs[i]); },
      [&](std::size_t i) { return report_audit(jobs[i], audits[i], arguments); });
}
