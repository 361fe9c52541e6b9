#include "tools/workbench/wording.hpp"

#include "support/play.hpp"

TEST_CASE("a typed value is read as a designer means it") {
  const std::tuple<const char*, const char*, float> cases[] = {
      {"jump.coyote_time", "0.12", 0.12F},
      {"jump.coyote_time", "120", 0.12F},
      {"jump.coyote_time", "120 ms", 0.12F},
      {"jump.coyote_time", " 120MS ", 0.12F},
      {"jump.coyote_time", ",12 s", 0.12F},
      {"jump.coyote_time", "6 ticks", 0.1F},
      {"jump.coyote_time", "0", 0},
      {"run.braking_time", "1", 1},
      {"jump.height", "3,5", 3.5F},
      {"jump.height", "4 tiles", 4},
      {"jump.cut", "25%", 0.25F},
      {"fall.gravity_scale", "x 2", 2},
      {"camera.vertical_offset", "-1.5", -1.5F},
      {"dash.easing", "Cubic out", 1}};
  for (const auto& [key, typed, value] : cases) {
    CHECK_MESSAGE(parse_typed(tunable(key), typed) == value, std::string(typed));
  }
}

TEST_CASE("a typed value that is out of range or makes no sense is refused, with the range") {
  for (const std::string typed :
       {"900", "0.6", "5", "-1", "2 s", "", "soon", "1.2.3", "100 tiles", "nan", "1e9"}) {
    CHECK(error_of([&] { parse_typed(tunable("jump.coyote_time"), typed); }) ==
          Mentions{"Coyote time", "'" + typed + "'", "0 ms to 500 ms"});
  }
  CHECK(error_of([] { parse_typed(tunable("jump.height"), "35"); }) == Mentions{"12 tiles"});
  CHECK(error_of([] { parse_typed(tunable("jump.air_jumps"), "1.5"); }) ==
        Mentions{"whole number"});
  CHECK(error_of([] { parse_typed(tunable("dash.directions"), "6"); }) == Mentions{"8, 4 or 2"});
}

TEST_CASE("what any slider shows can be typed back, and its label finds it") {
  Dice dice(1);
  for (const Tunable& row : all_tunables()) {
    const std::string label = label_of(row);
    CAPTURE(label);
    CHECK(matches_search(row, label));
    CHECK(matches_search(row, row.key));
    for (int i = 0; i < 10 && row.unit != Unit::flag; ++i) {
      const float value = random_value(dice, row);
      CHECK(parse_typed(row, with_unit(row, value)) == About{value, std::abs(value) / 1000 + 1e-5});
    }
  }
}

TEST_CASE("search finds tunables by their other names") {
  const std::pair<const char*, const char*> cases[] = {
      {"double jump", "jump.air_jumps"}, {"Hang", "jump.apex_gravity"},
      {"hit-stop", "juice.hit_stop"},    {"terminal velocity", "fall.max_speed"},
      {"friction", "run.braking_time"},  {"zoom", "camera.view_height"}};
  for (const auto& [search, key] : cases) {
    CHECK(matches_search(tunable(key), search));
    CHECK_FALSE(matches_search(tunable("dash.easing"), search));  // Its help has "changes" in it.
  }
}
