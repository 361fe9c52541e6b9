// Undo, saving and presets, in a whole small game whose files are reloaded.
#include "support/arcade.hpp"
#include "tools/workbench/workbench.hpp"
#include "tuning/tuning_file.hpp"

namespace {

const std::string some_effects =
    "# mine\n[on.jump]\nshake = 1  # gentle\nparticles = \"dust\"\n\n[on.jump.air]\npitch = 2\n\n"
    "[particles]\ndust = { count = 3 }\n";
const TomlKey jump_shake{"on", "jump", "shake"};
const TomlKey air_shake{"on", "jump", "air", "shake"};

// The level "One" has no air jump, and the game has one.
struct Designing : Arcade {
  Designing() {
    replace_file(level_file("One"),
                 Sketch{"    ", "P  G", "####"}.map_properties("jump.air_jumps=0").tmx());
    write("assets/effects.toml", some_effects);
    restart();
  }

  void restart() {
    workbench.reset();
    start("One");
    rewinder.emplace(app->session());
    workbench.emplace(*app, *rewinder);
  }

  void set(const Tunable& row, float value) {
    edits().set(row, value);
    edits().end_step();
  }
  void set(const TomlKey& key, const TomlSetting& value) {
    edits().set(key, value);
    edits().end_step();
  }

  void wait_for_reloads() {
    for (int frame = 0; frame < 5; ++frame) {
      app->frame(0.06);
      edits().update();
    }
  }

  Edits& edits() { return workbench->edits; }
  const Tuning& tuning() const { return world().tuning(); }
  const Effect& jump_effect() { return *app->scene().effects.find("jump"); }
  Overrides saved() const { return read_tuning(*this / "assets/tuning.toml"); }

  const Tunable& air_jumps = tunable("jump.air_jumps");
  std::optional<Rewinder> rewinder;
  std::optional<Workbench> workbench;
};

}  // namespace

TEST_CASE_FIXTURE(Designing, "undo in another level never turns a level's value into the game's") {
  set(air_jumps, 2);
  app->open_level(level_file("Two"));
  edits().undo();
  CHECK(tuning().jump_air_jumps == 1);
  CHECK(edits().unsaved_count() == 0);
  edits().redo();
  CHECK(tuning().jump_air_jumps == 2);
}

TEST_CASE_FIXTURE(Designing,
                  "undoing everything, in any order of levels and sides, leaves nothing to save") {
  for (int seed = 0; seed < 8; ++seed) {
    Dice dice(seed);
    for (int move = 0; move < 12; ++move) {
      if (dice.one_in(3)) app->open_level(level_file(dice.one_in(2) ? "One" : "Two"));
      if (dice.one_in(2)) set(air_jumps, static_cast<float>(dice.whole(0, 2)));
      if (dice.one_in(2))
        set(dice.one_in(2) ? jump_shake : air_shake, static_cast<float>(dice.whole(0, 2)));
      if (dice.one_in(5)) edits().undo();
      if (dice.one_in(5)) edits().redo();
      if (dice.one_in(9)) edits().revert();
      if (!dice.one_in(5)) continue;
      const Tuning before = edits().designed();
      edits().switch_sides();
      edits().switch_sides();
      REQUIRE(edits().designed() == before);
    }
    edits().end_step();
    while (edits().can_undo()) edits().undo();
    REQUIRE_MESSAGE(edits().unsaved_count() == 0, seed);
    REQUIRE(app->scene().effects.text == some_effects);
  }
}

TEST_CASE_FIXTURE(Designing,
                  "saving a value that the level overrides asks where, and saves the rest") {
  const std::string map = read_file(level_file("One"));
  set(air_jumps, 2);
  set(tunable("run.speed"), 7);
  edits().save();
  CHECK(edits().asks_where);
  CHECK(saved().at(&air_jumps) == 1);
  CHECK(saved().at(&tunable("run.speed")) == 7);

  SUBCASE("the whole game") {
    edits().save_for_game(air_jumps);
    wait_for_reloads();
    CHECK(saved().at(&air_jumps) == 2);
    CHECK(tuning().jump_air_jumps == 0);
    CHECK(read_file(level_file("One")) == map);
  }
  SUBCASE("this level") {
    edits().save_for_level(air_jumps);
    wait_for_reloads();
    CHECK(saved().at(&air_jumps) == 1);
    CHECK(tuning().jump_air_jumps == 2);
    CHECK(load_stage(level_file("One"))->overrides.at(&air_jumps) == 2);
    CHECK(app->editor().unsaved().empty());
    app->open_level(level_file("Two"));
    CHECK(tuning().jump_air_jumps == 1);
  }
  CHECK_FALSE(edits().asks_where);
  CHECK(edits().unsaved_count() == 0);
}

