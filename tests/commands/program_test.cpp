// The built program, run as a user runs it.
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/about.hpp"
#include "core/text.hpp"
#include "engine/graphics/picture.hpp"
#include "support/sketch.hpp"

namespace {

using Json = nlohmann::json;

struct Outcome {
  int status = 0;
  std::string out;
  std::string errors;

  std::vector<Json> lines() const {
    std::vector<Json> parsed;
    for (const auto line : split_lines(out)) parsed.push_back(Json::parse(line));
    return parsed;
  }
};

// A folder to run in, with a level, a script and the tests' tuning.
struct Desk : Scratch {
  Desk() {
    for (const char* name : {"twin.tmx", "twin.png", "tuning.toml"})
      write(name, read_file(test_data(name)));
    write("run.txt", "25 right\n14 right jump\n600 right\n");
  }

  // The folder is entered here, so that no path but the program's goes through the shell.
  Outcome shell(const std::string& command) const {
    const Path before = std::filesystem::current_path();
    std::filesystem::current_path(*this / "");
    SDL_setenv("GAME", GAME_PROGRAM, 1);
    int status = std::system(fmt::format("({}) >out.log 2>errors.log", command).c_str());
#ifndef _WIN32
    status = WEXITSTATUS(status);
#endif
    std::filesystem::current_path(before);
    return {status, read_file(*this / "out.log"), read_file(*this / "errors.log")};
  }

  Outcome run(const std::string& words) const {
#ifdef _WIN32
    return shell("\"%GAME%\" --tuning tuning.toml " + words);
#else
    return shell("\"$GAME\" --tuning tuning.toml " + words);
#endif
  }

