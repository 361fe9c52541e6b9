// What `check` finds in a small project of its own. program_test.cpp covers what it prints.
#include "commands/checking/checks.hpp"
#include "engine/graphics/picture.hpp"
#include "support/fonts.hpp"
#include "support/sketch.hpp"

namespace {

// A project in which nothing is wrong. Its level has a few entities.
struct SmallProject : Scratch {
  SmallProject() {
    write("levels.toml", R"(levels = ["levels/one.tmx"])");
    write_level("levels/one.tmx", "music=day ambience=snow");
    write("effects.toml", "[on.jump]\nsound = 'hop'\n[on.jump.wall]\n[[ambience.snow]]\n");
    write("tuning.toml", read_file(test_data("tuning.toml")));
    for (const char* name : {"sounds/hop.ogg", "music/day.ogg", "music/title.ogg"})
      write(name, read_file(test_data("tones/tone.ogg")));
    for (const char* name : {"player", "icons", "walker", "cactus", "seed", "checkpoint", "refill"})
      write_picture(fmt::format("sprites/{}.png", name), 16, 16);
    write_picture("levels/sketch.png", 128, 16);
    write_picture("font.png", 16, 14);
  }

  void write_level(std::string_view name, std::string_view properties) const {
    write(name, Sketch::floor(30, 8)
                    .spawn({1, 7})
                    .box("checkpoint", cell_box(5, 6))
                    .box("refill", cell_box(25, 3))
                    .box("walker", cell_box(20, 6), "speed=1")
                    .box("cactus", cell_box(10, 6))
                    .map_properties(properties)
                    .tmx());
  }

  // It is white, but for `empty_rows` at the bottom.
  void write_picture(std::string_view name, int width, int height, int empty_rows = 0) const {
    const auto picture = blank_picture(width, height);
    std::fill_n(pixels_of(*picture).begin(), width * (height - empty_rows), Color{});
    make_folder((*this / name).parent_path());
    write_png(*picture, *this / name);
  }

  void write_sheet(const std::string& name, const std::vector<const char*>& tags,
                   std::string_view more_meta = "") const {
    std::vector<std::string> list;
    list.reserve(tags.size());
    for (const char* tag : tags)
      list.push_back(fmt::format(R"({{"name":"{}","from":0,"to":0}})", tag));
    write(
        "sprites/" + name + ".json",
        fmt::format(
            R"({{"frames":[{{"frame":{{"x":0,"y":0,"w":16,"h":16}}}}],"meta":{{"frameTags":[{}]{}}}}})",
            join_texts(list, ","), more_meta));
  }

  // Checks the project, and returns each error and warning with the word for it in front.
  std::vector<std::string> problems() const {
    std::vector<std::string> lines;
    for (const FileReport& report : check_project(*this / "", *this / "tuning.toml", {})) {
      for (const std::string& error : report.errors) lines.push_back("error: " + error);
      for (const std::string& warning : report.warnings) lines.push_back("warning: " + warning);
    }
    return lines;
  }