TEST_CASE_FIXTURE(
    Designing, "every kind of value can be saved for one level, and a locked map loses nothing") {
  for (const char* change :
       {"jump.height=2.25", "wall.enabled=false", "dash.easing=linear", "dash.directions=2"}) {
    const auto [row, value] = parse_override(change);
    set(*row, value);
    edits().save_for_level(*row);
    CHECK(load_stage(level_file("One"))->overrides.at(row) == value);
  }
  permissions(level_file("One"), std::filesystem::perms::owner_read);
  set(air_jumps, 3);
  edits().save_for_level(air_jumps);
  CHECK(edits().notice == Mentions{"Not saved", "one.tmx"});
  CHECK(edits().unsaved_tunables() == Overrides{{&air_jumps, 3}});
}

TEST_CASE_FIXTURE(Designing, "with no changes, Save says so and writes nothing") {
  remove(*this / "assets/tuning.toml");
  edits().save();
  CHECK(edits().notice == "Nothing to save.");
  CHECK_FALSE(file_exists(*this / "assets/tuning.toml"));
}

TEST_CASE_FIXTURE(Designing,
                  "after a restart, each side is as it was, and the same one is chosen") {
  set(tunable("jump.height"), 6);
  set(jump_shake, 5.0F);
  edits().switch_sides();
  for (int run = 0; run < 2; ++run) {
    restart();
    CHECK(edits().side() == 'A');
    CHECK(tuning().jump_height == 3.4F);
    CHECK(jump_effect().shake == 1);
  }
  edits().switch_sides();
  restart();
  CHECK(edits().side() == 'B');
  CHECK(tuning().jump_height == 6);
  CHECK(jump_effect().shake == 5);
}

TEST_CASE_FIXTURE(
    Designing,
    "the shipped preset undoes every saved change, and a whole preset leaves none over") {
  create_directories(*this / "assets/presets");
  write("assets/presets/shipped.toml", "# As it came.\njump.height = 3\n");
  write("assets/presets/moon.toml",
        "\xEF\xBB\xBF# format: 1\r\n# Up, and\r\n# away.\r\n# base: shipped\r\njump.air_jumps = "
        "0\r\n");
  write("assets/presets/broken.toml", "jump.hight = 3\n");
  set(tunable("run.sprint_scale"), 2);
  edits().save();
  restart();
  CHECK(workbench->preset_descriptions.at("moon") == "Up, and away.");
  CHECK(workbench->preset_descriptions.at("broken") == Mentions{"broken.toml:1", "jump.height"});

  workbench->try_preset(workbench->presets.at("shipped"));
  CHECK(edits().designed() == Tuning{.jump_height = 3});
  workbench->try_preset(workbench->presets.at("moon"));
  app->open_level(level_file("Two"));  // The preset's 0 was also the last level's own value.
  CHECK(tuning() == Tuning{.jump_air_jumps = 0, .jump_height = 3});
}

TEST_CASE_FIXTURE(Designing,
                  "effects change at once, share the undo, and are saved with their comments") {
  set(jump_shake, 4.0F);
  set(tunable("run.speed"), 7);
  set(TomlKey{"particles", "dust", "count"}, 9.0F);
  set(TomlKey{"on", "roar", "sound"}, "growl");
  CHECK(jump_effect().variants.at(0).shake == 4);
  CHECK(jump_effect().particles.at(0).count == 9);
  edits().save();
  CHECK(
      read_file(*this / "assets/effects.toml") ==
      "# mine\n[on.jump]\nshake = 4  # gentle\nparticles = \"dust\"\n\n[on.jump.air]\npitch = 2\n\n"
      "[particles]\ndust = { count = 9 }\n\n[on.roar]\nsound = \"growl\"\n");
  wait_for_reloads();
  for (int step = 0; step < 3; ++step) edits().undo();
  CHECK(jump_effect().particles.at(0).count == 3);
  CHECK(tuning().run_speed == 10);
  CHECK(jump_effect().shake == 4);
}

TEST_CASE_FIXTURE(Designing,
                  "unsaved effects outlast an edit of the file, and never overwrite a broken one") {
  set(jump_shake, 4.0F);
  set(TomlKey{"on", "jump", "particles"}, std::vector<std::string>{"smoke"});
  CHECK(edits().notice == Mentions{"particles.smoke"});
  write("assets/effects.toml", some_effects + "[on.land]\npitch = 3\n");
  wait_for_reloads();
  CHECK(app->scene().effects.find("land")->pitch == 3);
  CHECK(jump_effect().shake == 4);

  write("assets/effects.toml", "[on.jump\n");
  edits().save();
  CHECK(edits().notice == Mentions{"not saved", "effects.toml:1"});
  CHECK(read_file(*this / "assets/effects.toml") == "[on.jump\n");
  CHECK(edits().unsaved_count() == 1);
}

TEST_CASE_FIXTURE(Designing,
                  "a level that is finished after Play trail counts, with a starred time") {
  Rig::key(SDL_SCANCODE_RIGHT, true);
  for (int tick = 0; tick < 5; ++tick) {
    frames(1);
    rewinder->record_tick(true);
  }
  workbench->seek(2);
  workbench->play_trail();
  win();
  REQUIRE(app->records().find(app->campaign(), level_file("One")) != nullptr);
  CHECK(app->records().find(app->campaign(), level_file("One"))->marks.tuned);
  row("Next level");
}
