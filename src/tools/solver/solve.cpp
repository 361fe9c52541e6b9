// The `solve` command. It searches the levels on all cores, and prints their results in order.
#include "tools/tools.hpp"

#include "commands/json_output.hpp"
#include "engine/platform/folders.hpp"
#include "tools/solver/level_jobs.hpp"
#include "tools/solver/search_result.hpp"
#include "tools/solver/sweep.hpp"

namespace {

// What was found for one level.
struct Solution {
  SearchResult result;
  std::optional<SolvedRange> range;
};

void solve_level(LevelJob& job, Solution& found, double budget, const std::optional<Sweep>& sweep) {
  // A level that cannot end is searched only for a picture of what the player can reach.
  if (!might_end(*job.stage) && !job.picture) {
    found.result = {.status = Search::Status::out_of_states, .nearest = job.stage->spawn};
    return;
  }
  const auto on_progress = [&](float share) { job.share_done = share; };
  if (!sweep) {
    found.result = search_within(budget, job.stage, job.tuning, {}, on_progress, job.saved);
    return;
  }
  // Keep the result for the lowest value that is solved. Its route is the hint for later values.
  double cpu_seconds = 0;
  float lowest = FLT_MAX;
  found.range = find_range(*sweep, sweep->row->get(job.tuning.in_room(0)), [&](float value) {
    LevelTuning tuning = job.tuning;
    for (Tuning& room : tuning.rooms) sweep->row->set(room, value);
    SearchResult result =
        search_within(budget, job.stage, tuning, found.result.route, on_progress, job.saved);
    cpu_seconds += result.cpu_seconds;
    const bool solved = result.solved();
    const bool is_better = solved ? value < lowest : !found.result.solved();
    if (is_better) found.result = std::move(result);
    if (solved) lowest = std::min(lowest, value);
    return solved;
  });
  found.result.cpu_seconds = cpu_seconds;
}

std::string result_as_text(const LevelJob& job, const Solution& found,
                           const std::optional<Sweep>& sweep) {
  const SearchResult& result = found.result;
  if (found.range) {
    const auto text = [&](float value) { return sweep->row->text(value); };
    std::string sentence = fmt::format("solved with {} from {} to {}", sweep->row->key,
                                       text(found.range->low), text(found.range->high));
    for (const auto& beyond : {found.range->below, found.range->above}) {
      if (beyond) sentence += "; no route found at " + text(*beyond);
    }
    return sentence;
  }
  if (!job.has_goal() && !result.solved()) return "no route found: the level has no goal";
  if (sweep)
    return fmt::format("no route found at any value of {} that was tried", sweep->row->key);
  if (result.solved()) {
    return fmt::format("solved, with a route of {:.1f} s", to_seconds(result.route.length()));
  }
  const std::string room =
      job.stage->room_count() > 1 ? " in " + job.stage->room(result.nearest_room).name : "";
  return fmt::format(
      "no route found: the {} ran out. It got nearest to the goal at {:.1f}, {:.1f}{}",
      result.what_ran_out(), result.nearest.x, result.nearest.y, room);
}

std::string result_as_json(const LevelJob& job, const Solution& found,
                           const std::optional<Sweep>& sweep) {
  const SearchResult& result = found.result;
  OutputJson json{{"file", job.file},
                  {"solved", result.solved()},
                  {"ticks", result.solved() ? result.route.length() : 0},
                  {"cpu_seconds", round_to_decimals(result.cpu_seconds, 3)}};
  if (found.range) {
    // Parsing a tunable's text gives the value its own type: a number, a boolean or a string.
    json["key"] = sweep->row->key;
    json["from"] = OutputJson::parse(sweep->row->text(found.range->low));
    json["to"] = OutputJson::parse(sweep->row->text(found.range->high));
  }
  if (job.stage && !result.solved()) {
    if (!job.has_goal()) json["no_goal"] = true;
    json["ran_out"] = result.what_ran_out();
    json["nearest"] = {round_to_decimals(result.nearest.x, 2),
                       round_to_decimals(result.nearest.y, 2)};
    if (job.stage->room_count() > 1)
      json["nearest_map"] = to_text(job.stage->room(result.nearest_room).level.file);
  }
  return one_line(json);
}

// Prints a level's result and writes its files. Returns the exit status for that level.
int report_result(const LevelJob& job, const Solution& found, const Arguments& arguments,
                  const std::optional<Sweep>& sweep) {
  if (arguments.json) fmt::print("{}\n", result_as_json(job, found, sweep));
  if (!job.stage) return exit_bad_input;
  if (!arguments.json) {
    fmt::print("{}: {} ({:.2f} CPU s)\n", job.file, result_as_text(job, found, sweep),
               found.result.cpu_seconds);
  }
  std::fflush(stdout);
  if (job.out && found.result.solved()) {
    replace_file(*job.out, found.result.route.text(), Writing::script);
  }
  if (job.picture) save_route_picture(job.stage, found.result, assets_folder(), *job.picture);
  return found.result.solved() ? exit_done : exit_no;
}

}  // namespace

int solve(const Arguments& arguments) {
  const double budget = read_budget(arguments);
  std::optional<Sweep> sweep;
  if (!arguments.sweep.empty())
    sweep = within("--sweep", [&] { return parse_sweep(arguments.sweep); });
  std::deque<LevelJob> jobs = read_jobs(arguments);
  std::vector<Solution> found(jobs.size());
  return run_jobs(
      jobs, [&](std::size_t i) { solve_level(jobs[i], found[i], budget, sweep); },
      [&](std::size_t i) { return report_result(jobs[i], found[i], arguments, sweep); });
}