  // Checks that the command refuses to replace `file`, and does so before it prints any result.
  void check_refused(const std::string& words, const char* file, const char* cause) const {
    CAPTURE(words);
    const std::string before = read_file(*this / file);
    const Outcome outcome = run(words);
    CHECK(outcome.status == 2);
    CHECK(outcome.errors == Mentions{file, "cannot replace", cause});
    CHECK(outcome.out.empty());
    CHECK(read_file(*this / file) == before);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "sim prints a line for each tick up to the goal") {
  const Outcome outcome = run("sim twin.tmx --input run.txt --set jump.cut=1 --set jump.height=3");
  CHECK(outcome.status == 0);
  CHECK(outcome.errors.empty());
  const auto lines = outcome.lines();
  CHECK(lines.at(0)["tick"] == 1);
  CHECK(lines.at(0)["grounded"] == true);
  CHECK(lines.at(0)["y"].get<double>() == About{4});
  CHECK(lines.at(25)["events"][0] ==
        Json::parse(R"({"type":"jump","timing":"immediate","source":"ground","air_jumps":0})"));
  CHECK(lines.back()["events"].at(0)["type"] == "goal");
}

TEST_CASE_FIXTURE(Desk, "check reports on every file, and fails if one does") {
  write("bad.toml", "\njump.cut = 2");
  const Outcome outcome = run("check twin.tmx bad.toml run.txt --json");
  CHECK(outcome.status == 2);
  CHECK(outcome.errors == Mentions{"bad.toml:2", "0 to 1"});
  CHECK(outcome.lines().at(0) ==
        Json::parse(R"({"file":"twin.tmx","ok":true,"warnings":[],"width":14,"height":5,
    "spawn":[0.5,4],"entities":{"checkpoint":1,"goal":1}})"));
  CHECK(outcome.lines().at(1)["ok"] == false);
  CHECK(run("check run.txt").out == Mentions{"run.txt", "639 ticks"});
  write("effects.toml", "[on.jump]\nshake = 1");
  write("levels.toml", R"(levels = ["twin.tmx"])");
  CHECK(run("check effects.toml levels.toml").out == Mentions{"1 effects", "twin.tmx"});
}

#ifdef __linux__  // other systems do not allow such a name
TEST_CASE_FIXTURE(Desk, "check --json is still JSON when a file's name is not UTF-8") {
  write("caf\xE9.txt", "1 fly");
  const Json line = run("check caf*.txt --json").lines().at(0);
  CHECK(line["file"] == "caf\uFFFD.txt");
  CHECK(line["error"].get<std::string>() == Mentions{"caf\uFFFD.txt", "fly"});
}
#endif

TEST_CASE_FIXTURE(Desk, "check fails a project for a missing sound, but not for a spare file") {
  write("game/levels/twin.tmx", read_file(test_data("twin.tmx")));
  for (const char* name : {"game/levels/twin.png", "game/font.png", "game/spare.png"})
    write(name, read_file(test_data("twin.png")));
  const Outcome spare = run("check game");
  CHECK(spare.status == 0);
  CHECK(spare.out == Mentions{"game: ", "0 errors"});
  CHECK(spare.errors == Mentions{"warning: game/spare.png", "unused"});

  write("game/effects.toml", "[on.jump]\nsound = 'boing'");
  const Outcome missing = run("check game --json");
  CHECK(missing.status == 2);
  CHECK(missing.lines().at(0)["file"] == "game/effects.toml");
  CHECK(missing.lines().at(0)["ok"] == false);
  CHECK(missing.lines().at(0)["error"].get<std::string>() == Mentions{"boing"});
  const Outcome alone = run("check game/effects.toml");
  CHECK(alone.status == 0);
  CHECK(alone.errors == Mentions{"warning", "boing"});
  CHECK(run("check game/levels").errors == Mentions{"not an assets folder"});
}

TEST_CASE_FIXTURE(Desk, "tuning prints what is in force, with warnings apart") {
  const Outcome outcome = run("tuning --set jump.time_to_apex=1");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == Mentions{"time_to_apex = 1  # 0.15 to 1.2 seconds", "# How high"});
  CHECK(outcome.errors == Mentions{"warning", "jump.rise_limit"});
}

TEST_CASE_FIXTURE(Desk, "help and the version succeed, and bad usage or input is status 2") {
  CHECK(run("--version").out == Mentions{game_version});
  CHECK(run("--help").out == Mentions{"play", "sim", "check", "tuning", "shot"});
  CHECK(run("sim --help").status == 0);
  for (const auto& [words, cause] : {std::pair{"fly", "fly"},
                                     {"sim twin.tmx", "--input"},
                                     {"sim lost.tmx --input run.txt", "lost.tmx"},
                                     {"tuning --set jump.hight=2", "jump.height"},
                                     {"tuning --tuning lost.toml", "lost.toml"},
                                     {"shot twin.tmx --out a.png --layer sky", "'ground'"},
                                     {"play twin.tmx --record no/where.txt", "where.txt"}}) {
    const Outcome outcome = run(words);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.errors == Mentions{cause});
  }
}

TEST_CASE_FIXTURE(Desk, "a recording warns when its level has changed") {
  write("old.txt", "# level fingerprint: 0123\n1\n");
  CHECK(run("sim twin.tmx --input old.txt").errors == Mentions{"old.txt", "has changed"});
}

TEST_CASE_FIXTURE(Desk,
                  "shot draws the frame, the whole level, or one layer exactly as Tiled does") {
  const auto shot = [&](const std::string& words) {
    REQUIRE(run("shot twin.tmx --out shot.png " + words).status == 0);
    return read_picture({*this / "shot.png"});
  };
  CHECK(shot("--input run.txt")->w == 1280);
  CHECK(shot("--whole")->w == 14 * 16);
  const auto ours = shot("--layer ground");
  const auto tiled = read_picture({test_data("twin_ground.png")});  // from tmxrasterizer
  CHECK(std::ranges::equal(std::as_bytes(pixels_of(*ours)), std::as_bytes(pixels_of(*tiled))));
}