  // Checks that the project has these problems, and no others.
  void expect(const std::vector<Mentions>& expected) const {
    const std::vector<std::string> found = problems();
    INFO(join_texts(found, "\n"));
    CHECK(found.size() == expected.size());
    for (const Mentions& mentions : expected) {
      CAPTURE(mentions);
      CHECK(std::ranges::any_of(found, [&](const std::string& line) { return line == mentions; }));
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(SmallProject, "a sound project has no problems, whatever editors leave in it") {
  for (const char* name : {".DS_Store", "sprites/player.aseprite", "CREDITS.txt", "source/a.psd"})
    write(name, "not for the game");
  write_sheet("walker", {"Walk"});
  write_sheet("cactus", {"idle", "Attack"});
  write_sheet("checkpoint", {"idle", "active"});
  write_sheet("refill", {"idle", "empty"});
  expect({});
}

TEST_CASE_FIXTURE(SmallProject, "whatever is named but missing is listed") {
  for (const char* name : {"sounds/hop.ogg", "music/day.ogg", "music/title.ogg", "sprites/seed.png",
                           "levels/sketch.png", "sprites/walker.png", "font.png"})
    remove(*this / name);
  write_sheet("walker", {});
  write("effects.toml", "[on.jump.air]\nsound = 'hop'");
  expect({{"error", "effects.toml", "sounds/hop"},
          {"error", "one.tmx", "music/day"},
          {"error", "one.tmx", "sketch.png"},
          {"error", "one.tmx", "ambience 'snow'"},
          {"error", "walker.json", "walker.png"},
          {"error", "font.png"},
          {"warning", "menus", "music/title"},
          {"warning", "seed.png", "no such file"}});
}

TEST_CASE_FIXTURE(SmallProject, "whatever is unused is a warning, and never an error") {
  write_level("levels/draft.tmx", "");
  write("effects.toml",
        "[on.jump]\nsound = 'hop'\n[on.jump.wal]\nparticles = 'dust'\n[on.unlock]\n"
        "[particles.dust]\n[particles.smoke]\n[[ambience.snow]]\n[[ambience.fog]]");
  write("sounds/hop.MP3", read_file(test_data("tones/tone.mp3")));
  write("music/night.flac", read_file(test_data("tones/tone.flac")));
  write("tunning.toml", "");
  write_picture("sprites/key.png", 16, 16);
  write_picture("screens/titel.png", 16, 16);
  write_sheet("player", {"Idle", "walk", "yawn"});
  write_sheet("walker", {"walk", "jump"});
  expect({{"warning", "draft.tmx", "not in levels.toml"},
          {"warning", "[on.jump.wal]"},
          {"warning", "[on.unlock]", "unless your own code"},
          {"warning", "ambience.fog"},
          {"warning", "[particles.smoke]"},
          {"warning", "hop.ogg", "hop.MP3 is played instead"},
          {"warning", "night.flac", "unused"},
          {"warning", "tunning.toml", "unused"},
          {"warning", "key.png", "unless your own code"},
          {"warning", "titel.png", "unused"},
          {"warning", "player.json", "them: 'yawn'."},
          {"warning", "walker.json", "them: 'jump'."}});
}

TEST_CASE_FIXTURE(SmallProject, "every unreadable file is an error, and hides no other") {
  for (const char* name :
       {"tuning.toml", "presets/soft.toml", "levels/one.tmx", "effects.toml", "sprites/seed.json",
        "sprites/cactus.png", "music/day.ogg", "sounds/zap.m4a"})
    write(name, "{ this is not what it should be");
  write("sounds/hop.ogg", "OggS" + std::string(24, '\0') + "OpusHead");
  write_picture("screens/title.png", 16'385, 1);
  expect({{"error", "tuning.toml"},
          {"error", "soft.toml"},
          {"error", "one.tmx"},
          {"error", "effects.toml"},
          {"error", "seed.json"},
          {"error", "cactus.png"},
          {"error", "day.ogg", "cannot play"},
          {"error", "zap.m4a", "format"},
          {"error", "hop.ogg", "Opus"},
          {"error", "title.png", "16384"}});
}

TEST_CASE_FIXTURE(SmallProject, "a sprite's JSON is checked as a sprite, with its picture") {
  const auto check_player = [&] { return check_file(*this / "sprites/player.json", {}); };
  write_sheet("player", {"idle", "Run", "yawn"});
  CHECK(check_player().summary == Mentions{"sprite", "idle, Run, yawn"});
  CHECK(check_player().warnings.at(0) == Mentions{"player.json", "them: 'yawn'."});

  write_sheet("player", {"idle"});
  write_picture("sprites/player.png", 16, 16, 5);
  CHECK(check_player().warnings.at(0) == Mentions{"5 empty rows", "slice", "pivot"});
  write_sheet("player", {"idle"},
              R"(,"slices":[{"name":"feet","keys":[{"bounds":{"x":0,"y":0,"w":16,"h":11}}]}])");
  CHECK(check_player().warnings.empty());

  write_sheet("player", {"idle"}, R"(,"size":{"w":16,"h":16})");
  write_picture("sprites/player.png", 32, 32);
  CHECK(check_player().warnings.at(0) == Mentions{"16 x 16", "player.png is 32 x 32"});
  write_picture("sprites/player.png", 8, 16);
  CHECK(check_player().errors.at(0) == Mentions{"player.json", "outside the PNG"});
}

TEST_CASE_FIXTURE(SmallProject, "a level's pictures count once for each tint toward their limit") {
  write_picture("levels/sky.png", 10'000, 100);
  const auto check_with_tints = [&](int count) {
    std::string layers;
    for (int i = 0; i < count; ++i) {
      layers += fmt::format(
          R"(<imagelayer tintcolor="#ffff{:02x}"><image source="sky.png"/></imagelayer>)", i);
    }
    std::string map = Sketch{"P", "#"}.tmx();
    map.insert(map.rfind("</map>"), layers);
    return check_file(write("levels/sky.tmx", map), {});
  };
  CHECK(check_with_tints(99).missing.empty());
  CHECK(check_with_tints(1).warnings.at(0) == Mentions{"sky.png", "some GPUs", "8192"});
  CHECK(check_with_tints(101).missing.at(0) == Mentions{"sky.png", "all pictures together"});
}

TEST_CASE_FIXTURE(SmallProject, "letters that the font lacks are named, until a font has them") {
  write_picture("sprites/sign.png", 16, 16);
  write("levels.toml", "[[region]]\nname = 'Юг'\nlevels = ['levels/one.tmx', 'levels/two.tmx']");
  std::string map = Sketch::floor(30, 8)
                        .spawn({1, 7})
                        .box("sign", cell_box(3, 6), "text=日本日")
                        .box("sign", cell_box(20, 6))
                        .map_properties("title=Głębia")
                        .tmx();
  write("levels/two.tmx", map.insert(map.rfind("type=\"sign\""), "name=\"Ω\" "));
  expect({{"warning", "levels.toml", "region 'Юг'", "Ю (U+042E), г (U+0433)"},
          {"warning", "two.tmx", "title", "ł (U+0142), ę (U+0119)"},
          {"warning", "two.tmx", "object 2", "lacks 日 (U+65E5), 本 (U+672C)."},
          {"warning", "two.tmx", "object 3", "Ω (U+03A9)"}});

  write("font.ttf", tiny_truetype(U"ęłΩЮг日"));
  expect({{"warning", "two.tmx", "object 2", "lacks 本 (U+672C)."}});
}

TEST_CASE_FIXTURE(SmallProject, "text that an entity's own code shows is checked too") {
  Sketch sketch = Sketch::floor(30, 8).spawn({1, 7}).box("sign", cell_box(20, 6), "text=Hello");
  FileReport report = check_file(write("levels/one.tmx", sketch.tmx()), {});
  Usage usage = find_usage(read_campaign(*this / "levels.toml"), {report.stage}, {});
  auto& shown = usage.texts[report.stage->level.file];
  CHECK(shown["sign"] == NameSet{"Hello"});

  shown["door"] = {"Ключ 1", "Ключ 2"};
  report.warnings.clear();
  check_level_letters(report, font_for_checking(*this / ""), usage);
  REQUIRE(report.warnings.size() == 1);
  CHECK(report.warnings[0] == Mentions{"one.tmx", "'door'", "К (U+041A)"});
}

TEST_CASE_FIXTURE(SmallProject, "a broken font is an error, and a misnamed one is a warning") {
  write("font.ttf", "not a font");
  write("NotoSans.ttf", tiny_truetype(U"A"));
  expect({{"error", "font.ttf", "not a TrueType"}, {"warning", "NotoSans.ttf", "assets/font.ttf"}});
}

TEST_CASE_FIXTURE(SmallProject,
                  "a room counts as used, and a broken passage in any room is an error") {
  write_picture("sprites/passage.png", 16, 16);
  const auto write_room = [&](std::string_view name, std::string_view passage) {
    write(name, Sketch::floor(9, 4).spawn({1, 3}).box("passage", cell_box(5, 2), passage).tmx());
  };
  write("levels.toml", R"(levels = ["levels/one.tmx", "levels/two.tmx"])");
  write_room("levels/two.tmx", "map=cave.tmx");
  write_room("levels/cave.tmx", "map=two.tmx");
  expect({});
  write_room("levels/cave.tmx", "map=two.tmx spawn=back");
  expect({{"error", "cave.tmx", "object 2", "no spawn named 'back'"}});
}
