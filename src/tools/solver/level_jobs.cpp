#include "tools/solver/level_jobs.hpp"

#include <thread>

#include "core/text.hpp"
#include "player/check_moves.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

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
void check_outputs(const Arguments& arguments, const std::deque<LevelJob>& jobs) {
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
  for (const LevelJob& job : jobs) {
    if (job.out) require_writable(*job.out, Writing::script);
    if (job.picture) require_picture_writable(*job.picture);
  }
}

void wait_showing_progress(LevelJob& job, std::size_t index, std::size_t count) {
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

}  // namespace

double read_budget(const Arguments& arguments) {
  const auto budget = parse_float(arguments.budget);
  if (!(budget > 0 && budget <= 86'400)) {
    fail("--budget is '{}', but must be a number of seconds above 0, up to 86400",
         arguments.budget);
  }
  return *budget;
}

std::deque<LevelJob> read_jobs(const Arguments& arguments) {
  const TuningSources sources = read_sources(arguments, tuning_files(arguments));
  RunStart start;
  for (const std::string& value : arguments.gives)
    within("--give", [&] { return parse_start_line("give " + value, start); });
  std::deque<LevelJob> jobs;
  for (std::size_t i = 0; i < arguments.files.size(); ++i) {
    LevelJob& job = jobs.emplace_back();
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
  check_outputs(arguments, jobs);
  return jobs;
}

int run_jobs(std::deque<LevelJob>& jobs, const std::function<void(std::size_t)>& work,
             const std::function<int(std::size_t)>& report) {
  // Each worker thread takes the next job until none is left.
  std::atomic<std::size_t> next = 0;
  const auto take_jobs = [&] {
    while (true) {
      const std::size_t i = next.fetch_add(1);
      if (i >= jobs.size()) return;
      try {
        if (jobs[i].stage) work(i);
        jobs[i].done.set_value();
      } catch (...) {
        jobs[i].done.set_exception(std::current_exception());
      }
    }
  };
  std::vector<std::future<void>> workers(
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, jobs.size()));
  for (auto& worker : workers) worker = std::async(std::launch::async, take_jobs);

  int status = exit_done;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    wait_showing_progress(jobs[i], i, jobs.size());
    const int level_status = report(i);
    status = std::max(status, level_status);
  }
  return status;
}
