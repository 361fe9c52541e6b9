// Saved values, Continue and New game, through the real menus and after a restart.
#include "app/saves/save_format.hpp"
#include "support/arcade.hpp"
#include "support/rooms.hpp"
#include "support/scripted_entity.hpp"

namespace {

// The story is the two rooms, and then the level "Two".
struct RoomsArcade : Arcade {
  RoomsArcade() {
    write("assets/levels/hall.tmx", hall_room().tmx());
    write("assets/levels/cave.tmx", cave_room().tmx());
    write("assets/levels.toml", R"(levels = ["levels/hall.tmx", "levels/two.tmx"])");
  }

  void run_right_until(const std::function<bool()>& done) {
    Rig::key(SDL_SCANCODE_RIGHT, true);
    for (int frame = 0; frame < 300 && !done(); ++frame) frames(1);
    Rig::key(SDL_SCANCODE_RIGHT, false);
    REQUIRE(done());
  }

  void take_both_coins() {
    run_right_until([&] { return world().progress().coins == 2; });
  }

  void quit() {
    app->quit();
    CHECK_FALSE(app->frame(0));
  }

  Records on_disk() const { return parse_records(read_file(*this / "user/progress.json")); }
};

}  // namespace

TEST_CASE("progress in format 2 is read, and written back with nothing lost") {
  const Records records = parse_records(read_file(test_data("progress_format_2.json")));
  CHECK(records.best.size() == 1);
  CHECK(records.saved.at("debt") == -5);
  const LeftRun& run = records.left_runs.at(records.latest_run);
  CHECK(run.marks.assisted);
  CHECK(run.start == RunStart{"levels/cave.tmx",
                              "West",
                              0,
                              {},
                              900,
                              1,
                              2,
                              {1, true},
                              {{"_4@levels/cave.tmx", 1}},
                              {"2@levels/hall.tmx"}});
  CHECK(parse_records(records_text(records)) == records);
  CHECK(records_text(records) == Mentions{R"("format": 2)"});
  CHECK(records_text({records.best}) == Mentions{R"("format": 1)"});
}

TEST_CASE_FIXTURE(RoomsArcade,
                  "Continue returns to the last room, with the run's clock and coins") {
  start();
  choose("Start");
  take_both_coins();
  const Ticks clock = world().clock();
  quit();

  start();
  choose("Continue");
  CHECK(world().stage().name == "levels/cave.tmx");
  CHECK(world().player().feet.x == About{3.5});
  CHECK(world().clock() == About{clock + 1.0, 2});
  win();
  CHECK(world().progress().coins == 2);
  CHECK(on_disk().best.at("levels/hall.tmx").time > clock + 60);
  CHECK_FALSE(on_disk().best.at("levels/hall.tmx").marks.any());
  CHECK(on_disk().left_runs.empty());
  CHECK(play(app->session().stage(), app->session().recording().text()).count("goal") == 1);

  start();
  choose("Continue");
  CHECK(playing() == "Two");
}

TEST_CASE_FIXTURE(RoomsArcade,
                  "the room is saved without a quit, and a room that has gone is no trap") {
  start();
  choose("Start");
  take_both_coins();
  write("assets/levels/hall.tmx", Sketch::floor(9, 8).spawn({2, 7}).tmx());
  start();
  choose("Continue");
  CHECK(world().player().feet.x == About{2});
  CHECK(world().progress().coins == 1);
  CHECK(app->notice() == Mentions{"has changed", "levels/cave.tmx"});
}

TEST_CASE_FIXTURE(RoomsArcade, "the clock stands still while the wipe hides a change of room") {
  start("hall");
  run_right_until([&] { return world().leaving_room(); });
  const Ticks tick = world().tick();
  frames(8);
  CHECK(world().tick() == tick);
  frames(8);
  CHECK(world().stage().name == "levels/cave.tmx");
}

TEST_CASE_FIXTURE(RoomsArcade,
                  "saved values last into other levels and a restart, until New game") {
  start();
  const auto stage = load_stage(level_file("hall"));
  ScriptedEntity relic;
  relic.on_touch = [](World& inside, Entity& self) {
    inside.collect_for_good(self);
    ++inside.saved("relics");
  };
  add_to_stage(*stage, relic, 1);
  app->show_level(stage);
  app->screens().close_all();
  run_right_until([&] { return world().saved("relics") == 1; });
  app->restart_level();
  CHECK(world().find(1) == nullptr);
  app->open_level(level_file("two"));
  CHECK(world().saved("relics") == 1);

  start("hall", "give relics=9; 400 right");  // A script neither reads the saves nor changes them.
  CHECK(world().find(1) != nullptr);
  frames(90);
  quit();
  CHECK(on_disk().saved.at("relics") == 1);
  CHECK(on_disk().left_runs.empty());

  start();
  choose("New game");
  tap(SDL_SCANCODE_RETURN);  // The first answer is the safe one.
  CHECK(on_disk().saved.size() == 2);
  choose("New game");
  choose("Erase it and start again");
  CHECK(world().saved("relics") == 0);
  CHECK(world().find(1) != nullptr);
  CHECK(on_disk() == Records{.game = 1});
  start();
  CHECK(menu().rows.at(0).label == "Start");
}

TEST_CASE("two copies keep each other's saved values, and neither brings back an erased game") {
  const Scratch folder;
  Saves one(folder / "");
  one.records.saved = {{"boots", 1}, {"gold", 5}};
  one.records.add("old", {100});
  one.save_records();
  Saves two(folder / "");
  one.records.saved.erase("gold");
  one.save_records();
  two.records.saved["map"] = 1;
  two.save_records();
  CHECK(Saves(folder / "").records.saved == NamedNumbers{{"boots", 1}, {"map", 1}});

  one.start_new_game();
  two.records.add("new", {200});
  two.save_records();
  CHECK(Saves(folder / "").records == Records{.best = {{"new", {200}}}, .game = 1});
}
