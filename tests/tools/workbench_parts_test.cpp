// Reach, solvability, and the editing of the tuning, with no ImGui.
#include "support/play.hpp"
#include "tools/workbench/edits.hpp"
#include "tools/workbench/presets.hpp"
#include "tools/workbench/reach.hpp"
#include "tools/workbench/solvability.hpp"
#include "tools/workbench/workbench.hpp"
#include "tuning/tuning_file.hpp"

namespace {

Reach reach_of(std::string_view name, std::string_view sets = "") {
  const auto all = measure_reach(test_tuning(sets).in_force());
  const auto found = std::ranges::find(all, name, &Reach::name);
  return found == all.end() ? Reach{} : *found;
}

std::vector<Checkup> wait_for_verdicts(const Solvability& solvability) {
  const auto searching = [&] {
    return std::ranges::count(solvability.checkups(), Checkup::Verdict::searching,
                              &Checkup::verdict);
  };
  while (searching() > 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return solvability.checkups();
}

// One run of the workbench's editor. Make a second on the same folder to simulate a restart.
struct EditorRun {
  explicit EditorRun(const Scratch& folder, const Sketch& level = Sketch{"P", "#"})
      : files{folder / "tuning.toml", folder / "mine.toml"},
        session(level.stage(), files.read()),
        edits(session, editor, folder / "user") {}

  void set(const char* key, float value) {
    edits.set(tunable(key), value);
    edits.end_step();
  }
  const Tuning& tuning() const { return session.world().tuning(); }

  TuningFiles files;
  Session session;
  TuningEditor editor{session, files};
  Edits edits;
};

}  // namespace

TEST_CASE("reach is what the moves really do") {
  CHECK(reach_of("Full jump", "jump.height=5").height == About{5, 0.05});
  CHECK(reach_of("Full jump").end.x == About{10 * reach_of("Full jump").air_time, 0.01});
  CHECK(reach_of("Tap").height < 1.5F);
  CHECK(reach_of("Coyote jump").end.x > reach_of("Full jump").end.x + 0.7F);
  CHECK(reach_of("Air jumps", "jump.air_jumps=2").height == About{3.4 * 2.5, 0.2});
  CHECK(reach_of("Dash").end.x == About{4, 0.12});
  CHECK(reach_of("Jump, dash").end.x > reach_of("Full jump").end.x + 2);
  CHECK(reach_of("Dash", "dash.enabled=false").path.empty());

  const Run run = play(Sketch::floor(40, 9).spawn({1, 8}), "30 right; 90 right jump");
  CHECK(reach_of("Full jump").air_time == About{to_seconds(run.first("land") - 30), tick_time});
}

TEST_CASE("reach is measured under any tuning") {
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    Tuning tuning;
    for (const Tunable& row : all_tunables()) row.set(tuning, random_value(dice, row));
    CAPTURE(seed);
    for (const Reach& reach : measure_reach(tuning)) {
      CHECK(std::abs(reach.height) < 1000);
      CHECK(reach.end.x >= 0);
      CHECK(reach.air_time > 0);
    }
  }
}

