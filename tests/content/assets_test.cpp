// The game's own levels, tuning and art. A fork that changes them may break these on purpose.
#include "commands/checking/checks.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/platform/folders.hpp"
#include "player/check_moves.hpp"
#include "support/play.hpp"
#include "tuning/tuning_file.hpp"

TEST_CASE("every level loads with no warning, and has its images") {
  const TuningSources shipped{.file = read_tuning(assets_folder() / "tuning.toml")};
  for (const auto& entry : std::filesystem::directory_iterator(assets_folder() / "levels")) {
    const std::string name = to_text(entry.path().stem());
    CAPTURE(name);
    const auto stage = load_stage(entry.path());
    CHECK(stage->warnings.empty());
    for (const Image& image : stage->level.images) CHECK(read_picture(image)->w > 0);
    TuningSources sources = shipped;
    sources.level = stage->overrides;
    CHECK(check_moves(sources.in_force()).empty());
  }
}

TEST_CASE("every preset is a tuning that the player's body can follow") {
  for (const auto& entry : std::filesystem::directory_iterator(assets_folder() / "presets")) {
    CHECK(check_moves(overridden({}, read_tuning(entry.path()))).empty());
  }
}

TEST_CASE("`check` finds nothing missing, unused or unreadable") {
  const Path assets = assets_folder();
  const std::vector<FileReport> reports = check_project(assets, assets / "tuning.toml", {});
  CHECK(reports.size() > 100);
  for (const FileReport& report : reports) {
    CHECK(join_texts(report.errors, "\n") == std::string());
    CHECK(join_texts(report.warnings, "\n") == std::string());
  }
}

TEST_CASE("the font has all of Latin Extended-A, and the marks that word processors type") {
  std::string text = "ȘșȚț “It’s” ‘so’ „tak” – — … €\u00A0";
  for (int letter = 0x100; letter <= 0x17F; ++letter)
    text += {static_cast<char>(0xC0 | letter >> 6), static_cast<char>(0x80 | (letter & 0x3F))};
  CHECK(join_texts(font_for_checking(assets_folder()).missing_letters(text), ", ") ==
        std::string());
}