TEST_CASE_FIXTURE(Desk, "shot and play refuse to replace an input or another kind of file") {
  // This level has no extension, and a second tileset whose image is never drawn.
  std::string map = read_file(*this / "twin.tmx");
  map.insert(map.find("<tileset"), R"(<tileset firstgid="900" source="art/spare.tsx"/>)");
  write("level", map);
  write("art/spare.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="spare.png"/></tileset>)");
  write("art/spare.png", read_file(*this / "twin.png"));
  write("moves", "5 right\n");
  write("feel", "jump.height = 2\n");
  for (const std::string mode : {"", " --whole", " --layer ground"}) {
    check_refused("shot twin.tmx --out twin.png" + mode, "twin.png", "an input");
  }
  check_refused("shot level --out art/spare.png", "art/spare.png", "an input");
  check_refused("shot level --out art/spare.tsx", "art/spare.tsx", "a tileset");
  check_refused("shot level --out ./art/../level", "level", "an input");
  check_refused("shot level --input moves --out moves", "moves", "an input");
  check_refused("shot level --out run.txt", "run.txt", "a script");
  check_refused("shot level --out tuning.toml", "tuning.toml", "a tuning");
  check_refused("play level --user-dir . --record twin.tmx", "twin.tmx", "a map");
  check_refused("play level --user-dir . --record level", "level", "an input");
  check_refused("play level --user-dir . --input run.txt --record run.txt", "run.txt", "an input");
  check_refused("play level --user-dir . --tuning feel --record feel", "feel", "an input");
}

#ifdef WITH_TOOLS
TEST_CASE_FIXTURE(Desk, "solve refuses to replace an input or another kind of file") {
  for (const char* name : {"a.tmx", "b.tmx", "c", "way-b"}) write(name, Sketch{"PG", "##"}.tmx());
  check_refused("solve --out a.tmx b.tmx", "a.tmx", "a map");
  check_refused("solve --out a.tmx b.tmx c", "a.tmx", "a map");
  check_refused("solve --picture a.tmx b.tmx c", "a.tmx", "a map");
  check_refused("solve c --out c", "c", "an input");
  check_refused("solve b.tmx way-b --out way", "way-b", "an input");
  check_refused("solve twin.tmx --picture twin.png", "twin.png", "an input");
  check_refused("solve twin.tmx --out twin.png", "twin.png", "a picture");
  CHECK_FALSE(file_exists(*this / "a-b.tmx"));
  CHECK(run("solve c --out both --picture ./both").errors == Mentions{"its own name"});
  CHECK_FALSE(file_exists(*this / "both"));
}

TEST_CASE_FIXTURE(Desk, "solve replaces its earlier outputs, and writes to standard output") {
  write("a.tmx", Sketch{"PG", "##"}.tmx());
  for (const auto& [script, picture] : {std::pair{"way.txt", "way.png"}, {"way", "way.shot"}}) {
    write(script, "earlier");
    write(picture, "earlier");
    CHECK(run(fmt::format("solve a.tmx --out {} --picture {}", script, picture)).status == 0);
    CHECK(read_file(*this / script) == Mentions{"right"});
    CHECK(read_picture({*this / picture})->w == 2 * 16);
  }
#ifdef __linux__
  CHECK(run("solve a.tmx --out /dev/stdout | cat").out == Mentions{"solved", "right"});
  CHECK(run("solve a.tmx --out /dev/stdout >result.json").status == 0);
  CHECK(read_file(*this / "result.json") == Mentions{"right"});
#endif
}

TEST_CASE_FIXTURE(Desk, "audit lists each fault and each jump, in words, JSON and a picture") {
  const Sketch hall{"############", "            ", "        ####", "P       ####", "############"};
  write("sound.tmx", Sketch(hall).box("goal", cell_box(11, 1)).box("coin", cell_box(2, 1)).tmx());
  write("faulty.tmx", Sketch(hall)
                          .box("goal", cell_box(11, 1))
                          .box("coin", cell_box(10, 3))
                          .map_properties("needs=dash.enabled")
                          .tmx());
  const Outcome sound = run("audit sound.tmx --json --set dash.enabled=false");
  CHECK(sound.status == 0);
  CHECK(sound.out == Mentions{R"({"file":"sound.tmx","solved":true,"cpu_seconds":)",
                              R"("unreached":[],"dead_ends":[],"skipped":[],"jumps":[{"x":)"});
  CHECK(sound.lines().at(0)["jumps"].at(0)["y"] == 4);

  const Outcome faulty = run("audit faulty.tmx --budget 1 --picture marks.png");
  CHECK(faulty.status == 1);
  CHECK(faulty.out == Mentions{"coin at 10.5, 3.5 (id 2)", "dash.enabled: SKIPPED", "the step"});
  CHECK(read_picture({*this / "marks.png"})->w == 12 * 16);
  const Json lists = run("audit sound.tmx faulty.tmx --budget 1 --json").lines().at(1);
  CHECK(lists["unreached"] == Json{2});
  CHECK(lists["skipped"] == Json{"dash.enabled"});

  write("slip.tmx", Sketch{"PG", "##"}.map_properties("needs=dash.enable").tmx());
  CHECK(run("audit slip.tmx").status == 2);
  CHECK(run("check slip.tmx").errors == Mentions{"needs", "did you mean dash.enabled"});
  CHECK(run("audit lost.tmx sound.tmx").status == 2);
  check_refused("audit --picture sound.tmx faulty.tmx", "sound.tmx", "a map");
}

