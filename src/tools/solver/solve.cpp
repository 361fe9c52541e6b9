#include "tools/solver/solve.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "app/folders.hpp"
#include "core/text.hpp"
#include "player/limits.hpp"
#include "tools/solver/route_picture.hpp"
#include "tools/solver/sweep.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

// One level's question, and then its answer.
struct Job {
  std::string file;
  std::shared_ptr<const Stage> stage;
  Tuning tuning;
  std::optional<Path> out;
  std::optional<Path> picture;

  Answer answer;
  std::optional<SolvedRange> range;
  std::atomic<float> share_done = 0;
  std::promise<void> done;
};

// Of several levels, each gets a file of its own: routes.txt becomes routes-mesa.txt.
std::optional<Path> output_for(const std::string& name, const Options& options, std::size_t index) {
  if (name.empty()) return std::nullopt;
  const auto stem_of = [](const std::string& file) { return to_text(to_path(file).stem()); };
  Path file = to_path(name);
  if (options.files.size() > 1) {
    std::string level = stem_of(options.files[index]);
    if (std::ranges::count(options.files, level, stem_of) > 1)
      level += fmt::format("-{}", index + 1);
    file.replace_filename(to_path(stem_of(name) + "-" + level + to_text(file.extension())));
  }
  require_writable(file);
  return file;
}

// A level that cannot be read is reported, and the others are still solved.
std::deque<Job> read_jobs(const Options& options) {
  TuningSources sources = read_sources(options, tuning_files(options));
  std::deque<Job> jobs;
  for (std::size_t i = 0; i < options.files.size(); ++i) {
    Job& job = jobs.emplace_back();
    job.file = options.files[i];
    job.out = output_for(options.out, options, i);
    job.picture = output_for(options.picture, options, i);
    try {
      job.stage = load_stage(to_path(job.file));
    } catch (const Error& error) {
      fmt::print(stderr, "error: {}\n", error.what());
      continue;
    }
    sources.level = job.stage->tuning;
    job.tuning = sources.in_force();
    report(job.stage->warnings);
    for (const std::string& warning : check_moves(job.tuning)) report({job.file + ": " + warning});
    if (std::ranges::count(job.stage->entities, "goal", &Entity::class_name) == 0) {
      report({job.file + ": there is no goal to head for; add a box, and give it the class goal"});
    }
  }
  return jobs;
}

void work_on(Job& job, double budget, const std::optional<Sweep>& sweep) {
  const auto on_progress = [&](float share) { job.share_done = share; };
  if (!sweep) {
    job.answer = search_within(budget, job.stage, job.tuning, {}, on_progress);
    return;
  }
  // The answer that is kept is the one for the lowest value that was solved.
  double cpu_seconds = 0;
  float lowest = FLT_MAX;
  job.range = find_range(*sweep, sweep->row->get(job.tuning), [&](float value) {
    const Tuning tuning = overridden(job.tuning, {{sweep->row, value}});
    Answer answer = search_within(budget, job.stage, tuning, job.answer.route, on_progress);
    cpu_seconds += answer.cpu_seconds;
    const bool solved = answer.solved();
    if (solved ? value < lowest : !job.answer.solved()) job.answer = std::move(answer);
    if (solved) lowest = std::min(lowest, value);
    return solved;
  });
  job.answer.cpu_seconds = cpu_seconds;
}

std::string in_words(const Job& job, const std::optional<Sweep>& sweep) {
  const Answer& answer = job.answer;
  if (job.range) {
    const auto text = [&](float value) { return sweep->row->text(value); };
    std::string words = fmt::format("solved with {} from {} to {}", sweep->row->key,
                                    text(job.range->low), text(job.range->high));
    for (const auto& beyond : {job.range->below, job.range->above}) {
      if (beyond) words += "; no route found at " + text(*beyond);
    }
    return words;
  }
  if (sweep)
    return fmt::format("no route found at any value of {} that was tried", sweep->row->key);
  if (answer.solved()) {
    return fmt::format("solved, with a route of {:.1f} s", to_seconds(answer.route.length()));
  }
  return fmt::format("no route found: the {} ran out. It got nearest to the goal at {:.1f}, {:.1f}",
                     answer.what_ran_out(), answer.nearest.x, answer.nearest.y);
}

std::string in_json(const Job& job, const std::optional<Sweep>& sweep) {
  const Answer& answer = job.answer;
  std::string json = fmt::format(R"({{"file":{},"solved":{},"ticks":{},"cpu_seconds":{:.3f})",
                                 json_string(job.file), answer.solved(),
                                 answer.solved() ? answer.route.length() : 0, answer.cpu_seconds);
  if (job.range) {
    json += fmt::format(R"(,"key":"{}","from":{},"to":{})", sweep->row->key,
                        sweep->row->text(job.range->low), sweep->row->text(job.range->high));
  }
  if (job.stage && !answer.solved()) {
    json += fmt::format(R"(,"ran_out":"{}","nearest":[{:.2f},{:.2f}])", answer.what_ran_out(),
                        answer.nearest.x, answer.nearest.y);
  }
  return json + "}";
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

int publish(const Job& job, const Options& options, const std::optional<Sweep>& sweep) {
  if (options.json) fmt::print("{}\n", in_json(job, sweep));
  if (!job.stage) return exit_bad_input;
  if (!options.json) {
    fmt::print("{}: {} ({:.2f} CPU s)\n", job.file, in_words(job, sweep), job.answer.cpu_seconds);
  }
  std::fflush(stdout);
  if (job.out && job.answer.solved()) replace_file(*job.out, job.answer.route.text());
  if (job.picture) save_route_picture(job.stage, job.answer, assets_folder(), *job.picture);
  return job.answer.solved() ? exit_done : exit_no;
}

}  // namespace

int solve(const Options& options) {
  const auto budget = parse_float(options.budget);
  if (!(budget > 0 && budget <= 86'400)) {
    fail("--budget is '{}', but must be a number of seconds above 0, up to 86400", options.budget);
  }
  std::optional<Sweep> sweep;
  if (!options.sweep.empty()) sweep = within("--sweep", [&] { return parse_sweep(options.sweep); });
  std::deque<Job> jobs = read_jobs(options);

  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < jobs.size(); i = next++) {
      try {
        if (jobs[i].stage) work_on(jobs[i], *budget, sweep);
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
    status = std::max(status, publish(jobs[i], options, sweep));
  }
  return status;
}
