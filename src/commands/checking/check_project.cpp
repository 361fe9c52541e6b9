// Checks a whole assets folder: that each file can be read, that each file which is named exists,
// and that each file which exists is used.
#include "commands/checking/checks.hpp"
#include "core/text.hpp"
#include "tuning/tuning_file.hpp"
#include "view/effects/effects.hpp"

namespace {

// Returns one spelling for each file, however a map or levels.toml gives its path.
Path identity_of(const Path& file) {
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(file, error);
  return error ? file : real;
}

// True for hidden files, notes, and the files that editors work from.
bool is_not_for_the_game(const Path& file) {
  const std::string name = to_text(file.filename());
  return name.starts_with('.') || name.starts_with("LICENSE") ||
         has_extension(file, ".md .txt .ase .aseprite .world .tiled-project .tiled-session");
}

std::set<Path> list_game_files(const Path& folder) {
  std::set<Path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const Path& file = entry.path();
    if (is_not_for_the_game(file)) continue;
    if (!entry.is_directory(error)) {
      files.insert(file);
    } else if (file.filename() != "source" && file.filename() != "templates") {
      files.merge(list_game_files(file));
    }
  }
  return files;
}

class ProjectChecker {
 public:
  ProjectChecker(const Path& assets, TuningSources sources)
      : assets_(assets), files_(list_game_files(assets)), sources_(std::move(sources)) {}

  std::vector<FileReport> check(const Path& tuning_file) {
    check_tunings(tuning_file);
    check_levels();
    check_usage();
    check_effects_file();
    check_sprites();
    check_font();
    check_pictures();
    check_audio();
    check_leftovers();

    std::vector<FileReport> all;
    for (auto& [identity, report] : reports_) {
      report.errors.insert(report.errors.end(), report.missing.begin(), report.missing.end());
      all.push_back(std::move(report));
    }
    return all;
  }

 private:
  // Returns a file's report, which is empty if nothing has been found yet.
  FileReport& report_for(const Path& file) {
    return reports_.try_emplace(identity_of(file), FileReport{to_text(file)}).first->second;
  }

  bool has_report(const Path& file) const { return reports_.contains(identity_of(file)); }
  bool is_used(const Path& file) const { return used_.contains(identity_of(file)); }
  void mark_used(const Path& file) { used_.insert(identity_of(file)); }

  bool is_in(const Path& file, const char* folder) const {
    return *file.lexically_relative(assets_).begin() == folder;
  }

  // Warns that something is unused, unless a file has failed to load. That file may have used it.
  void warn_unused(const Path& file, std::string_view text) {
    if (usage_is_known_) report_for(file).add_warning(text);
  }

  void check_tunings(const Path& tuning_file) {
    for (const Path& file : files_) {
      const bool is_preset =
          file.parent_path() == assets_ / "presets" && file.extension() == ".toml";
      if (is_preset || file == assets_ / "tuning.toml")
        report_for(file) = check_file(file, sources_);
    }
    if (tuning_file == assets_ / "tuning.toml" && !file_exists(tuning_file)) return;
    report_for(tuning_file) = check_file(tuning_file, sources_);
    if (report_for(tuning_file).errors.empty()) sources_.file = read_tuning(tuning_file);
  }

  void check_levels() {
    const Path list = assets_ / "levels.toml";
    const FileReport listing =
        report_on(list, [&](FileReport&) { campaign_ = read_campaign(list); });
    if (file_exists(list) || !listing.errors.empty()) report_for(list) = listing;
    if (!listing.errors.empty()) usage_is_known_ = false;

    for (const Path& file : campaign_.levels()) check_level_file(file);
    for (const Path& file : files_) {
      if (!is_in(file, "levels") || !is_map_file(file) || has_report(file) || is_used(file))
        continue;
      check_level_file(file);
      if (listing.errors.empty())
        report_for(file).add_warning("it is not in levels.toml, so players cannot reach it");
    }
  }