TEST_CASE_FIXTURE(Desk, "solve does not search a level that has no goal, except to draw it") {
  write("aimless.tmx", Sketch{"####", "P   ", "####"}.tmx());
  for (const std::string more : {"", " --sweep jump.height=1:2", " --picture area.png"}) {
    const Outcome outcome = run("solve aimless.tmx" + more);
    CHECK(outcome.status == 1);
    CHECK(outcome.out == Mentions{"aimless.tmx: no route found: the level has no goal"});
    CHECK(outcome.errors == Mentions{"give it the class goal"});
  }
  CHECK(read_picture({*this / "area.png"})->w == 4 * 16);
  write("wide.tmx", Sketch::floor(200, 20).spawn({5, 19}).box("coin", cell_box(9, 18)).tmx());
  const Json result = run("solve wide.tmx --json --budget 0.5").lines().at(0);
  CHECK(result["no_goal"] == true);
  CHECK(result["ran_out"] == "search");  // A search of this level would have used up its budget.
}

TEST_CASE_FIXTURE(Desk, "the trace is valid JSON, whatever bytes a surface's tag holds") {
  const Sketch sketch = Sketch::empty(8, 4).box("solid", {{0, 3}, {8, 4}}, "surface=caf\xE9\\");
  write("latin.tmx", Sketch(sketch).spawn({2, 3}).tmx());
  write("jump.txt", "1 jump\n");
  const auto trace = run("sim latin.tmx --input jump.txt").lines();
  CHECK(trace.at(0)["events"].at(0)["surface"] == "caf\xEF\xBF\xBD\\");
}

TEST_CASE_FIXTURE(Desk, "solve writes a route that plays with no flags, and says where it stuck") {
  write("step.tmx", Sketch{"####", "   G", "   #", "P  #", "####"}.tmx());
  write("wall.tmx", Sketch{"####", "P #G", "####"}.tmx());
  const Outcome solved = run("solve step.tmx --out route.txt --set jump.height=2.5 --json");
  CHECK(solved.status == 0);
  CHECK(solved.lines().at(0)["solved"] == true);
  const auto trace = run("sim step.tmx --input route.txt").lines();
  CHECK(trace.back()["events"].back()["type"] == "goal");
  CHECK(solved.lines().at(0)["ticks"] == trace.size());

  const Outcome both = run("solve wall.tmx step.tmx --out way.txt --picture map.png");
  CHECK(both.status == 1);
  CHECK(both.out == Mentions{"wall.tmx: no route found: the search ran out", "step.tmx: solved"});
  CHECK(file_exists(*this / "way-step.txt"));
  CHECK_FALSE(file_exists(*this / "way-wall.txt"));
  CHECK(read_picture({*this / "map-wall.png"})->w == 4 * 16);
  CHECK(run("solve lost.tmx step.tmx").status == 2);
  CHECK(run("solve step.tmx --budget soon").errors == Mentions{"--budget", "soon"});
}

