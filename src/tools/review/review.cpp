// The `review` command, which replays a playtest's recordings of one level and adds them up.
#include "commands/json_output.hpp"
#include "engine/platform/folders.hpp"
#include "tools/review/findings.hpp"
#include "tools/tools.hpp"
#include "view/hud.hpp"

namespace {

struct Review {
  std::shared_ptr<const Stage> stage;
  std::vector<Playthrough> runs;
  std::vector<Playthrough> other_versions;  // as they play in this version
  std::map<std::string, int> other_levels;  // how many runs of each were left out
  std::vector<std::string> errors;
  Warnings version_warnings;

  void add(const Recording& recording, const TuningSources& sources) {
    const LevelMatch match = match_level(recording.script, *stage);
    if (match == LevelMatch::other_level) {
      ++other_levels[recording.script.level];
      return;
    }
    if (match != LevelMatch::same) {
      add_other_version(recording, sources);
      return;
    }
    try {
      runs.push_back(play_through(stage, recording, sources));
    } catch (const Error& error) {
      errors.push_back(recording.name + ": " + error.what());
    }
  }

  void add_other_version(const Recording& recording, const TuningSources& sources) {
    version_warnings.push_back(
        fmt::format("{}: counted apart, because it was recorded in another version of this level{}",
                    recording.name, recording.script.level.empty() ? ", or in another level" : ""));
    try {
      other_versions.push_back(play_through(stage, recording, sources));
    } catch (const Error& error) {
      // It is no fault of an old recording if the room where it begins has gone.
      other_versions.push_back({recording.name});
      version_warnings.push_back(recording.name + ": " + error.what());
    }
  }

  void print_problems() const {
    for (const std::string& error : errors) fmt::print(stderr, "error: {}\n", error);
    Warnings warnings;
    add_first_few(warnings, version_warnings);
    warn(warnings);
    for (const auto& [level, count] : other_levels) {
      fmt::print(stderr, "note: left out {} of another level, {}\n", counted(count, "recording"),
                 level);
    }
  }
};

OutputJson mishaps_as_json(const Stage& stage, const std::vector<Playthrough>& runs,
                           Mishap::Kind kind, const char* why_key) {
  OutputJson list = OutputJson::array();
  for (const Mishap& mishap : mishaps_in(runs, kind)) {
    list.push_back({{"x", round_to_decimals(mishap.at.feet.x, 6)},
                    {"y", round_to_decimals(mishap.at.feet.y, 6)},
                    {why_key, mishap.why},
                    {"map", to_text(stage.room(mishap.at.room).level.file)},
                    {"recording", runs[mishap.run].name},
                    {"tick", mishap.at.tick}});
  }
  return list;
}

OutputJson runs_as_json(const Stage& stage, const std::vector<Playthrough>& runs) {
  return {{"runs", runs.size()},
          {"finished", std::ranges::count(runs, true, &Playthrough::finished)},
          {"deaths", mishaps_as_json(stage, runs, Mishap::Kind::death, "cause")},
          {"lost_presses", mishaps_as_json(stage, runs, Mishap::Kind::lost_press, "why")}};
}

void print_review_json(const Review& review) {
  OutputJson json = runs_as_json(*review.stage, review.runs);
  json["other_versions"] = runs_as_json(*review.stage, review.other_versions);
  json["other_levels"] = review.other_levels;
  fmt::print("{}\n", one_line(json));
}

void print_trouble_spots(const Review& review, Mishap::Kind kind, std::string_view heading) {
  constexpr std::size_t most_shown = 10;
  const std::vector<TroubleSpot> spots = trouble_spots(review.runs, kind);
  if (!spots.empty()) fmt::print("\n{}\n", heading);
  std::size_t rest = 0;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const TroubleSpot& spot = spots[i];
    if (i >= most_shown) {
      rest += spot.mishaps.size();
      continue;
    }
    std::string line =
        fmt::format("{:5} at {:.1f}, {:.1f}", spot.mishaps.size(), spot.feet.x, spot.feet.y);
    if (review.stage->room_count() > 1)
      line += " in " + to_text(review.stage->room(spot.room()).level.file.filename());
    if (kind != Mishap::Kind::stop) line += ": " + spot.commonest_why();
    fmt::print("{}\n", line);
  }
  if (rest > 0) fmt::print("{:5} elsewhere\n", rest);
}

void print_review_text(const Review& review, const std::string& level) {
  fmt::print("{}: {}\n", level, summary_of_runs(review.runs));
  std::vector<Ticks> times;
  for (const Playthrough& run : review.runs) {
    if (run.finished) times.push_back(run.clock);
  }
  std::ranges::sort(times);
  if (!times.empty()) {
    const Ticks median = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    fmt::print("Time to the goal: best {}, median {}, worst {}\n", clock_text(times.front()),
               clock_text(median), clock_text(times.back()));
  }
  print_trouble_spots(review, Mishap::Kind::death, "Deaths");
  print_trouble_spots(review, Mishap::Kind::lost_press, "Lost presses");
  print_trouble_spots(review, Mishap::Kind::stop, "Where unfinished runs ended");
  if (review.other_versions.empty()) return;
  fmt::print("\nCounted apart, from other versions of the level, as they play in this one:\n  {}\n",
             summary_of_runs(review.other_versions));
}

}  // namespace

int review(const Arguments& arguments) {
  TuningSources sources = read_sources(arguments, tuning_files(arguments));
  Review result{load_stage(to_path(arguments.level))};
  warn(result.stage->warnings);
  std::vector<Path> paths(arguments.files.size());
  std::ranges::transform(arguments.files, paths.begin(), to_path);
  const RecordingFiles found = gather_recordings(paths);
  warn(found.warnings);
  result.errors = found.errors;
  if (!arguments.picture.empty()) require_picture_writable(to_path(arguments.picture));

  for (const Recording& recording : found.recordings) result.add(recording, sources);
  result.print_problems();
  // With nothing read, a report of no runs would only hide the errors.
  if (found.recordings.empty() && !result.errors.empty()) return exit_bad_input;
  if (arguments.json) {
    print_review_json(result);
  } else {
    print_review_text(result, arguments.level);
  }
  if (!arguments.picture.empty()) {
    sources.level = result.stage->overrides;
    save_review_picture(result.stage, sources.in_force(), result.runs, assets_folder(),
                        to_path(arguments.picture));
  }
  return result.errors.empty() ? exit_done : exit_bad_input;
}
