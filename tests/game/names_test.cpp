// Names that people type: letter case does not matter, and a slip gets a suggestion if it is close.
#include "core/text.hpp"
#include "core/toml_fields.hpp"
#include "engine/platform/button_labels.hpp"
#include "support/play.hpp"
#include "tuning/tuning_file.hpp"

TEST_CASE("a suggestion is made for a slip, and not for another word") {
  const std::vector<std::string_view> names{"coin",  "goal", "path", "volume", "jump.coyote_time",
                                            "BigGun"};
  const std::pair<const char*, const char*> slips[] = {{"gaol", "goal"},
                                                       {"coins", "coin"},
                                                       {"COIM", "coin"},
                                                       {"volum", "volume"},
                                                       {"big_gun", "BigGun"},
                                                       {"coyote_time", "jump.coyote_time"},
                                                       {"jump.coyote", "jump.coyote_time"}};
  for (const auto& [typed, meant] : slips) {
    CHECK(did_you_mean(typed, names) == fmt::format("; did you mean {}?", meant));
  }
  for (const char* word : {"kill", "win", "floor", "6", "freeze", "", "jump.power"}) {
    CAPTURE(word);
    CHECK(did_you_mean(word, names).empty());
  }
  CHECK(did_you_mean("goal", {}).empty());
}

TEST_CASE("no message about an unknown name suggests a distant one") {
  const Warnings warnings = Sketch{"P", "#"}
                                .map_properties("jump.wobble=1")
                                .box("zap", cell_box(0, 0))
                                .box("spring", cell_box(0, 0), "colour=red")
                                .stage()
                                ->warnings;
  REQUIRE(warnings.size() == 3);
  CHECK(warnings[0].ends_with("there is no tunable 'jump.wobble'"));
  CHECK(warnings[1].ends_with("there is no class 'zap'"));
  CHECK(warnings[2].ends_with("has no property 'colour'"));
  CHECK(error_of([] { script_of("1 crouch"); }) == Mentions{"'crouch'; the actions are left, "});

  const std::string file = "fx.toml";
  const toml::table table = parse_toml("freeze = 1", file, 1);
  TomlFields fields({table, file});
  CHECK(fields["volume"] == nullptr);
  CHECK(error_of([&] { fields.refuse_the_rest(); }) == "fx.toml:1: freeze means nothing");
}

TEST_CASE("a property can be asked for in any letter case") {
  const auto stage =
      Sketch{"P", "#"}.box("note", cell_box(0, 0), "MaxHealth=3 isBoss=true").stage();
  Properties properties = stage->level.layers.at(1).objects.at(0).properties;
  properties.asked = std::make_shared<std::set<std::string>>();
  CHECK(properties.number("maxHealth", 0, 0, 9) == 3);
  CHECK(properties.flag("ISBOSS", false));
  CHECK(*properties.asked == std::set<std::string>{"isboss", "maxhealth"});
}

TEST_CASE("an entity, a tunable and a sign's button are found in any letter case") {
  REQUIRE(find_entity_kind("Power_Up") != nullptr);
  CHECK(find_entity_kind("Power_Up")->name == "power_up");
  CHECK(Sketch{"P", "#"}.box("COIN", cell_box(0, 0)).stage()->count("Coin") == 1);
  CHECK(parse_override("Jump.HEIGHT=2").first->key == "jump.height");
  CHECK(ButtonLabels::usual().fill_in("Press {Jump}, or {JUMP}") == "Press Space, or Space");
}

TEST_CASE("a tuning file's keys are read and edited in any letter case, but only set once") {
  const std::string text = "[Jump]\nHeight = 2\n";
  CHECK(parse_tuning(text, "file") == test_tuning("jump.height=2").flags);
  CHECK(edit_tuning(text, "file", test_tuning("jump.height=3 jump.cut=1").flags) ==
        "[Jump]\nHeight = 3\ncut = 1\n");
  CHECK(error_of([&] { parse_tuning(text + "height = 3", "file"); }) ==
        Mentions{"file:3", "jump.height is also set on line 2"});
  CHECK(error_of([] { parse_tuning("[jump]\nHeight = 3,5", "file"); }) == Mentions{"Height = 3.4"});
}
