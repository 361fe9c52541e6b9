// The `solve` command. It searches the levels on all cores, and prints their results in order.
#include "tools/tools.hpp"

#include <atomic>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "core/text.hpp"
#include "engine/platform/folders.hpp"
#include "player/check_moves.hpp"
#include "tools/solver/search_result.hpp"
#include "tools/solver/sweep.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

// One level to solve, and its result.
struct Job {
  std::string file;
  std::shared_ptr<const Stage> stage;
  LevelTuning tuning;
  NamedNumbers saved;
  std::optional<Path> out;
  std::optional<Path> picture;

  SearchResult result;
  std::optional<SolvedRange> range;
  std::atomic<float> share_done = 0;
  std::promise<void> done;

  bool has_goal() const { return stage->count_in_all_rooms("goal") > 0; }
};

// Returns the file to write for a level, or nothing if `name` is empty. With several levels, each
// gets its own file: routes.txt becomes routes-mesa.txt.
std::optional<Path> output_for(const std::string& name, const Arguments& arguments,
                               std::size_t index) {
  if (name.empty()) return std::nullopt;
  const auto stem_of = [](const std::string& file) { return to_text(to_path(file).stem()); };
  Path file = to_path(name);
  if (arguments.files.size() > 1) {
    std::string level = stem_of(arguments.files[index]);
    if (std::ranges::count(arguments.files, level, stem_of) > 1)
      level += fmt::format("-{}", index + 1);
    file.replace_filename(to_path(stem_of(name) + "-" + level + to_text(file.extension())));
  }
  return file;
}

// Throws if an output cannot or must not be written. Call it once every level has been read.
void check_outputs(const Arguments& arguments, const std::deque<Job>& jobs) {
  const Path out = to_path(arguments.out);
  const Path picture = to_path(arguments.picture);
  if (!out.empty() && out.lexically_normal() == picture.lexically_normal()) {
    fail("--out and --picture are both {}; give each its own name", arguments.out);
  }
  // With several levels, the names as typed are never written. Check them anyway, because in
  // `--out levels/*.tmx` the first level has been taken for the name.
  std::error_code ignored;
  if (is_regular_file(out, ignored)) require_writable(out, Writing::script);
  if (is_regular_file(picture, ignored)) require_writable(picture, Writing::picture);
  for (const Job& job : jobs) {
    if (job.out) require_writable(*job.out, Writing::script);
    if (job.picture) require_picture_writable(*job.picture);
  }
}

// A level that cannot be read is reported, and the others are still solved.
std::deque<Job> read_jobs(const Arguments& arguments) {
  const TuningSources sources = read_sources(arguments, tuning_files(arguments));
  RunStart start;
  for (const std::string& value : arguments.gives)
    within("--give", [&] { return parse_start_line("give " + value, start); });
  std::deque<Job> jobs;
  for (std::size_t i = 0; i < arguments.files.size(); ++i) {
    Job& job = jobs.emplace_back();
    job.file = arguments.files[i];
    job.saved = start.saved;
    job.out = output_for(arguments.out, arguments, i);
    job.picture = output_for(arguments.picture, arguments, i);
    try {
      job.stage = load_stage(to_path(job.file));
    } catch (const Error& error) {
      fmt::print(stderr, "error: {}\n", error.what());
      continue;
    }
    job.tuning = {*job.stage, sources};
    warn(job.stage->warnings);
    for (const std::string& warning : check_moves(job.tuning.in_room(0)))
      warn({job.file + ": " + warning});
    if (!job.has_goal()) {
      warn({job.file + ": there is no goal to head for; add a box, and give it the class goal"});
    }
  }
  return jobs;
}

// Returns true if the level has a goal, or an entity which might call World::finish().
bool might_end(const Stage& stage) {
  const auto might_end_it = [](const auto& entity) {
    return entity->class_name == "goal" || !is_simple_class(entity->class_name);
  };
  for (int room = 0; room < stage.room_count(); ++room) {
    if (std::ranges::any_of(stage.room(room).entities, might_end_it)) return true;
  }
  return false;
}

void run_job(Job& job, double budget, const std::optional<Sweep>& sweep) {
  // A level that cannot end is searched only for a picture of what the player can reach.
  if (!might_end(*job.stage) && !job.picture) {
    job.result = {.status = Search::Status::out_of_states, .nearest = job.stage->spawn};
    return;
  }
  const auto on_progress = [&](float share) { job.share_done = share; };
  if (!sweep) {
    job.result = search_within(budget, job.stage, job.tuning, {}, on_progress, job.saved);
    return;
  }
  // Keep the result for the lowest value that is solved. Its route is the hint for later values.
  double cpu_seconds = 0;
  float lowest = FLT_MAX;
  job.range = find_range(*sweep, sweep->row->get(job.tuning.in_room(0)), [&](float value) {
    LevelTuning tuning = job.tuning;
    for (Tuning& room : tuning.rooms) sweep->row->set(room, value);
    SearchResult result =
        search_within(budget, job.stage, tuning, job.result.route, on_progress, job.saved);
    cpu_seconds += result.cpu_seconds;
    const bool solved = result.solved();
    const bool is_better = solved ? value < lowest : !job.result.solved();
    if (is_better) job.result = std::move(result);
    if (solved) lowest = std::min(lowest, value);
    return solved;
  });
  job.result.cpu_seconds = cpu_seconds;
}

