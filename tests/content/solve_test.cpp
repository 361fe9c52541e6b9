// Runs the solver on the game's own levels. A fork that changes them may break these on purpose.
#include "app/campaign.hpp"
#include "core/text.hpp"
#include "engine/platform/folders.hpp"
#include "support/arcade.hpp"
#include "tools/audit/audit.hpp"
#include "tuning/tuning_file.hpp"

namespace {

Tuning shipped_for(const Stage& stage) {
  return TuningSources{.file = read_tuning(assets_folder() / "tuning.toml"),
                       .level = stage.overrides}
      .in_force();
}

constexpr Ticks shipped_effort = 3'000'000;

// Plays a route on the keyboard, through the real loop.
void type_route(App& app, const Script& route) {
  Input held;
  for (const Script::Line& line : route.lines) {
    const auto [ticks, input] = std::get<Script::Hold>(line);
    for (const ActionInfo& info : all_actions) {
      if (held.holds(info.action) == input.holds(info.action)) continue;
      const std::string key(split_words(info.keys, ",").at(0));
      Rig::key(SDL_GetScancodeFromName(key.c_str()), input.holds(info.action));
    }
    held = input;
    REQUIRE(app.frame(0));
    for (Ticks tick = 0; tick < ticks; ++tick) app.tick();
  }
}

}  // namespace

TEST_CASE_FIXTURE(Arcade,
                  "the solver's routes, on the keyboard, lead from the title to the ending") {
  std::filesystem::remove_all(*this / "assets");
  std::filesystem::copy(assets_folder(), *this / "assets",
                        std::filesystem::copy_options::recursive);
  start();
  choose("Start");
  const std::vector<Path> story = app->campaign().story();
  for (const Path& file : story) {
    CAPTURE(to_text(file.stem()));
    REQUIRE(world().stage().level.file == file);
    app->restart_level();  // the level began while the wipe was opening
    Search search(app->session().stage(), world().tuning());
    REQUIRE(search.advance(shipped_effort) == Search::Status::solved);
    Script route = search.route();
    route.lines.emplace_back(Script::Hold{ticks_per_second});
    type_route(*app, route);
    REQUIRE(world().finished());
    frames(2);
    choose(menu().rows.at(0).label);
  }
  CHECK(menu().picture == "ending");
  start();
  CHECK(app->records().best.size() == story.size());
}

TEST_CASE("every level is solved with jump and speed 10% lower, past a checkpoint every 20 s") {
  for (const Path& file : read_campaign(assets_folder() / "levels.toml").story()) {
    CAPTURE(to_text(file.stem()));
    const auto stage = load_stage(file);
    Tuning tuning = shipped_for(*stage);
    tuning.jump_height *= 0.9F;
    tuning.run_speed *= 0.9F;
    Search search(stage, tuning);
    REQUIRE(search.advance(shipped_effort) == Search::Status::solved);
    const Run run = play(stage, search.route().text());
    std::vector<Ticks> stops = run.ticks_of("checkpoint");
    std::ranges::copy(run.ticks_of("room"), std::back_inserter(stops));  // A door is one as well.
    stops.push_back(run.first("goal"));
    std::ranges::sort(stops);
    for (Ticks before = 0; const Ticks stop : stops) {
      CHECK(stop - before <= 20 * ticks_per_second);
      before = stop;
    }
  }
}

TEST_CASE("the playgrounds can be finished") {
  for (const char* file : {"levels/playground.tmx", "levels/playground_2.tmx"}) {
    const auto stage = load_stage(assets_folder() / file);
    CHECK(Search(stage, shipped_for(*stage)).advance(shipped_effort) == Search::Status::solved);
  }
}

TEST_CASE("every level passes the audit, and needs no jump with a window under 6 ticks") {
  std::size_t needs = 0;
  for (const Path& file : read_campaign(assets_folder() / "levels.toml").story()) {
    CAPTURE(to_text(file.stem()));
    const auto stage = load_stage(file);
    Audit audit({stage, shipped_for(*stage)}, {.for_route = shipped_effort});
    for (bool ended = false; !ended;) ended = audit.advance(shipped_effort);
    CHECK(audit.result().is_whole());
    CHECK(audit.result().skipped.empty());
    CHECK(audit.result().needs_problem == "");
    for (const NeededJump& jump : audit.result().jumps) CHECK(jump.window >= 6);
    needs += audit.result().needs.size();
  }
  CHECK(needs > 0);
}
