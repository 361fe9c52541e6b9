// Checks that the font has every letter that the game shows.
#include "commands/checking/checks.hpp"
#include "core/about.hpp"
#include "core/text.hpp"
#include "engine/graphics/truetype.hpp"
#include "view/hud.hpp"

namespace {

// Adds a warning if the font lacks any of the letters in `text`. `place` says where in the report's
// file the text is, such as "the map's title".
void check_letters(FileReport& report, const Font& font, std::string_view place,
                   std::string_view text) {
  if (font.line_height() == 0) return;  // There is no font at all, which is reported once.
  const std::vector<std::string> missing = font.missing_letters(text);
  if (missing.empty()) return;
  report.add_warning(fmt::format("{}: the font lacks {}. Add an assets/font.ttf that has {}", place,
                                 join_texts(missing, ", "), missing.size() == 1 ? "it" : "them"));
}

// A sign with no `text` shows its name.
std::string text_of_object(const Object& object) {
  const bool is_sign = object.properties.class_name == "sign";
  return object.properties.text("text", is_sign ? object.name : "");
}

void check_map_letters(FileReport& report, const Font& font, const Level& level,
                       const Usage& usage) {
  check_letters(report, font, "the map's title", title_of(level));
  NameSet checked;
  for (const Layer& layer : level.layers) {
    for (const Object& object : layer.objects) {
      const std::string text = text_of_object(object);
      check_letters(report, font, fmt::format("layer '{}': {}", layer.name, object.label()), text);
      checked.insert(text);
      for (const std::string_view page : split_lines(text)) checked.emplace(trimmed(page));
    }
  }
  const auto shown = usage.texts.find(level.file);
  if (shown == usage.texts.end()) return;
  for (const auto& [class_name, texts] : shown->second) {
    std::string from_code;
    for (const std::string& text : texts) {
      if (!checked.contains(text)) from_code += text;
    }
    check_letters(report, font, fmt::format("the text that a '{}' shows", class_name), from_code);
  }
}

}  // namespace

bool is_truetype_file(const Path& file) {
  return has_extension(file, ".ttf .otf .ttc .woff .woff2");
}

void check_truetype(FileReport& report, const Path& file) {
  const TrueType font(file);  // This throws if the file is not a font.
  report.summary = "a font";
}

Font font_for_checking(const Path& assets) {
  Warnings ignored;
  return {assets, ignored};
}

void check_level_letters(FileReport& report, const Font& font, const Usage& usage) {
  for (int room = 0; room < report.stage->room_count(); ++room) {
    const Level& level = report.stage->room(room).level;
    FileReport own{room == 0 ? report.file : to_text(level.file)};
    check_map_letters(own, font, level, usage);
    report.warnings.insert(report.warnings.end(), own.warnings.begin(), own.warnings.end());
  }
}

void check_region_letters(FileReport& report, const Font& font, const Campaign& campaign) {
  for (const Campaign::Region& region : campaign.regions)
    check_letters(report, font, fmt::format("region '{}'", region.name), region.name);
}

void check_title_letters(std::vector<FileReport>& reports, const Font& font) {
  FileReport report{"CMakeLists.txt"};
  check_letters(report, font, "game_title", game_title);
  if (!report.warnings.empty()) reports.push_back(report);
}