std::string result_as_text(const Job& job, const std::optional<Sweep>& sweep) {
  const SearchResult& result = job.result;
  if (job.range) {
    const auto text = [&](float value) { return sweep->row->text(value); };
    std::string sentence = fmt::format("solved with {} from {} to {}", sweep->row->key,
                                       text(job.range->low), text(job.range->high));
    for (const auto& beyond : {job.range->below, job.range->above}) {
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

double round_to_decimals(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::nearbyint(value * scale) / scale;
}

std::string result_as_json(const Job& job, const std::optional<Sweep>& sweep) {
  using Json = nlohmann::ordered_json;
  const SearchResult& result = job.result;
  Json json{{"file", job.file},
            {"solved", result.solved()},
            {"ticks", result.solved() ? result.route.length() : 0},
            {"cpu_seconds", round_to_decimals(result.cpu_seconds, 3)}};
  if (job.range) {
    // Parsing a tunable's text gives the value its own type: a number, a boolean or a string.
    json["key"] = sweep->row->key;
    json["from"] = Json::parse(sweep->row->text(job.range->low));
    json["to"] = Json::parse(sweep->row->text(job.range->high));
  }
  if (job.stage && !result.solved()) {
    if (!job.has_goal()) json["no_goal"] = true;
    json["ran_out"] = result.what_ran_out();
    json["nearest"] = {round_to_decimals(result.nearest.x, 2),
                       round_to_decimals(result.nearest.y, 2)};
    if (job.stage->room_count() > 1)
      json["nearest_map"] = to_text(job.stage->room(result.nearest_room).level.file);
  }
  // A file name may not be UTF-8. Its bad bytes become U+FFFD, so that the line is still JSON.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void wait_showing_progress(Job& job, std::size_t index, std::size_t count) {
  auto done = job.done.get_future();
  const bool on_terminal = isatty(fileno(stderr)) != 0;
  std::string line;
  while (on_terminal &&
         done.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
    line =
        fmt::format("level {} of {}: {:3.0f}% of the way", index + 1, count, job.share_done * 100);
    fmt::print(stderr, "\r{}", line);
  }
  if (!line.empty()) fmt::print(stderr, "\r{}\r", std::string(line.size(), ' '));
  done.get();
}

// Prints a level's result and writes its files. Returns the exit status for that level.
int report_result(const Job& job, const Arguments& arguments, const std::optional<Sweep>& sweep) {
  if (arguments.json) fmt::print("{}\n", result_as_json(job, sweep));
  if (!job.stage) return exit_bad_input;
  if (!arguments.json) {
    fmt::print("{}: {} ({:.2f} CPU s)\n", job.file, result_as_text(job, sweep),
               job.result.cpu_seconds);
  }
  std::fflush(stdout);
  if (job.out && job.result.solved()) {
    replace_file(*job.out, job.result.route.text(), Writing::script);
  }
  if (job.picture) save_route_picture(job.stage, job.result, assets_folder(), *job.picture);
  return job.result.solved() ? exit_done : exit_no;
}

}  // namespace

int solve(const Arguments& arguments) {
  const auto budget = parse_float(arguments.budget);
  if (!(budget > 0 && budget <= 86'400)) {
    fail("--budget is '{}', but must be a number of seconds above 0, up to 86400",
         arguments.budget);
  }
  std::optional<Sweep> sweep;
  if (!arguments.sweep.empty())
    sweep = within("--sweep", [&] { return parse_sweep(arguments.sweep); });
  std::deque<Job> jobs = read_jobs(arguments);
  check_outputs(arguments, jobs);

  // Each worker thread takes the next job until none is left.
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    while (true) {
      const std::size_t i = next.fetch_add(1);
      if (i >= jobs.size()) return;
      try {
        if (jobs[i].stage) run_job(jobs[i], *budget, sweep);
        jobs[i].done.set_value();
      } catch (...) {
        jobs[i].done.set_exception(std::current_exception());
      }
    }
  };
  std::vector<std::future<void>> workers(
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, jobs.size()));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);

  int status = exit_done;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    wait_showing_progress(jobs[i], i, jobs.size());
    const int level_status = report_result(jobs[i], arguments, sweep);
    status = std::max(status, level_status);
  }
  return status;
}
