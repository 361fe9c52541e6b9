// Recordings that name their level, and files that hold several.
#include "game/replay/recordings.hpp"

#include "support/play.hpp"

TEST_CASE("a recording names its level in a comment, whatever the name") {
  const Scratch folder;
  make_folder(folder / "assets/levels");
  const Path file = folder.write("assets/levels/50% #1 {é}.tmx", Sketch{"P G", "###"}.tmx());
  Session session(load_stage(file), test_tuning());
  session.step();
  const std::string text = session.recording().text();
  CHECK(parse_script(text, "run").level == "levels/50% #1 {é}.tmx");
  for (const std::string_view line : split_lines(text)) {
    if (line.find(".tmx") != line.npos) CHECK(line.starts_with("# "));
  }
  CHECK(parse_script("\xEF\xBB\xBF# level file: a.tmx \r\n1\r\n", "run").level == "a.tmx");
}

TEST_CASE("each recording in a file starts afresh, and an error has its line in the whole file") {
  const std::string two =
      "# level file: a.tmx\nseed 4\naim 1 0\n3 jump\r\nNext Recording\r\nseed 5\n2\n";
  const std::vector<Script> scripts = parse_scripts(two, "both.txt");
  REQUIRE(scripts.size() == 2);
  CHECK(scripts[0].level == "a.tmx");
  CHECK(scripts[0].length() == 3);
  CHECK(scripts[1].text() == parse_script("seed 5\n2", "").text());
  CHECK(error_of([&] { parse_scripts(two + "2 jmup\n", "both.txt"); }) ==
        Mentions{"both.txt:8", "jmup"});
  CHECK(error_of([&] { parse_script(two, "both.txt"); }) == Mentions{"both.txt", "2 recordings"});

  std::string many;
  for (int i = 0; i < 10'000; ++i) many += "next recording\n";
  CHECK(error_of([&] { parse_scripts(many, "many.txt"); }) == Mentions{"many.txt", "10000"});
}

TEST_CASE("a folder gives all its recordings in order, and says what it left out") {
  const Scratch desk;
  make_folder(desk / "test/zoë");
  make_folder(desk / "test/.git");
  desk.write("test/b.TXT", "1\nnext recording\n2\n");
  desk.write("test/a.txt", "3\n");
  desk.write("test/zoë/c.txt", "4\n");
  desk.write("test/broken.txt", "1\nbuy milk\n");
  desk.write("test/empty.txt", "");
  desk.write("test/photo.png", "");
  desk.write("test/.git/notes.txt", "hidden");
  const RecordingFiles found = gather_recordings({desk / "test", desk / "gone.txt"}, desk / "");
  std::string names;
  for (const Recording& recording : found.recordings) names += recording.name + ";";
  CHECK(names == "test/a.txt;test/b.TXT #1;test/b.TXT #2;test/zoë/c.txt;");
  REQUIRE(found.errors.size() == 2);
  CHECK(found.errors[0] == Mentions{"test/broken.txt:2", "buy"});
  CHECK(found.errors[1] == Mentions{"gone.txt", "cannot read"});
  REQUIRE(found.warnings.size() == 2);
  CHECK(found.warnings[0] == Mentions{"1 file", "not .txt"});
  CHECK(found.warnings[1] == Mentions{"empty.txt", "no ticks"});
}

TEST_CASE("a recording is of this level, of another version of it, or of another level") {
  const Scratch desk;
  const auto level = load_stage(desk.write("mine.tmx", Sketch{"P G", "###"}.tmx()));
  desk.write("twin.tmx", Sketch{"P G", "###"}.tmx());
  const auto match = [&](const std::string& name, const std::string& fingerprint) {
    return match_level({.fingerprint = fingerprint, .level = name}, *level);
  };
  const std::string& own = level->fingerprint;
  CHECK(match("mine.tmx", own) == LevelMatch::same);
  CHECK(match("", own) == LevelMatch::same);
  CHECK(match("", "") == LevelMatch::same);
  CHECK(match("its old name.tmx", own) == LevelMatch::same);
  CHECK(match("mine.tmx", "1234") == LevelMatch::other_version);
  CHECK(match("levels/mine.tmx", "1234") == LevelMatch::other_version);
  CHECK(match("", "1234") == LevelMatch::other_version);
  CHECK(match("twin.tmx", own) == LevelMatch::other_level);
  CHECK(match("far.tmx", "1234") == LevelMatch::other_level);
  CHECK(match("far.tmx", "") == LevelMatch::other_level);
}
