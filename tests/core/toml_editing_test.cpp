#include "core/toml_editing.hpp"

#include "support/basics.hpp"

TEST_CASE("a value is changed or added in the style of its table, and nothing else moves") {
  const TomlKey shake{"on", "jump", "shake"};
  const std::pair<const char*, const char*> cases[] = {
      {"# top\n[on.jump]\nshake = 1  # why\n", "# top\n[on.jump]\nshake = 2  # why\n"},
      {"[on.jump]\n  pitch = 1 # a\n\n# b\n[on.jump.air]\npitch = 3\n",
       "[on.jump]\n  pitch = 1 # a\n  shake = 2\n\n# b\n[on.jump.air]\npitch = 3\n"},
      {"[on.jump]\r\npitch = 1", "[on.jump]\r\npitch = 1\r\nshake = 2\r\n"},
      {"[on.jump]\n[on.jump.air]\n", "[on.jump]\nshake = 2\n[on.jump.air]\n"},
      {"[on.jump.air]\npitch = 1\n", "[on.jump.air]\npitch = 1\n\n[on.jump]\nshake = 2\n"},
      {"[on]\njump.pitch = 1\nland.pitch = 1\n",
       "[on]\njump.pitch = 1\njump.shake = 2\nland.pitch = 1\n"},
      {"[on]\njump = { sound = \"żaba\", shake = 1 }\n",
       "[on]\njump = { sound = \"żaba\", shake = 2 }\n"},
      {"[on]\njump = { sound = \"żaba\" }\n", "[on]\njump = { sound = \"żaba\", shake = 2 }\n"},
      {"\xEF\xBB\xBFon.jump.shake = 1\n", "\xEF\xBB\xBFon.jump.shake = 2\n"},
      {"[on.jump]\nparticles = [\n \"a\", # x\n]\n",
       "[on.jump]\nparticles = [\n \"a\", # x\n]\nshake = 2\n"},
      {"[[ambience.dust]]\ncount = 1\n", "[[ambience.dust]]\ncount = 1\n\n[on.jump]\nshake = 2\n"}};
  for (const auto& [before, after] : cases) CHECK(with_toml_value(before, shake, "2") == after);
  CHECK(error_of([&] { with_toml_value("on = 3\n", shake, "2"); }) ==
        Mentions{"on.jump.shake", "by hand"});
}

TEST_CASE("any run of edits reads back as what was set") {
  const std::vector<std::string> names{"jump", "air", "my event", "a.b", "żaba"};
  const std::vector<TomlSetting> values{0.1F,
                                        -3.0F,
                                        "a \"b\" # c",
                                        std::vector<float>{1, -2.5F},
                                        std::vector<std::string>{"x", "#fff"},
                                        std::vector<std::string>{}};
  for (int seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::string text = "# keep me\n[on.jump]\nold = 1 # and me\n[on.air]\n";
    TomlSettings expected = list_toml_settings(text, "file");
    for (int edit = 0; edit < 12; ++edit) {
      TomlKey key{"on"};
      for (int depth = dice.whole(1, 3); depth > 0; --depth) key.push_back(names[dice.whole(0, 4)]);
      key.push_back(fmt::format("key{}", dice.whole(0, 2)));
      expected[key] = values[dice.whole(0, 5)];
      text = with_toml_value(text, key, toml_literal(expected[key]));
    }
    CAPTURE(text);
    CHECK(list_toml_settings(text, "file") == expected);
    CHECK(text == Mentions{"# keep me\n", "old = 1 # and me\n"});
  }
}
