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
                                    {"levels = 'levels/one.tmx'", "must be a list"},
                                    {"levels = [1]", "must be a list"},
                                    {"level = []", "did you mean levels"},
                                    {"[region]", "[[region]]"},
                                    {"region = [{name = 1}]", "must be text"},
                                    {"levels = [levels/one.tmx]", "pars"}}) {
    const Path file = write("assets/levels.toml", std::string("# mine\n") + text);
    CHECK(error_of([&] { read_campaign(file); }) == Mentions{"levels.toml:2", cause});
  }
  const Path empty = write("assets/levels.toml", "");
  CHECK(error_of([&] { read_campaign(empty); }) == Mentions{"levels.toml", "no level"});
}
