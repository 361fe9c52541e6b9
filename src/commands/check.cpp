// The `check` command: it checks the files that it is given, or the whole project, and prints what
// it found. The checks themselves are in checking/.
#include "commands/checking/checks.hpp"
#include "commands/commands.hpp"
#include "commands/json_output.hpp"
#include "engine/platform/folders.hpp"

namespace {

std::string report_as_json(const FileReport& report) {
  OutputJson json{
      {"file", report.file}, {"ok", report.errors.empty()}, {"warnings", report.warnings}};
  if (const auto& stage = report.stage) {
    json["width"] = stage->level.grid.width;
    json["height"] = stage->level.grid.height;
    json["spawn"] = {shortest_number(stage->spawn.x), shortest_number(stage->spawn.y)};
    json["entities"] = count_entities(*stage);
    if (!stage->guesses.empty()) json["took"] = stage->guesses;
  }
  if (report.ticks) json["ticks"] = *report.ticks;
  if (!report.errors.empty()) json["error"] = join_texts(report.errors, "\n");
  return one_line(json);
}

void print_problems(const FileReport& report) {
  for (const std::string& error : report.errors) fmt::print(stderr, "error: {}\n", error);
  warn(report.warnings);
}

// Returns false if the file has an error.
bool check_one_file(const std::string& file, const TuningSources& sources, bool json) {
  FileReport report = check_file(to_path(file), sources);
  report.file = file;  // as it was typed
  if (report.stage) check_level_letters(report, font_for_checking(assets_folder()));
  // A missing file that it names is only a warning, because the file itself can still be used.
  report.warnings.insert(report.warnings.end(), report.missing.begin(), report.missing.end());
  print_problems(report);
  if (json) {
    fmt::print("{}\n", report_as_json(report));
  } else if (report.errors.empty()) {
    fmt::print("{}: {}\n", file, report.summary);
  }
  return report.errors.empty();
}

// Returns false if any file has an error.
bool check_assets_folder(const Path& assets, const Arguments& arguments) {
  if (!file_exists(assets / "levels") && !file_exists(assets / "levels.toml"))
    fail("{}: it has no levels.toml and no levels/, so it is not an assets folder",
         to_text(assets));
  const Path tuning = arguments.tuning.empty() ? assets / "tuning.toml" : to_path(arguments.tuning);
  std::vector<FileReport> reports =
      check_project(assets, tuning, read_sources(arguments, TuningFiles{}));
  // The title is checked only against our own assets, since another folder may be another game's.
  if (arguments.files.empty()) check_title_letters(reports, font_for_checking(assets));
  std::size_t errors = 0;
  std::size_t warnings = 0;
  for (const FileReport& report : reports) {
    print_problems(report);
    if (arguments.json) fmt::print("{}\n", report_as_json(report));
    errors += report.errors.size();
    warnings += report.warnings.size();
  }
  if (!arguments.json) {
    fmt::print("{}: {} files, with {} and {}\n", to_text(assets), reports.size(),
               counted(errors, "error"), counted(warnings, "warning"));
  }
  return errors == 0;
}

// The tuning that files are checked with. If the tuning file is itself being checked, it is left
// out, so that a mistake in it is one file's error and does not stop the command.
TuningSources sources_for_checking(const Arguments& arguments) {
  const TuningFiles tuning = tuning_files(arguments);
  const bool is_checked = std::ranges::any_of(arguments.files, [&](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::equivalent(to_path(file), tuning.main, ignored);
  });
  return read_sources(arguments, is_checked ? TuningFiles{} : tuning);
}

}  // namespace

int check(const Arguments& arguments) {
  const Path first = arguments.files.empty() ? assets_folder() : to_path(arguments.files[0]);
  std::error_code ignored;
  const bool is_folder = arguments.files.size() == 1 && is_directory(first, ignored);
  if (arguments.files.empty() || is_folder) {
    const bool ok = check_assets_folder(first, arguments);
    return ok ? exit_done : exit_bad_input;
  }

  const TuningSources sources = sources_for_checking(arguments);
  int status = exit_done;
  for (const std::string& file : arguments.files) {
    const bool ok = check_one_file(file, sources, arguments.json);
    if (!ok) status = exit_bad_input;
  }
  return status;
}
