// From the options that all commands share to a tuning and a Session.
#include "app/folders.hpp"
#include "commands/commands.hpp"
#include "player/limits.hpp"

TuningFiles tuning_files(const Options& options) {
  if (options.tuning.empty()) return {assets_folder() / "tuning.toml"};
  if (!file_exists(to_path(options.tuning))) fail("{}: there is no such file", options.tuning);
  return {to_path(options.tuning)};
}

TuningSources read_sources(const Options& options, const TuningFiles& files) {
  TuningSources sources = files.read();
  for (const std::string& set : options.sets) {
    const auto [row, value] = within("--set", [&] { return parse_override(set); });
    sources.flags[row] = value;
  }
  return sources;
}

Session open_session(const Options& options, const TuningFiles& files) {
  TuningSources sources = read_sources(options, files);
  auto stage = load_stage(to_path(options.level));
  Script script = options.input.empty() ? Script{} : read_script(to_path(options.input));

  report(stage->warnings);
  if (!script.level.empty() && script.level != stage->fingerprint) {
    report(
        {fmt::format("{}: the level {} has changed since this was recorded, so it may play "
                     "differently",
                     options.input, options.level)});
  }
  Session session(std::move(stage), std::move(sources), std::move(script));
  report(check_moves(session.world().tuning()));
  return session;
}
