// Tells what kind of file something is, and checks levels, tuning, scripts and the TOML files.
#include <climits>

#include "commands/checking/checks.hpp"
#include "core/text.hpp"
#include "game/replay/script.hpp"
#include "player/check_moves.hpp"
#include "tuning/tuning_file.hpp"
#include "view/effects/effects.hpp"

namespace {

// Warns of moves that the player's body cannot make with this tuning.
void warn_of_moves(FileReport& report, const TuningSources& sources) {
  for (const std::string& warning : check_moves(sources.in_force())) report.add_warning(warning);
}

void check_level(FileReport& report, const Path& file, TuningSources sources) {
  report.stage = load_stage(file);
  const Stage& stage = *report.stage;
  report.summary =
      fmt::format("a level of {} x {} tiles, spawn at {:g}, {:g}", stage.level.grid.width,
                  stage.level.grid.height, stage.spawn.x, stage.spawn.y);
  for (const auto& [name, count] : count_entities(stage))
    report.summary += fmt::format(", {} {}", count, name);
  for (const auto& [row, value] : stage.overrides)
    report.summary += fmt::format(", {}={}", row->key, row->text(value));
  for (const std::string& guess : stage.guesses) report.summary += "\n  took " + guess;

  if (stage.room_count() > 1) report.summary += "\n  with the rooms";
  for (const auto& room : stage.other_rooms) report.summary += " " + room->name;

  report.warnings = stage.warnings;
  for (int index = 0; index < stage.room_count(); ++index) {
    const Stage& room = stage.room(index);
    check_level_images(report, room.level);
    sources.level = room.overrides;
    if (index == 0 || room.overrides != stage.overrides) warn_of_moves(report, sources);
    // The game plays on with a broken passage, but a level should never be shipped with one.
    for (const RoomLink& link : room.links) {
      if (link.to) continue;
      std::erase(report.warnings, link.problem);
      report.errors.push_back(link.problem);
    }
  }
}

void check_tuning(FileReport& report, const Path& file, TuningSources sources) {
  sources.file = read_tuning(file);
  report.summary =
      fmt::format("tuning that sets {} of {} keys", sources.file.size(), all_tunables().size());
  warn_of_moves(report, sources);
}

void check_script(FileReport& report, const Path& file, TuningSources sources) {
  const std::vector<Script> scripts = parse_scripts(read_file(file), to_text(file));
  if (scripts.size() > 1) {
    Ticks ticks = 0;
    for (const Script& script : scripts) ticks += std::min(script.length(), INT_MAX - ticks);
    report.ticks = ticks;
    report.summary = fmt::format("{} recordings, of {} ticks in all", scripts.size(), ticks);
    return;
  }
  const Script& script = scripts[0];
  report.ticks = script.length();
  report.summary =
      fmt::format("a script of {} ticks ({:.2f} s)", script.length(), to_seconds(script.length()));
  sources.script = script.overrides;
  warn_of_moves(report, sources);
}

void check_effects(FileReport& report, const Path& file) {
  if (!file_exists(file)) fail("{}: there is no such file", report.file);
  const Effects effects = read_effects(file);
  report.summary = fmt::format("{} effects", effects.all.size());
  const Audio audio = silent_audio(file.parent_path());
  for (const Path& sound : find_effect_sounds(report, effects.all, file.parent_path())) {
    try {
      audio.require_playable(sound);
    } catch (const Error& error) {
      report.missing.push_back(fmt::format("{}: {}", report.file, error.what()));
    }
  }
}

void check_campaign(FileReport& report, const Path& file) {
  if (!file_exists(file)) fail("{}: there is no such file", report.file);
  const Campaign campaign = read_campaign(file);
  report.summary = fmt::format("{} regions, {} extras, and the story:", campaign.regions.size(),
                               campaign.extras.size());
  for (const Path& level : campaign.story()) report.summary += " " + campaign.key_of(level);
}

void check_by_kind(FileReport& report, const Path& file, const TuningSources& sources) {
  if (has_extension(file, ".tsx .tsj .tx .tj"))
    fail("{}: check a map that uses it instead", report.file);
  if (has_extension(file, ".world .tiled-project")) fail("{}: check its maps instead", report.file);
  if (has_extension(file, ".ase .aseprite"))
    fail("{}: export it as a sprite sheet with JSON data, and check the JSON", report.file);

  if (is_sprite_json(file)) {
    check_sprite(report, file, likely_use_of_sprite(to_text(file.stem())));
  } else if (is_map_file(file)) {
    check_level(report, file, sources);
  } else if (is_picture_file(file)) {
    check_picture(report, file);
  } else if (is_truetype_file(file)) {
    check_truetype(report, file);
  } else if (is_sound_file(file) || has_extension(file, ".m4a .aac .wma .opus .aif .aiff .mid")) {
    check_sound(report, file, silent_audio(file.parent_path()));
  } else if (file.filename() == "levels.toml") {
    check_campaign(report, file);
  } else if (file.filename() == "effects.toml") {
    check_effects(report, file);
  } else if (has_extension(file, ".toml")) {
    check_tuning(report, file, sources);
  } else {
    check_script(report, file, sources);
  }
}

}  // namespace

bool has_extension(const Path& file, std::string_view extensions) {
  return std::ranges::count(split_words(extensions), lower_case(to_text(file.extension()))) > 0;
}

FileReport report_on(const Path& file, const std::function<void(FileReport&)>& check) {
  FileReport report{to_text(file)};
  try {
    check(report);
  } catch (const Error& error) {
    report.errors.emplace_back(error.what());
  }
  return report;
}

FileReport check_file(const Path& file, const TuningSources& sources) {
  return report_on(file, [&](FileReport& report) { check_by_kind(report, file, sources); });
}

std::map<std::string, int> count_entities(const Stage& stage) {
  std::map<std::string, int> counts;
  for (const auto& entity : stage.entities) ++counts[entity->class_name];
  return counts;
}
