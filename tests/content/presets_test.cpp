// The presets that are named after other games, played against those games' published figures.
#include "engine/platform/folders.hpp"
#include "support/play.hpp"
#include "tuning/tuning_file.hpp"

namespace {

struct PresetTrial {
  explicit PresetTrial(const std::string& name)
      : values(read_tuning(assets_folder() / "presets" / (name + ".toml"))),
        tuning(overridden({}, values)) {}

  // The level is a long floor, with a tall wall at x = 20.
  Run operator()(const std::string& script) const {
    Script whole = script_of(script);
    whole.overrides = all_values(tuning);
    return play(Sketch::floor(300, 90).box("solid", {{18, 0}, {20, 89}}).spawn({100, 89}),
                whole.text());
  }

  Overrides values;
  Tuning tuning;
};

}  // namespace

TEST_CASE("heavy moves as Super Mario Bros. does") {
  const PresetTrial mario("heavy");
  CHECK(mario("90 right").last().velocity.x == About{5.6, 0.05});
  CHECK(mario("90 right dash").last().velocity.x == About{9.4, 0.05});
  CHECK(mario("15 right").last().velocity.x < 3);
  CHECK(mario("90 right dash; 1 right dash jump; 30 jump").last().velocity.x == About{9.4, 0.05});

  const Run standing = mario("70 jump");
  CHECK(standing.climb() == About{4.1, 0.05});
  CHECK(to_seconds(standing.apex().tick) == About{0.5, 0.02});
  const Run running = mario("90 right dash; 70 right dash jump");
  CHECK(running.climb() == About{5.2, 0.05});
  CHECK(to_seconds(running.apex().tick - 90) == About{0.5, 0.07});
  CHECK(mario("1 jump; 40").climb() < 1.5F);
  CHECK(standing.first("land") - standing.apex().tick < 25);

  const Run greedy = mario("place 20.4 60; 10 left; 5 left jump; 5; 5 jump; 5 dash");
  CHECK(greedy.count("jump") + greedy.count("dash") + greedy.count("slide") == 0);
}

TEST_CASE("tight moves as Celeste does") {
  const PresetTrial celeste("tight");
  const Run run = celeste("20 right");
  CHECK(run[to_ticks(0.09F)].velocity.x == About{11.25});
  CHECK(celeste("place 100 50; 1 right").last().velocity.x == About{0.65 * run[1].velocity.x});

  const Run jump = celeste("60 jump");
  CHECK(jump.climb() == About{3.6, 0.05});
  CHECK(to_seconds(jump.apex().tick) == About{0.35, 0.02});
  CHECK(celeste("1 jump; 40").climb() == About{0.9, 0.1});
  const auto gravity = [&](Ticks tick) {
    return jump[tick + 1].velocity.y - jump[tick].velocity.y;
  };
  CHECK(-jump[13].velocity.y > 5);
  CHECK(-jump[17].velocity.y < 5);
  CHECK(gravity(17) == About{gravity(13) / 2, 0.01});
  CHECK(celeste("10 jump; 10; 10 jump").count("jump") == 1);
  CHECK(celeste.tuning.jump_coyote_time == 0.1F);

  CHECK(celeste("place 100 10; 60").last().velocity.y == About{20});
  CHECK(celeste("place 100 10; 60 down").last().velocity.y == About{30});

  const Run kick = celeste("place 20.6 50; 2; 30 left jump");
  CHECK(kick[3].velocity.x == About{16});
  CHECK(kick[3].velocity.y == About{-13, 0.3});
  CHECK(kick[2 + to_ticks(0.16F)].velocity.x == About{16});
  CHECK(kick[4 + to_ticks(0.16F)].velocity.x < 16);

  const Run dash = celeste("1 dash; 19; 1 dash; 20");
  for (Ticks tick = 1; tick <= to_ticks(0.15F); ++tick)
    CHECK(dash[tick].velocity.x == About{30, 0.01});
  CHECK(dash.ticks_of("dash").at(1) - 1 == to_ticks(0.15F + 0.2F));

  CHECK(celeste.tuning.juice_jump_stretch == 0.4F);
  CHECK(celeste.tuning.juice_land_squash == 0.6F);
}

TEST_CASE("reckless has the habits of Super Meat Boy") {
  const PresetTrial meat("reckless");
  CHECK(meat("60 right dash").last().velocity.x > 20);
  CHECK(meat("60 right dash; 3").last().velocity.x == 0);
  CHECK(meat("60 right dash; 1 right dash jump; 30 jump").last().velocity.x > 17);
  CHECK(meat("80 jump").climb() > 3 * meat("1 jump; 60").climb());
  CHECK(meat("10 jump; 5; 10 jump; 5 dash").count("jump") == 1);

  const Run slide = meat("place 20.4 5; 100 left");
  CHECK(slide[10].velocity.y < 6);
  CHECK(slide[80].velocity.y > 25);
  const Run climb = meat("place 20.4 60; 2 left; 45 left jump; 1 left; 45 left jump");
  CHECK(climb.count("jump") == 2);
  CHECK(climb.last().feet.y < 55);  // One wall is enough to climb.
}
