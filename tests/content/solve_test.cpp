// The game's own levels, put to the solver. A fork that changes them may break these on purpose.
#include "app/campaign.hpp"
#include "app/folders.hpp"
#include "support/play.hpp"
#include "tools/solver/search.hpp"
#include "tuning/tuning_file.hpp"

namespace {

Tuning shipped_for(const Stage& stage) {
  return TuningSources{.file = read_tuning(assets_folder() / "tuning.toml"), .level = stage.tuning}
      .in_force();
}

}  // namespace

TEST_CASE("every level is solved, also with jump height and run speed 10% lower") {
  constexpr Ticks effort = 3'000'000;
  for (const Path& file : read_campaign(assets_folder() / "levels.toml").levels()) {
    CAPTURE(to_text(file.stem()));
    const auto stage = load_stage(file);
    Tuning tuning = shipped_for(*stage);
    Search search(stage, tuning);
    REQUIRE(search.advance(effort) == Search::Status::solved);
    CHECK(play(stage, search.route().text()).count("goal") == 1);

    tuning.jump_height *= 0.9F;
    tuning.run_speed *= 0.9F;
    CHECK(Search(stage, tuning).advance(effort) == Search::Status::solved);
  }
}

TEST_CASE("no route is found through a level without the move that it is about") {
  const std::pair<const char*, const char*> featured[] = {
      {"second_wind", "jump.air_jumps=0"},
      {"chimney_rock", "wall.enabled=false"},
      {"short_fuse", "dash.enabled=false"},
      {"dewdrops", "dash.enabled=false"},
  };
  for (const auto& [name, off] : featured) {
    const std::string level = name;
    CAPTURE(level);
    const auto stage = load_stage(assets_folder() / "levels" / (level + ".tmx"));
    Search search(stage, overridden(shipped_for(*stage), {parse_override(off)}));
    CHECK(search.advance(300'000) != Search::Status::solved);
  }
}