  void check_level_file(const Path& file) {
    FileReport& report = report_for(file);
    report = check_file(file, sources_);
    if (!report.stage) {
      usage_is_known_ = false;
      return;
    }
    // The first room's report has the problems of all the rooms.
    for (int index = 0; index < report.stage->room_count(); ++index) {
      maps_.push_back(&report.stage->room(index).level);
      mark_used_by(*maps_.back(), report);
    }
    levels_.push_back(report.stage);
  }

  void mark_used_by(const Level& level, FileReport& report) {
    for (const Path& part : level.files) mark_used(part);
    for (const Image& image : level.images) mark_used(image.file);
    const std::string tune = level.properties.text("music");
    if (tune.empty()) return;
    if (const auto found = find_named_sound(report, assets_ / "music" / to_path(tune)))
      mark_used(*found);
  }

  void check_usage() {
    try {
      usage_ = find_usage(campaign_, levels_, sources_);
    } catch (const Error& error) {
      report_for(assets_).errors.emplace_back(error.what());
      usage_is_known_ = false;
    }
  }

  void check_effects_file() {
    const Path file = assets_ / "effects.toml";
    Effects effects;
    FileReport& report = report_for(file);
    report = report_on(file, [&](FileReport&) { effects = read_effects(file); });
    if (!report.errors.empty()) {
      usage_is_known_ = false;
      return;
    }
    if (!file_exists(file)) report.add_warning("there is no such file, so there are no effects");
    for (const Path& sound : find_effect_sounds(report, effects.all, assets_)) mark_used(sound);
    for (const Effect& effect : effects.all) check_event(file, effect);
    for (const std::string& name : effects.unused_particles)
      report.add_warning(fmt::format("[particles.{}] is unused: no effect names it", name));
    check_ambiences(file, effects);
  }

  void check_event(const Path& file, const Effect& effect) {
    const auto event = usage_.events.find(effect.name);
    if (event == usage_.events.end() && usage_.quoted.contains(effect.name)) return;
    if (event == usage_.events.end()) {
      warn_unused(file, fmt::format("[on.{}] is unused, unless your own code reports that event. "
                                    "No entity did when it was tried",
                                    effect.name));
      return;
    }
    check_special_cases(file, "on." + effect.name, effect, event->second);
  }

  void check_special_cases(const Path& file, const std::string& table, const Effect& effect,
                           const NameSet& cases) {
    for (const Effect& variant : effect.variants) {
      const std::string inner = table + "." + variant.name;
      if (cases.contains(variant.name)) {
        check_special_cases(file, inner, variant, {});
      } else if (!usage_.surfaces.contains(variant.name) && !usage_.quoted.contains(variant.name)) {
        warn_unused(file, fmt::format("[{}] is unused: '{}' is not a case of that event, and no "
                                      "level was found to have that surface",
                                      inner, variant.name));
      }
    }
  }

  void check_ambiences(const Path& file, const Effects& effects) {
    NameSet named = usage_.menu_ambiences;
    for (const Level* map : maps_) {
      const std::string name(trimmed(map->properties.text("ambience")));
      named.insert(name);
      if (name.empty() || effects.ambiences.contains(name)) continue;
      FileReport& level = report_for(map->file);
      level.missing.push_back(
          fmt::format("{}: effects.toml has no ambience '{}'", level.file, name));
    }
    for (const auto& [name, particles] : effects.ambiences) {
      if (named.contains(name)) continue;
      warn_unused(file, fmt::format("[[ambience.{}]] is unused: no level names it", name));
    }
  }

  void check_sprites() {
    for (const auto& [name, use] : usage_.sprites) {
      const Path png = assets_ / "sprites" / to_path(name + ".png");
      const Path json = assets_ / "sprites" / to_path(name + ".json");
      if (!file_exists(png) && !file_exists(json)) {
        report_for(png).add_warning("the game draws this sprite, but there is no such file");
        continue;
      }
      check_sprite_files(file_exists(json) ? json : png, use);
    }
    for (const Path& file : files_) {
      if (!is_in(file, "sprites") || has_report(file) || is_used(file)) continue;
      const bool is_lone_png =
          file.extension() == ".png" && !has_report(Path(file).replace_extension(".json"));
      if (file.extension() != ".json" && !is_lone_png) continue;
      check_sprite_files(file, likely_use_of_sprite(to_text(file.stem())));
      if (is_used(Path(file).replace_extension(".png"))) continue;  // as a tile in a map
      if (usage_.quoted.contains(to_text(file.stem()))) continue;
      warn_unused(file,
                  "it is unused, unless your own code draws it. No entity in the levels did "
                  "when it was tried");
    }
  }

