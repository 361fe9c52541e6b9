// Replaying a playtest: the library, and the `review` command.
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/graphics/picture.hpp"
#include "support/rooms.hpp"
#include "tools/review/findings.hpp"
#include "tools/workbench/timeline.hpp"

namespace {

// Two rooms, crowded with whatever can take a press or end its wait.
struct Funfair : TwoRooms {
  Funfair()
      : TwoRooms(Sketch::floor(24, 9)
                     .spawn({2, 8}, "door")
                     .box("spring", cell_box(5, 7))
                     .box("talker", cell_box(3, 7), "text=Hi")
                     .box("solid", cell_box(1, 5, 3, 1), "one_way=true")
                     .box("walker", cell_box(8, 7))
                     .box("cactus", cell_box(12, 7))
                     .box("passage", cell_box(14, 0, 1, 8), "map=cave.tmx"),
                 Sketch::floor(20, 9)
                     .spawn({3, 8})
                     .box("passage", cell_box(0, 0, 1, 8), "map=hall.tmx")
                     .box("ladder", cell_box(5, 2, 1, 6))
                     .box("water", cell_box(7, 5, 3, 3))
                     .box("hazard", cell_box(12, 7, 3, 1))) {}
};

Script random_run(Dice& dice) {
  Script script;
  const auto set = [&](const char* key, float value) {
    script.lines.emplace_back(Override{&tunable(key), value});
  };
  script.overrides[&tunable("jump.air_jumps")] = dice.one_in(3) ? 1 : 0;
  for (int i = 0; i < 300; ++i) {
    script.lines.emplace_back(Script::Hold{dice.whole(1, 7), random_input(dice)});
    if (dice.one_in(60)) script.lines.emplace_back(Script::Retry{});
    if (dice.one_in(30)) set("jump.buffer_time", dice.one_in(3) ? 0 : dice.between(0, 0.4F));
  }
  return script;
}

struct ReviewDesk : TwoRooms {
  ReviewDesk() : TwoRooms(hall_room(), cave_room().box("hazard", cell_box(10, 6))) {
    write("tuning.toml", read_file(test_data("tuning.toml")));
    make_folder(*this / "runs");
  }

  // Plays the script, and returns its recording.
  std::string record(const std::string& script, const std::string& level = "hall.tmx") const {
    Session session(load_stage(*this / level), test_tuning("jump.air_jumps=0"), script_of(script));
    while (!session.world().finished() && session.advance_script()) session.step();
    return session.recording().text();
  }

  int run(const std::string& words) {
#ifdef _WIN32
    const std::string game = "\"%GAME%\"";
#else
    const std::string game = "\"$GAME\"";
#endif
    const Path before = std::filesystem::current_path();
    std::filesystem::current_path(*this / "");
    SDL_setenv("GAME", GAME_PROGRAM, 1);
    int status = std::system(fmt::format("({} {}) >out.log 2>errors.log", game, words).c_str());
#ifndef _WIN32
    status = WEXITSTATUS(status);
#endif
    std::filesystem::current_path(before);
    out = read_file(*this / "out.log");
    errors = read_file(*this / "errors.log");
    return status;
  }

  nlohmann::json json() const { return nlohmann::json::parse(out); }

  std::string out;
  std::string errors;
};

constexpr const char* dies_in_cave = "85 right";
constexpr const char* wins_at_once = "resume 3600 0 0 0 0; place 18 7; 60 right";
constexpr const char* loses_a_press = "place 2 1; 1 jump; 60";

}  // namespace

TEST_CASE("the trace, review and the workbench agree on every lost press, in random play") {
  const auto stage = Funfair().load();
  std::set<Press::Obstacle> obstacles;
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Recording recording{"random", random_run(dice)};
    Session session(stage, test_tuning(), recording.script);
    Timeline timeline(session.world());
    std::ptrdiff_t losses = 0;
    std::vector<Ticks> deaths;
    while (session.advance_script()) {
      session.step();
      const World& world = session.world();
      timeline.record_tick(world, true);
      const auto count = [&](Press::Fate fate) {
        return std::ranges::count(timeline.presses(), fate, &Press::fate);
      };
      losses += std::ranges::count(world.events(), "lost_press", &Event::type);
      if (world.state().died_at == world.tick()) deaths.push_back(world.tick());
      // The last check shows that no press leaves the buffer with neither a jump nor the event.
      const bool waits = !world.dead() && world.player().jump.timers().press;
      REQUIRE(count(Press::Fate::lost) == losses);
      REQUIRE(count(Press::Fate::waiting) == (waits ? 1 : 0));
    }

    Replayer sliced(stage, recording, test_tuning());
    while (sliced.advance(dice.whole(1, 200))) continue;
    const Playthrough run = sliced.result();
    CHECK(std::ranges::equal(run.presses, timeline.presses(), [](const Press& a, const Press& b) {
      return a.tick == b.tick && a.fate == b.fate && a.why_lost() == b.why_lost();
    }));
    CHECK(std::ranges::equal(run.deaths, deaths, {}, [](const auto& one) { return one.at.tick; }));
    for (const Press& press : run.lost_presses()) obstacles.insert(press.obstacle);
  }
  for (const auto obstacle : {Press::Obstacle::air, Press::Obstacle::next_press,
                              Press::Obstacle::death, Press::Obstacle::new_attempt})
    CHECK(obstacles.contains(obstacle));
}

