// The steps that several commands share: reading the tuning and the level, and checking an output.
#include "commands/commands.hpp"
#include "engine/graphics/font.hpp"
#include "engine/platform/folders.hpp"
#include "player/check_moves.hpp"

TuningFiles tuning_files(const Arguments& arguments) {
  if (arguments.tuning.empty()) return {assets_folder() / "tuning.toml"};
  if (!file_exists(to_path(arguments.tuning))) fail("{}: there is no such file", arguments.tuning);
  return {to_path(arguments.tuning)};
}

TuningSources read_sources(const Arguments& arguments, const TuningFiles& files) {
  TuningSources sources = files.read();
  for (const std::string& set : arguments.sets) {
    const auto [row, value] = within("--set", [&] { return parse_override(set); });
    sources.flags[row] = value;
  }
  return sources;
}

Session open_session(const Arguments& arguments, const TuningFiles& files) {
  TuningSources sources = read_sources(arguments, files);
  auto stage = load_stage(to_path(arguments.level));
  Script script = arguments.input.empty() ? Script{} : read_script(to_path(arguments.input));

  warn(stage->warnings);
  const bool plays_alike = script.fingerprint.empty() || script.fingerprint == stage->fingerprint;
  if (!plays_alike && match_level(script, *stage) == LevelMatch::other_level) {
    warn({fmt::format("{}: it was recorded in {}, and {} is another level or has changed since",
                      arguments.input, script.level, arguments.level)});
  } else if (!plays_alike) {
    warn(
        {fmt::format("{}: the level {} has changed since this was recorded, so it may play "
                     "differently",
                     arguments.input, arguments.level)});
  }
  within(arguments.input, [&] { return script.start.place_in(*stage); });
  Session session(std::move(stage), std::move(sources), std::move(script));
  warn(check_moves(session.world().tuning()));
  return session;
}

// The font and the sprites are read only when they are first drawn, so mark them as inputs now.
void require_picture_writable(const Path& file) {
  const Path assets = assets_folder();
  for (const Path& font : font_files(assets)) mark_as_input(font);
  std::error_code missing;
  for (const auto& sprite :
       std::filesystem::recursive_directory_iterator(assets / "sprites", missing)) {
    mark_as_input(sprite.path());
  }
  require_writable(file, Writing::picture);
}
