#include "tuning/tuning_file.hpp"

#include "support/play.hpp"

namespace {

std::string edited(const std::string& text, const char* sets) {
  return edit_tuning(text, "file", test_tuning(sets).flags);
}

}  // namespace

TEST_CASE("every default is in range, and every row has help") {
  for (const Tunable& row : all_tunables()) {
    CAPTURE(row.key);
    CHECK(row.parse(row.text(row.get({}))) == row.get({}));
    CHECK(row.help.ends_with('.'));
  }
}

TEST_CASE("any tuning that is printed reads back with the same bits") {
  Dice dice(6);
  for (int trial = 0; trial < 20; ++trial) {
    Overrides values;
    for (const Tunable& row : all_tunables()) values[&row] = random_value(dice, row);
    CHECK(parse_tuning(describe_tuning(overridden({}, values)), "printed") == values);
  }
}

TEST_CASE("a tuning file in format 1 opens whole") {
  const Overrides values = read_tuning(test_data("tuning_format_1.toml"));
  CHECK(values ==
        test_tuning("jump.buffer_time=0.2 jump.air_jumps=2 jump.reset_velocity=false run.speed=12")
            .flags);
}

TEST_CASE("a bad value names the file, the line and what is allowed") {
  const auto error = [](const char* text) {
    return error_of([&] { parse_tuning(text, "feel.toml"); });
  };
  CHECK(error("[jump]\n\ncoyote_time = 0.6") ==
        Mentions{"feel.toml:3", "jump.coyote_time", "0.6", "0 to 0.5"});
  CHECK(error("[jump]\nair_jumps = 1.5") == Mentions{"feel.toml:2", "whole number"});
  CHECK(error("[jump]\nheight = nan") == Mentions{"0.5 to 12"});
  CHECK(error("[jump]\nheight = true") == Mentions{"0.5 to 12"});
  CHECK(error("[jump]\nheight = [1]") == Mentions{"0.5 to 12"});
  CHECK(error("[jump]\nreset_velocity = 3") == Mentions{"true or false"});
  CHECK(error("[jump]\ncoyotetime = 0") ==
        Mentions{"feel.toml:2", "did you mean jump.coyote_time"});
  CHECK(error("buffer_time = 0") == Mentions{"did you mean jump.buffer_time"});
  CHECK(error("\n[jump\n") == Mentions{"feel.toml:2"});
  CHECK(error("# format: 2\n") == Mentions{"feel.toml", "newer"});
}

TEST_CASE("an edit changes only its values, and keeps comments, order and line ends") {
  CHECK(
      edited("\xEF\xBB\xBFrun.speed = 9 # é\r\n# mine\r\n[jump]\r\ncut=1\r\nheight   = 3.0  # "
             "tall\r\n",
             "jump.height=4.25 run.speed=12") ==
      "\xEF\xBB\xBFrun.speed = 12 # é\r\n# mine\r\n[jump]\r\ncut=1\r\nheight   = 4.25  # tall\r\n");
}

TEST_CASE("a new key joins its group, however the group was written") {
  CHECK(edited("[jump]\ncut = 1 # fixed\n\n# next\n[run]\n", "jump.height=2 run.speed=3") ==
        "[jump]\ncut = 1 # fixed\nheight = 2\n\n# next\n[run]\nspeed = 3\n");
  CHECK(edited("jump.cut = 1\n[run]\n", "jump.height=2") ==
        "jump.cut = 1\njump.height = 2\n[run]\n");
  CHECK(edited("jump = { cut = 1 }\nrun = {}", "jump.height=2 run.speed=3") ==
        "jump = { cut = 1, height = 2 }\nrun = {speed = 3}\n");
  CHECK(edited("[run]\r\nspeed = 1", "jump.cut=1") ==
        "[run]\r\nspeed = 1\r\n\r\n[jump]\r\ncut = 1\r\n");
  CHECK(edited("", "jump.cut=1") == "# format: 1\n\n[jump]\ncut = 1\n");
  CHECK(edited("\"jump.cut\" = 0", "jump.cut=1") == "\"jump.cut\" = 1");
}

TEST_CASE("tuning and scripts may be saved as Windows saves them") {
  const auto utf16 = [](std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
  };
  const Overrides expected = test_tuning("jump.height=3").flags;
  CHECK(parse_tuning("\xEF\xBB\xBF [jump] \r\n\theight=3  \r\n", "file") == expected);
  CHECK(parse_tuning(utf16("[jump]\r\nheight = 3\r\n"), "file") == expected);
  CHECK(edited(utf16("jump.height = 2\r\n"), "jump.height=3") == "jump.height = 3\r\n");
  for (const std::string& text : {utf16("SET Jump.Height = 3\r\n 5  Right \r\n"),
                                  std::string("\xEF\xBB\xBFset jump.height=3\r5.0\tright")}) {
    CHECK(parse_script(text, "file").overrides == expected);
    CHECK(parse_script(text, "file").length() == 5);
  }
}

TEST_CASE("a value that is not TOML is answered with one that is") {
  for (const char* line : {"height = .5", "height = 3,5", "height: 3", "height = 3 tiles"}) {
    CHECK(error_of([&] { parse_tuning(std::string("[jump]\n") + line, "feel.toml"); }) ==
          Mentions{"feel.toml:2", "write it like this: height = "});
  }
}
