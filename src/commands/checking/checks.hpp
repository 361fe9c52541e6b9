// The checks that the `check` command runs. None of them needs a display or an audio device.
#pragma once

#include <functional>

#include "app/campaign.hpp"
#include "engine/audio/audio.hpp"
#include "engine/graphics/font.hpp"
#include "game/stage.hpp"
#include "tuning/tuning_sources.hpp"

// What was found out about one file.
struct FileReport {
  std::string file;
  std::string summary;              // what it holds, such as "a script of 90 ticks (1.50 s)"
  std::vector<std::string> errors;  // why the game cannot use it
  Warnings warnings;

  // The files that it names and that cannot be loaded. These are errors when the whole project is
  // checked, and warnings when this file is checked alone.
  std::vector<std::string> missing;

  std::shared_ptr<const Stage> stage;  // if it is a level
  std::optional<Ticks> ticks;          // if it is a script

  // Adds a warning that starts with the file's name.
  void add_warning(std::string_view text) { warnings.push_back(fmt::format("{}: {}", file, text)); }
};

using NameSet = std::set<std::string, std::less<>>;

// How the game draws one sprite.
struct SpriteUse {
  NameSet animations;
  bool stands = false;       // it is drawn standing on its feet, and not only stretched or repeated
  NameSet maybe_animations;  // other names that the code may ask for
};

// The names that the game's code and levels ask for. It may lack some that a fork's code asks for.
struct Usage {
  std::map<std::string, SpriteUse> sprites;
  std::map<std::string, NameSet> events;  // each with its special cases, such as "soft" for "land"
  NameSet surfaces;
  NameSet quoted;  // each word that is in quotes in an entity's source file; see usage.cpp
  NameSet menu_pictures;
  NameSet menu_tunes;
  NameSet menu_ambiences;
  std::map<Path, std::map<std::string, NameSet>> texts;  // what entities show, by map and by class
};

// check_file.cpp

// True if the file has one of `extensions`, such as ".png .jpg", in any letter case.
bool has_extension(const Path& file, std::string_view extensions);

// Checks a file of any kind, going by its name. An Error becomes part of the report.
FileReport check_file(const Path& file, const TuningSources& sources);

// Has `check` fill in a new report for the file. If it throws, the Error is added to the report.
FileReport report_on(const Path& file, const std::function<void(FileReport&)>& check);

std::map<std::string, int> count_entities(const Stage& stage);

// check_art.cpp

bool is_picture_file(const Path& file);
bool is_sprite_json(const Path& file);
void check_picture(FileReport& report, const Path& file);
void check_level_images(FileReport& report, const Level& level);

// `file` is the sprite's JSON, or its PNG if it has none.
void check_sprite(FileReport& report, const Path& file, const SpriteUse& use);

// check_letters.cpp

bool is_truetype_file(const Path& file);
void check_truetype(FileReport& report, const Path& file);

// Reads the font in an assets folder. It reports no broken file, since check_file() does that.
Font font_for_checking(const Path& assets);

// Adds a warning for each text whose letters the font lacks. It looks at the title and the objects
// of each room of the level in `report`, and at any text that their entities were seen to show.
void check_level_letters(FileReport& report, const Font& font, const Usage& usage = {});

// The same for the name of each region.
void check_region_letters(FileReport& report, const Font& font, const Campaign& campaign);

// The same for the game's title. It adds a report only if a letter is missing.
void check_title_letters(std::vector<FileReport>& reports, const Font& font);

// check_sounds.cpp

Audio silent_audio(const Path& assets);  // it can decode files, but plays to no device
void check_sound(FileReport& report, const Path& file, const Audio& audio);

// Returns the file that is played for a sound's or tune's name, which includes its folder. If there
// is none, it adds that to `report`, which is for the file that names it.
std::optional<Path> find_named_sound(FileReport& report, const Path& name);

// The same for every sound that some effects name.
std::set<Path> find_effect_sounds(FileReport& report, const std::vector<Effect>& effects,
                                  const Path& assets);

// usage.cpp

// Finds what the game asks for, by opening its menus and by trying out its levels' entities.
Usage find_usage(const Campaign& campaign, const std::vector<std::shared_ptr<const Stage>>& stages,
                 const TuningSources& sources);

// How the stock game might draw a sprite of that name, for when there are no levels to try.
SpriteUse likely_use_of_sprite(std::string_view name);

// check_project.cpp

// Checks every file in an assets folder, and looks for those that are missing or unused.
std::vector<FileReport> check_project(const Path& assets, const Path& tuning_file,
                                      TuningSources sources);

// Joins texts into one, with `separator` between them.
template <class Texts>
std::string join_texts(const Texts& texts, std::string_view separator) {
  std::string joined;
  for (const auto& text : texts) joined.append(joined.empty() ? "" : separator).append(text);
  return joined;
}