TEST_CASE_FIXTURE(Desk,
                  "solve --json prints short numbers, and a sweep's values in their own type") {
  write("flat.tmx", Sketch{"####", "P  G", "####"}.tmx());
  write("wall.tmx", Sketch{"####", "P #G", "####"}.tmx());
  const Outcome stuck = run("solve wall.tmx --json");
  CHECK(stuck.out == Mentions{R"({"file":"wall.tmx","solved":false,"ticks":0,"cpu_seconds":)",
                              R"(,"ran_out":"search","nearest":[)"});
  CHECK(stuck.lines().at(0)["cpu_seconds"].dump().size() <= std::string("12.345").size());
  CHECK(stuck.lines().at(0)["nearest"].dump().size() <= std::string("[1.23,1.23]").size());
  CHECK(run("solve flat.tmx --json --sweep jump.height=1.1:3").out ==
        Mentions{R"(,"key":"jump.height","from":1.1,"to":3})"});
  CHECK(run("solve flat.tmx --json --sweep dash.enabled=false:true").out ==
        Mentions{R"("from":false,"to":true})"});
}

#ifdef __linux__  // Other systems do not allow such a name.
TEST_CASE_FIXTURE(Desk, "solve --json stays valid JSON when a file's name is not UTF-8") {
  write("caf\xE9.tmx", Sketch{"####", "P  G", "####"}.tmx());
  const Outcome outcome = run("solve caf\xE9.tmx gon\xE9.tmx --json");
  CHECK(outcome.status == 2);
  const auto lines = outcome.lines();
  CHECK(lines.at(0)["file"] == "caf\uFFFD.tmx");
  CHECK(lines.at(0)["solved"] == true);
  CHECK(lines.at(1)["file"] == "gon\uFFFD.tmx");
}
#endif

TEST_CASE_FIXTURE(Desk, "a sweep finds the lowest jump that climbs a step") {
  write("step.tmx", Sketch{"####", "    ", "   G", "   #", "P  #", "####"}.tmx());
  const Outcome outcome =
      run("solve step.tmx --sweep jump.height=0.5:4.5 --json --set jump.air_jumps=0 "
          "--set dash.enabled=false --set jump.ledge_catch=0");
  CHECK(outcome.lines().at(0)["from"].get<double>() == About{2.05, 0.11});
  CHECK(outcome.lines().at(0)["to"] == 4.5);
}
#endif

#ifdef __linux__
TEST_CASE_FIXTURE(Desk, "with no display, playing says so and names the commands that need none") {
  const Outcome outcome = shell(
      "env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 \"$GAME\" play twin.tmx --user-dir .");
  CHECK(outcome.status == 2);
  CHECK(outcome.errors == Mentions{"no display", "sim"});
}

TEST_CASE_FIXTURE(
    Desk, "with no home to write in it still plays, and SIGTERM or SIGHUP writes the recording") {
  // The warning for the missing image comes with the first frame, so the game is running by then.
  std::filesystem::remove(*this / "twin.png");
  for (const char* signal : {"TERM", "HUP"}) {
    const Outcome outcome = shell(fmt::format(
        "rm -f said kept.txt; SDL_VIDEODRIVER=dummy XDG_DATA_HOME=run.txt/home \"$GAME\" play "
        "twin.tmx "
        "--record kept.txt 2>said & until [ -s said ]; do sleep 0.05; done; kill -{} $!; wait $!",
        signal));
    CHECK(outcome.status == 0);
    CHECK(run("sim twin.tmx --input kept.txt").status == 0);
  }
}
#endif

TEST_CASE("sim --watch lists a class's entities with their fields, and warns of a wrong class") {
  const Desk desk;
  desk.write("yard.tmx", Sketch::floor(9, 4).spawn({2.5F, 3}).box("lever", cell_box(2, 2)).tmx());
  desk.write("pull.txt", "1\n1 up\n");
  const std::vector<Json> trace = desk.run("sim yard.tmx --input pull.txt --watch Lever").lines();
  CHECK(trace.at(0)["watched"] == Json::parse(R"([{"id":1,"object":2,"x":2.5,"y":3,"on":false}])"));
  CHECK(trace.at(1)["watched"][0]["on"] == true);
  CHECK(desk.run("sim yard.tmx --input pull.txt --watch levr").errors ==
        Mentions{"'levr'", "did you mean lever"});
}
