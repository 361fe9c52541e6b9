#include "app/saves/save_format.hpp"
#include "support/arcade.hpp"

namespace {

std::string save_sample(const std::string& name) {
  return read_file(test_data(name + "_format_1.json"));
}

}  // namespace

TEST_CASE("saves in format 1 are read, and written back with nothing lost") {
  const Settings settings = parse_settings(save_sample("settings"));
  CHECK(settings.music_volume.value == 40);
  CHECK(settings.invincible);
  CHECK(action_of(settings.bindings, Button::key(SDL_SCANCODE_C)) == Action::jump);
  CHECK(label_of(buttons_for(settings.bindings, Action::dash, Device::pad).at(0)) == "LT");
  CHECK(parse_settings(settings_text(settings)) == settings);

  const Records records = parse_records(save_sample("progress"));
  CHECK(records.best.at("levels/one.tmx") == Record{1234, {}, 2, 3});
  CHECK(records.best.at("levels/gone.tmx").marks == Marks{true, true});
  CHECK(parse_records(records_text(records)).best == records.best);
}

TEST_CASE("a save that is cut off anywhere is seen to be damaged") {
  const std::string text = save_sample("progress");
  for (std::size_t size = 0; size < text.rfind('}'); ++size) {
    REQUIRE(error_of([&] { parse_records(text.substr(0, size)); }) == Mentions{"damaged at line"});
  }
}

TEST_CASE("a damaged or newer file is set aside, whole, under a name of its own") {
  const Scratch folder;
  std::map<std::string, int> kept;
  for (const auto& [name, text, cause] : {
           std::array<std::string, 3>{"progress", "", "damaged"},
           {"progress", R"({"format": 3, "worlds": []})", "newer version"},
           {"progress", R"([1, 2])", "format must"},
           {"progress", R"({"format": 1, "levels": {"a": {"ticks": -1}}})", "a: ticks must"},
           {"progress", R"({"format": 1, "levels": {"a": 7}})", "a: ticks must"},
           {"progress", R"({"format": 1e999})", "too large"},
           {"settings", R"({"format": 9})", "newer version"},
           {"settings", R"({"format": 1, "game_speed": 0})", "50 to 100"},
           {"settings", R"({"format": 1, "shake": "no"})", "true or false"},
           {"settings", R"({"format": 1, "keys": {"jump": ["Spacebar"]}})", "Spacebar"},
           {"settings", R"({"format": 1, "keys": {"jump": 4}})", "list of names"},
       }) {
    folder.write(name + ".json", text);
    Saves saves(folder / "");
    saves.save_records();
    saves.save_settings();
    const std::string aside = fmt::format("{}.kept-{}.json", name, ++kept[name]);
    REQUIRE(saves.notices.size() == 1);
    CHECK(saves.notices[0] == Mentions{name + ".json", cause, aside});
    CHECK(read_file(folder / aside) == text);
    CHECK(saves.settings == Settings{});
  }
}

TEST_CASE("what another copy of the game saves meanwhile is kept") {
  const Scratch folder;
  Saves first(folder / "");
  Saves second(folder / "");
  first.records.add("a", {100, {}, 1, 5});
  first.save_records();
  second.records.add("a", {200, {}, 3, 9});
  second.save_records();
  CHECK(Saves(folder / "").records.best.at("a") == Record{100, {}, 3, 5});

  folder.write("progress.json", R"({"format": 3})");
  first.save_records();
  CHECK(read_file(folder / "progress.kept-1.json") == R"({"format": 3})");
}

TEST_CASE_FIXTURE(Arcade, "the player is told of a damaged save, and the other file still counts") {
  std::filesystem::create_directory(*this / "user");
  write("user/settings.json", save_sample("settings"));
  write("user/progress.json", "{");
  start();
  CHECK(menu().text == Mentions{"progress.json", "damaged", "progress.kept-1.json"});
  CHECK(app->settings().game_speed.value == 80);
  choose("Go on");
  CHECK(menu().picture == "title");

  write("user/progress.json", "{");
  start("One");
  CHECK(app->notice() == Mentions{"progress.kept-2.json"});
  CHECK_FALSE(app->paused());
}

TEST_CASE_FIXTURE(Arcade, "a folder that cannot be written is one warning, and the game goes on") {
  write("user", "a file in the folder's place");
  start();
  CHECK(menu().text == Mentions{"only until you quit", "user"});
  choose("Go on");
  choose("Start");
  win();
  choose("Levels");
  choose("Two");
  CHECK(menu().title == "play");
  CHECK(app->notice().empty());
}

TEST_CASE_FIXTURE(Arcade, "a level that is no longer listed keeps its record") {
  std::filesystem::create_directory(*this / "user");
  write("user/progress.json", save_sample("progress"));
  start("Two");
  win();
  CHECK(parse_records(read_file(*this / "user/progress.json")).best.size() == 3);
}
