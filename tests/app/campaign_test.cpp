#include "support/arcade.hpp"

TEST_CASE_FIXTURE(Arcade, "the list of levels is read as people type it") {
  const Campaign campaign =
      read_campaign(write("assets/levels.toml",
                          "\xEF\xBB\xBF[[region]]\r\n"
                          "name = 'Cañón'\r\n"
                          "levels = ['levels\\two.tmx', ' ./levels/one.tmx',]\r\n"
                          "[[region]]\r\n"
                          "name = 'Not begun'\r\n"
                          "extras = ['levels/gym.tmx']"));
  CHECK(campaign.regions.size() == 1);
  CHECK(campaign.regions.at(0).name == "Cañón");
  CHECK(campaign.levels() == std::vector{level_file("Two"), level_file("One"), level_file("Gym")});
  CHECK(campaign.key_of(campaign.story().at(1)) == "levels/one.tmx");
  CHECK(campaign.find(*this / "assets/levels/../levels/one.tmx") == level_file("One"));
}

TEST_CASE_FIXTURE(Arcade, "a fault in the list of levels names its line and its cause") {
  for (const auto& [text, cause] : {std::pair{"levels = ['levels/on.tmx']", "on.tmx"},
                                    {"levels = ['levels']", "no file"},
                                    {"levels = ['levels/one.tmx', 'levels/one.tmx']", "twice"},
                                    {"levels = [1]", "levels must be text"},
                                    {"extras = true", "extras must be text"},
                                    {"level = []", "did you mean levels"},
                                    {"region = 'Hills'", "region must be a table"},
                                    {"region = [{nam = 'Hills'}]", "did you mean name"},
                                    {"region = [{name = 1}]", "must be text"},
                                    {"opens_after = 'levels/one.tmx'", "an earlier region"},
                                    {"levels = [levels/one.tmx]", "pars"}}) {
    const Path file = write("assets/levels.toml", std::string("# mine\n") + text);
    CHECK(error_of([&] { read_campaign(file); }) == Mentions{"levels.toml:2", cause});
  }
  const Path empty = write("assets/levels.toml", "");
  CHECK(error_of([&] { read_campaign(empty); }) == Mentions{"levels.toml", "no level"});
}

TEST_CASE_FIXTURE(Arcade, "one level or one region needs no list round it") {
  const Campaign campaign =
      read_campaign(write("assets/levels.toml", "[region]\nlevels = 'levels/two.tmx'"));
  CHECK(campaign.story() == std::vector{level_file("Two")});
}

TEST_CASE("with no list, the numbers in the maps' names sort by value") {
  const std::vector<std::string> names{
      "2.tmx",       "10.tmx",      "boss.tmx",
      "level01.tmx", "level1.tmx",  "level2.tmj",
      "level2b.tmx", "level10.tmx", "level123456789012345678901234567890.tmx",
      "w1-9.tmx",    "w1-10.tmx",   "w2-1.tmx"};
  const Scratch scratch;
  create_directory(scratch / "levels");
  for (const std::string& name : names) scratch.write("levels/" + name, "");
  std::vector<std::string> sorted;
  for (const Path& level : read_campaign(scratch / "levels.toml").story())
    sorted.push_back(to_text(level.filename()));
  CHECK(sorted == names);
}

TEST_CASE_FIXTURE(Arcade, "a save from when level10 came second keeps its records and its levels") {
  std::filesystem::remove(*this / "assets/levels.toml");
  for (const char* name : {"One", "Two", "Three", "Gym"}) std::filesystem::remove(level_file(name));
  for (const char* name : {"level1", "level2", "level3", "level10"})
    write(fmt::format("assets/levels/{}.tmx", name), Sketch{"P  G", "####"}.tmx());
  create_directory(*this / "user");
  write("user/progress.json", R"({"format": 1, "levels": {
    "levels/level1.tmx": {"ticks": 60, "assisted": false, "tuned": false, "coins": 0, "deaths": 0},
    "levels/level10.tmx": {"ticks": 120, "assisted": false, "tuned": false, "coins": 0, "deaths": 0}
  }})");
  start();
  choose("Levels");
  CHECK(row("level1").stats.at(0).text == "0:01.00");
  CHECK(row("level10").stats.at(0).text == "0:02.00");
  for (const Row& level : menu().rows) CHECK(level.icon != "lock");
  start();
  choose("Continue");
  CHECK(playing() == "level2");
}