TEST_CASE_FIXTURE(ReviewDesk, "a path breaks at a passage and at a respawn") {
  const Playthrough run = play_through(load(), {"", script_of(record("85 right; 90"))});
  REQUIRE(run.path.size() == 3);
  CHECK(run.path[0].room == 0);
  CHECK(run.path[0].points.back().x == About{7.8, 0.3});
  CHECK(run.path[1].room == 1);
  CHECK(run.path[1].points.back().x == About{9.8, 0.3});
  CHECK(run.path[2].points.size() == 1);
  CHECK(run.end.room == 1);
  CHECK_FALSE(run.finished);
}

TEST_CASE_FIXTURE(ReviewDesk, "review adds up a folder and a download, as the trace has them") {
  write("runs/dies.txt", record(dies_in_cave));
  write("web.txt", record(wins_at_once) + "next recording\n" + record(loses_a_press) +
                       "next recording\n" + record("9", "cave.tmx"));
  REQUIRE(run("review hall.tmx runs web.txt --json") == 0);
  const Run death = play(load(), dies_in_cave);
  CHECK(json()["runs"] == 3);
  CHECK(json()["finished"] == 1);
  REQUIRE(json()["deaths"].size() == 1);
  CHECK(json()["deaths"][0]["x"].get<double>() == About{death[death.first("death")].feet.x});
  CHECK(json()["deaths"][0]["y"].get<double>() == About{7, 0.05});
  CHECK(json()["deaths"][0]["cause"] == "hazard");
  CHECK(json()["deaths"][0]["map"] == "cave.tmx");
  REQUIRE(json()["lost_presses"].size() == 1);
  CHECK(json()["lost_presses"][0]["x"] == 2);
  CHECK(json()["lost_presses"][0]["recording"] == "web.txt #2");
  CHECK(json()["lost_presses"][0]["why"].get<std::string>() == Mentions{"too early"});
  CHECK(errors == Mentions{"1 recording of another level", "cave.tmx"});

  REQUIRE(run("review hall.tmx runs runs web.txt") == 0);
  CHECK(out == Mentions{"4 runs, 1 finished; 2 deaths, 1 lost press", "2 at 9.",
                        "in cave.tmx: hazard", "best 1:00."});
  CHECK(run("check web.txt") == 0);
  CHECK(out == Mentions{"3 recordings"});
  CHECK(run("sim hall.tmx --input web.txt") == 2);
}

TEST_CASE_FIXTURE(ReviewDesk, "review counts other versions apart, and names a broken file") {
  write("runs/old.txt", record(dies_in_cave));
  write("hall.tmx", hall_room().box("coin", cell_box(1, 1)).tmx());
  write("runs/new.txt", record(wins_at_once));
  REQUIRE(run("review hall.tmx runs --json") == 0);
  CHECK(json()["runs"] == 1);
  CHECK(json()["deaths"].empty());
  CHECK(json()["other_versions"]["runs"] == 1);
  CHECK(json()["other_versions"]["deaths"].size() == 1);
  CHECK(errors == Mentions{"warning", "old.txt", "another version"});

  write("runs/bad.txt", "5 right\n5 rihgt\n");
  write("runs/lost.txt", "enter attic\n5\n");
  CHECK(run("review hall.tmx runs --json") == 2);
  CHECK(errors == Mentions{"runs/bad.txt:2", "rihgt", "runs/lost.txt", "attic"});
  CHECK(json()["runs"] == 1);
  CHECK(run("review hall.tmx runs/bad.txt") == 2);
  CHECK(out.empty());
  CHECK(run("review hall.tmx runs/new.txt --picture cave.tmx") == 2);
  CHECK(errors == Mentions{"cannot replace"});
}

TEST_CASE_FIXTURE(ReviewDesk, "review's picture marks a death in its own room, in light on dark") {
  // Counts the light pixels round the hazard. The cave is the last room, so it is at the bottom.
  const auto light_pixels = [&](const char* script) {
    write("run.txt", record(script));
    REQUIRE(run("review hall.tmx run.txt --picture out.png") == 0);
    const auto picture = read_picture({*this / "out.png"});
    int count = 0;
    for (int y = picture->h - 2 * 16; y < picture->h - 16; ++y) {
      for (int x = 9 * 16; x < 11 * 16; ++x)
        count += pixels_of(*picture)[y * picture->w + x].r > 200 ? 1 : 0;
    }
    return count;
  };
  CHECK(light_pixels("85 right; 90") > 30);
  CHECK(light_pixels(wins_at_once) == 0);
}

TEST_CASE_FIXTURE(ReviewDesk, "--record refuses a folder that it cannot use, before it plays") {
  CHECK(run("--record hall.tmx") == 2);
  CHECK(errors == Mentions{"hall.tmx", "need a folder"});
  CHECK(run("--record hall.tmx/runs") == 2);
  CHECK(errors == Mentions{"hall.tmx/runs", "cannot make"});
  CHECK(run("--record runs play hall.tmx") == 2);
  CHECK(errors == Mentions{"takes no command"});
}