  void check_sprite_files(const Path& file, SpriteUse use) {
    use.maybe_animations = usage_.quoted;
    report_for(file) =
        report_on(file, [&](FileReport& report) { check_sprite(report, file, use); });
    const Path png = Path(file).replace_extension(".png");
    if (file_exists(png)) report_for(png);  // It is listed, but its problems are the JSON's.
  }

  void check_font() {
    const Font font = font_for_checking(assets_);
    const bool has_font = font.line_height() > 0;
    for (const Path& file : font_files(assets_)) {
      const bool is_needed = !has_font && file.filename() == "font.png";
      if (is_needed || file_exists(file)) report_for(file) = check_file(file, sources_);
    }
    for (const auto& stage : levels_)
      check_level_letters(report_for(stage->level.file), font, usage_);
    if (const Path list = assets_ / "levels.toml"; has_report(list))
      check_region_letters(report_for(list), font, campaign_);
  }

  void check_pictures() {
    for (const std::string& name : usage_.menu_pictures)
      mark_used(assets_ / "screens" / to_path(name + ".png"));
    for (const char* name : {"opening.png", "opening.txt", "ending_all_coins.png", "credits.txt"})
      mark_used(assets_ / "screens" / name);
    for (const Path& file : files_) {
      if (!is_picture_file(file) || has_report(file)) continue;
      report_for(file) = check_file(file, sources_);
      if (is_used(file)) continue;
      warn_unused(file, is_in(file, "sprites")
                            ? "it is unused: a sprite's name must end in .png, in lower case"
                            : "it is unused: no level shows it, nor does the title or the ending");
    }
  }

  void check_audio() {
    for (const std::string& tune : usage_.menu_tunes) {
      const Path name = assets_ / "music" / to_path(tune);
      FileReport menus{"the menus' music"};
      if (const auto found = find_named_sound(menus, name)) mark_used(*found);
      if (!menus.missing.empty()) report_for(name).warnings = menus.missing;
    }
    const Audio audio = silent_audio(assets_);
    for (const Path& file : files_) {
      const bool in_place = is_in(file, "sounds") || is_in(file, "music");
      if (!in_place || has_report(file)) continue;
      report_for(file) =
          report_on(file, [&](FileReport& report) { check_sound(report, file, audio); });
      if (is_used(file) || !is_sound_file(file)) continue;
      const Path played = find_sound_file(Path(file).replace_extension());
      if (is_used(played)) {
        warn_unused(file,
                    fmt::format("it is unused: {} is played instead", to_text(played.filename())));
      } else {
        warn_unused(file, "it is unused: no effect, level or menu was found to name it");
      }
    }
  }

  void check_leftovers() {
    for (const Path& file : files_) {
      if (has_report(file)) continue;
      report_for(file);  // Every file is listed, even with nothing to say about it.
      if (is_used(file)) continue;
      warn_unused(file, is_truetype_file(file)
                            ? "it is unused: the font must be assets/font.ttf, .otf or .ttc"
                            : "it is unused, unless your own code reads it");
    }
  }

  Path assets_;
  std::set<Path> files_;
  TuningSources sources_;
  Campaign campaign_{assets_};
  std::vector<std::shared_ptr<const Stage>> levels_;
  std::vector<const Level*> maps_;  // every room of those
  Usage usage_;
  bool usage_is_known_ = true;
  std::set<Path> used_;                 // by identity_of()
  std::map<Path, FileReport> reports_;  // likewise
};

}  // namespace

std::vector<FileReport> check_project(const Path& assets, const Path& tuning_file,
                                      TuningSources sources) {
  return ProjectChecker(assets, std::move(sources)).check(tuning_file);
}
