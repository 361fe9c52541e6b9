// What the Tiled project offers a designer.
#include "engine/platform/folders.hpp"
#include "support/play.hpp"

namespace {

// A template as version 0.1.0 shipped it. Designers' maps still name these files.
struct OldTemplate {
  std::string name;
  int width = 0;
  int height = 0;
  std::string properties;  // words such as "speed=2"
  std::string shape;
};

std::vector<OldTemplate> old_templates() {
  return {{"spawn", 0, 0, "", "<point/>"},
          {"bridge", 128, 16, "sag=0.5", ""},
          {"cactus", 12, 14, "period=2 speed=6", ""},
          {"camera_rail", 0, 0, "path=0 range=7", R"(<polyline points="0,0 256,0"/>)"},
          {"checkpoint", 16, 32, "", ""},
          {"coin", 16, 16, "", ""},
          {"crate", 16, 16, "mass=1", ""},
          {"crumble", 16, 16, "delay=0.5 return_time=3", ""},
          {"hopper", 14, 12, "height=3 period=1.5", ""},
          {"path", 0, 0, "", R"(<polyline points="0,0 64,0"/>)"},
          {"platform", 48, 8, "one_way=false path=0 speed=3 wait=0", ""},
          {"power_up", 16, 16, "grants=air_jump", ""},
          {"rail", 0, 0, "", R"(<polyline points="0,0 64,16 128,16"/>)"},
          {"refill", 16, 16, "return_time=2.5", ""},
          {"seesaw", 96, 16, "tilt=22", ""},
          {"sign", 16, 16, "label=false text=Press~{jump}~to~jump.", ""},
          {"spring", 16, 8, "height=6", ""},
          {"walker", 14, 12, "path=0 speed=2 wait=0", ""},
          {"goal", 32, 32, "", ""}};
}

std::string file_text(const OldTemplate& old) {
  std::string properties;
  for (const std::string_view word : split_words(old.properties)) {
    const auto equals = word.find('=');
    properties += fmt::format(R"(<property name="{}" value="{}"/>)", word.substr(0, equals),
                              word.substr(equals + 1));
  }
  std::ranges::replace(properties, '~', ' ');
  return fmt::format(R"(<template><object type="{}" width="{}" height="{}">)"
                     "<properties>{}</properties>{}</object></template>",
                     old.name, old.width, old.height, properties, old.shape);
}

void copy_templates(const Scratch& to) {
  std::filesystem::copy(assets_folder() / "templates", to / "templates",
                        std::filesystem::copy_options::recursive);
}

std::string with_objects(const Sketch& sketch, const std::string& objects) {
  std::string map = sketch.tmx();
  return map.insert(map.rfind("</objectgroup>"), objects);
}

// Loads one map with the old templates and with today's.
struct OldAndNew {
  std::shared_ptr<const Stage> before;
  std::shared_ptr<const Stage> after;

  explicit OldAndNew(const std::string& map) {
    const Scratch old_folder;
    std::filesystem::create_directory(old_folder / "templates");
    for (const OldTemplate& old : old_templates()) {
      old_folder.write("templates/" + old.name + ".tx", file_text(old));
    }
    before = load_stage(old_folder.write("map.tmx", map));
    const Scratch new_folder;
    copy_templates(new_folder);
    after = load_stage(new_folder.write("map.tmx", map));
  }
};

}  // namespace

TEST_CASE("every template can be placed as it is, and is what its name says") {
  const Scratch scratch;
  copy_templates(scratch);
  scratch.write("room.tmx", Sketch::floor(40, 9).spawn({1, 8}).tmx());
  for (const auto& entry : std::filesystem::directory_iterator(assets_folder() / "templates")) {
    if (entry.path().extension() != ".tx") continue;
    const std::string name = to_text(entry.path().stem());
    CAPTURE(name);
    Sketch sketch = Sketch::floor(40, 9);
    if (name != "spawn") sketch.spawn({1, 8});
    // A passage has to be told where it leads.
    const std::string object = fmt::format(
        R"(<object id="9" template="templates/{}.tx" x="160" y="64">{}</object>)", name,
        name == "passage" ? R"(<properties><property name="map" value="room.tmx"/></properties>)"
                          : "");
    const auto stage = load_stage(scratch.write("map.tmx", with_objects(sketch, object)));
    CHECK(stage->warnings.empty());
    CHECK(stage->level.layers.back().objects.back().properties.class_name == name);
    CHECK(play(stage, "30").last().grounded);
  }
}

TEST_CASE("a map made with the templates of version 0.1.0 plays as it did") {
  for (const std::string change :
       {"", R"(width="45.5" height="19.25")", R"(width="21.3" rotation="17")"}) {
    CAPTURE(change);
    std::string objects;
    int id = 0;
    for (const OldTemplate& old : old_templates()) {
      ++id;
      objects += fmt::format(R"(<object id="{}" template="templates/{}.tx" x="{}.25" y="160" {}/>)",
                             id, old.name, id * 64, old.width > 0 ? change : std::string());
    }
    const auto [before, after] = OldAndNew(with_objects(Sketch::floor(90, 13), objects));
    CHECK(after->fingerprint == before->fingerprint);
    CHECK(after->warnings.size() == before->warnings.size());
    // The templates' pictures are only for Tiled. Loading them would change what is drawn.
    CHECK(after->level.tiles.size() == before->level.tiles.size());
    CHECK(after->spawn == before->spawn);
    CHECK(after->player_layer == before->player_layer);
    REQUIRE(after->entities.size() == before->entities.size());
    for (std::size_t i = 0; i < before->entities.size(); ++i) {
      CHECK(after->entities[i]->class_name == before->entities[i]->class_name);
      CHECK(after->entities[i]->box.min == before->entities[i]->box.min);
      CHECK(after->entities[i]->box.max == before->entities[i]->box.max);
    }

    std::string script = "20";
    for (int i = 0; i < 12; ++i) script += "; 25 right; 20 right jump";
    const Run then = play(before, script);
    const Run now = play(after, script);
    CHECK(std::ranges::equal(now.frames, then.frames, {}, &Frame::hash, &Frame::hash));
  }
}

TEST_CASE("the new level is won by running") {
  const auto stage = load_stage(assets_folder() / "templates/new_level.tmx");
  CHECK(stage->warnings.empty());
  CHECK(play(stage, "400 right").count("goal") == 1);
}