TEST_CASE("solvability follows the tuning, and levels as they are saved") {
  const Scratch folder;
  const Sketch step{"#####", "#  G#", "#  ##", "#P ##", "#####"};
  const std::vector levels{
      folder.write("step.tmx", step.tmx()),
      folder.write("own.tmx", Sketch(step).map_properties("jump.height=3").tmx()),
      folder.write("gym.tmx", Sketch{"P", "#"}.tmx()), folder.write("torn.tmx", "<map")};
  Solvability solvability;
  solvability.ask(levels, test_tuning());
  std::vector<Checkup> all = wait_for_verdicts(solvability);
  CHECK(all[0].verdict == Checkup::Verdict::solved);
  CHECK(play(step, all[0].route->text()).count("goal") == 1);
  CHECK(all[2].verdict == Checkup::Verdict::no_goal);
  CHECK(all[3].problem == Mentions{"torn.tmx"});

  TuningSources weak = test_tuning("jump.air_jumps=0 dash.enabled=false");
  weak.file[&tunable("jump.height")] = 0.5F;
  solvability.ask(levels, weak);
  all = wait_for_verdicts(solvability);
  CHECK(all[0].verdict == Checkup::Verdict::no_route);
  CHECK(all[0].nearest.x == About{2.6, 0.3});
  CHECK(all[1].verdict == Checkup::Verdict::solved);

  solvability.rest();
  const auto before = last_write_time(levels[3]);
  last_write_time(folder.write("torn.tmx", Sketch{"PG", "##"}.tmx()),
                  before + std::chrono::seconds(2));
  solvability.ask(levels, weak);
  CHECK(wait_for_verdicts(solvability)[3].verdict == Checkup::Verdict::solved);
}

TEST_CASE("a whole drag is one step to undo, also after saving") {
  const Scratch folder;
  EditorRun editing(folder);
  for (const float height : {4.0F, 5.0F, 6.0F}) editing.edits.set(tunable("jump.height"), height);
  editing.edits.end_step();
  editing.set("run.speed", 7);
  editing.edits.save();
  editing.edits.undo();
  CHECK(editing.tuning().run_speed == Tuning{}.run_speed);
  CHECK(editing.tuning().jump_height == 6);
  editing.edits.undo();
  CHECK(editing.tuning() == Tuning{});
  CHECK_FALSE(editing.edits.can_undo());
  editing.edits.redo();
  editing.edits.redo();
  CHECK(editing.editor.unsaved().empty());
  CHECK(editing.tuning().run_speed == 7);
}

TEST_CASE("both sides of an A/B comparison keep their unsaved changes over a quit") {
  const Scratch folder;
  {
    EditorRun first(folder);
    first.set("jump.height", 6);
    first.edits.switch_sides();
    CHECK(first.tuning() == Tuning{});
    first.set("run.speed", 7);
  }
  EditorRun second(folder);
  CHECK(second.tuning() == Tuning{.run_speed = 7});
  second.edits.switch_sides();
  CHECK(second.tuning() == Tuning{.jump_height = 6});
  second.edits.save();
  CHECK(EditorRun(folder).editor.unsaved().empty());
  CHECK(read_tuning(folder / "tuning.toml").size() == 1);
}

TEST_CASE("a damaged file of unsaved changes is named, and never written over") {
  const Scratch folder;
  create_directories(folder / "user");
  const Path file = folder.write("user/unsaved.toml", "jump.height = [");
  EditorRun editing(folder);
  CHECK(editing.edits.notice == Mentions{"unsaved.toml"});
  editing.set("run.speed", 7);
  CHECK(read_file(file) == "jump.height = [");
}

TEST_CASE("where the tuning file cannot be written, saving goes to the user's and says so") {
  const Scratch folder;
  Session session(Sketch{"P", "#"}.stage(), {});
  TuningEditor editor(session, {folder.write("wall", "") / "tuning.toml", folder / "mine.toml"});
  editor.set(tunable("jump.height"), 6);
  CHECK(editor.save() == Mentions{"cannot be written", "mine.toml"});
  CHECK(read_tuning(folder / "mine.toml").at(&tunable("jump.height")) == 6);
}

TEST_CASE("a slider wins over the level, and a preset leaves the level's other overrides alone") {
  const Scratch folder;
  EditorRun editing(folder, Sketch{"P", "#"}.map_properties("jump.air_jumps=0 jump.height=2"));
  editing.set("jump.height", 6);
  CHECK(editing.tuning().jump_height == 6);
  const std::vector folders{folder.write("wall", "") / "presets", folder / "presets"};
  save_preset(folders, " 100% ##bouncé ", editing.edits.designed());
  CHECK(error_of([&] { save_preset(folders, "../up", {}); }) == Mentions{"name"});

  editing.set("run.speed", 7);
  editing.edits.try_preset(read_tuning(find_presets(folders).at("100% ##bouncé")));
  CHECK(editing.tuning() == Tuning{.jump_air_jumps = 0, .jump_height = 6});
  editing.edits.undo();
  CHECK(editing.tuning().run_speed == 7);
}

TEST_CASE("a value that another holds back names it") {
  const auto reason = [](const char* key, const char* sets) {
    const World world(Sketch{"P", "#"}.stage(), test_tuning(sets).in_force());
    return std::string(why_no_effect(tunable(key), world));
  };
  CHECK(reason("jump.landing_grace", "jump.buffer_time=0") == Mentions{"jump.buffer_time"});
  CHECK(reason("jump.time_to_apex", "jump.time_to_apex=1") == Mentions{"jump.rise_limit"});
  CHECK(reason("dash.count", "dash.enabled=false") == Mentions{"dash.enabled"});
  CHECK(reason("dash.enabled", "dash.enabled=false").empty());
  CHECK(reason("jump.height", "").empty());
}

TEST_CASE("a level whose tileset was broken is solved once that is mended") {
  const Scratch folder;
  std::string map = Sketch{"PG", "##"}.tmx();
  map.insert(map.find("<layer"), R"(<tileset firstgid="100" source="more.tsx"/>)");
  const std::vector levels{folder.write("map.tmx", map)};
  folder.write("more.tsx", "<tileset");
  Solvability solvability;
  solvability.ask(levels, test_tuning());
  CHECK(wait_for_verdicts(solvability)[0].problem == Mentions{"more.tsx"});
  solvability.rest();
  folder.write("more.tsx", R"(<tileset name="more" tilewidth="16" tileheight="16"/>)");
  solvability.ask(levels, test_tuning());
  CHECK(wait_for_verdicts(solvability)[0].verdict == Checkup::Verdict::solved);
}

TEST_CASE(
    "only what can change play starts the search again, and a saved level loses its verdict") {
  const Scratch folder;
  const std::vector levels{folder.write("open.tmx", Sketch{"PG", "##"}.tmx()),
                           folder.write("shut.tmx", Sketch{"#####", "#P#G#", "#####"}.tmx())};
  const auto verdicts = [](const std::vector<Checkup>& all) {
    return std::pair(all[0].verdict, all[1].verdict);
  };
  using enum Checkup::Verdict;
  Solvability solvability;
  solvability.ask(levels, test_tuning());
  REQUIRE(verdicts(wait_for_verdicts(solvability)) == std::pair(solved, no_route));
  solvability.ask(levels, test_tuning("camera.lag=0.5 juice.hit_stop=0.1"));
  CHECK(verdicts(solvability.checkups()) == std::pair(solved, no_route));

  folder.write("shut.tmx", Sketch{"#####", "#P G#", "#####", "#####"}.tmx());
  for (int frame = 0; frame < 4; ++frame) solvability.ask(levels, test_tuning());
  CHECK(solvability.checkups()[1].verdict != no_route);
  CHECK(verdicts(wait_for_verdicts(solvability)) == std::pair(solved, solved));
}

TEST_CASE("the plots show what the moves really do") {
  const char* sets = "run.sprint_scale=1.5 jump.speed_bonus=1 run.air_braking_scale=0";
  CHECK(reach_of("Sprint jump", sets).height == About{4.4, 0.05});
  CHECK(reach_of("Sprint jump", sets).end.x ==
        About{15 * reach_of("Sprint jump", sets).air_time, 0.01});
  const std::vector<SpeedCurve> curves = measure_speed_curves(test_tuning(sets).in_force());
  REQUIRE(curves.size() == 3);
  CHECK(curves[0].speeds[3] == About{5});
  CHECK(curves[0].speeds.back() == 0);
  CHECK(curves[1].speeds.back() == About{10});
  CHECK(std::ranges::max(curves[2].speeds) == About{15});
}
