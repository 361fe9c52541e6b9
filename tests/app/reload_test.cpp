// Files that are saved while the game runs.
#include <fstream>

#include "engine/graphics/picture.hpp"
#include "support/arcade.hpp"
#include "support/fonts.hpp"

namespace {

constexpr Color first_paint{1, 200, 3};
constexpr Color second_paint{200, 2, 3};

struct Easel : Arcade {
  static Sketch hall(int width = 12) { return Sketch::floor(width, 6).spawn({1, 5}); }

  void begin(const std::string& map) {
    replace_file(level_file("One"), map);
    start("One");
    frames(4);
  }

  // In place, as a plain editor saves. replace_file() is the kind that renames.
  void overwrite(std::string_view name, std::string_view text) {
    std::ofstream(*this / name, std::ios::binary) << text;
    wait();
  }

  void paint(std::string_view name, Color color, int width) const {
    std::filesystem::create_directories((*this / name).parent_path());
    const auto picture = blank_picture(width, 16);
    std::ranges::fill(pixels_of(*picture), color);
    write_png(*picture, *this / name);
  }

  void wait() { frames(ticks_per_second / 4); }
  int width() const { return world().stage().level.grid.width; }
};

}  // namespace

TEST_CASE_FIXTURE(Easel,
                  "a saved map shows, with the player in place and a recording that replays") {
  begin(hall().box("checkpoint", cell_box(2, 4)).tmx());
  Rig::key(SDL_SCANCODE_RIGHT, true);
  frames(30);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  frames(10);
  const Vec2 feet = world().player().feet;
  const Vec2 checkpoint = world().progress().respawn_feet;
  const std::string wider = hall(20).box("checkpoint", cell_box(2, 4)).tmx();
  SUBCASE("by renaming") { replace_file(level_file("One"), wider); }
  SUBCASE("in place") { std::ofstream(level_file("One")) << wider; }
  SUBCASE("by moving the old one away first") {
    std::filesystem::rename(level_file("One"), *this / "one.tmx~");
    frames(4);
    replace_file(level_file("One"), wider);
  }
  wait();
  CHECK(width() == 20);
  CHECK(app->problem().empty());
  CHECK(length(world().player().feet - feet) < 0.001F);
  CHECK(world().progress().respawn_feet == checkpoint);
  const Script& recording = app->session().recording();
  CHECK(recording.length() < 15);
  CHECK(play(app->session().stage(), recording.text()).last().hash == world().hash());
}

TEST_CASE_FIXTURE(Easel,
                  "a half-written map leaves the last good one, and an error until it is mended") {
  begin(hall().tmx());
  CHECK(count_pixels(colors::alarm) == 0);
  overwrite("assets/levels/one.tmx", hall(20).tmx().substr(0, 300));
  frames(40);
  CHECK(width() == 12);
  CHECK(world().tick() == 60);
  CHECK(app->problem() == Mentions{"one.tmx"});
  CHECK(count_pixels(colors::alarm) > 0);
  tap(SDL_SCANCODE_ESCAPE);  // it works in a pause too
  overwrite("assets/levels/one.tmx", hall(20).tmx());
  CHECK(width() == 20);
  CHECK(count_pixels(colors::alarm) == 0);
}

TEST_CASE_FIXTURE(Easel, "a tileset is watched, even one that the map has only just named") {
  begin(hall().tmx());
  std::string map = hall().tmx();
  const auto from = map.find("<tileset");
  map.replace(from, map.find("</tileset>") + 10 - from,
              R"(<tileset firstgid="1" source="new.tsx"/>)");
  overwrite("assets/levels/one.tmx", map);
  CHECK(app->problem() == Mentions{"new.tsx"});
  for (const std::string type : {"solid", "one_way"}) {
    overwrite("assets/levels/new.tsx", R"(<tileset tilewidth="16" tileheight="16">
      <image source="sketch.png" width="128" height="16"/><tile id="0" type=")" +
                                           type + R"("/></tileset>)");
    CHECK(app->problem().empty());
    CHECK(world().player().ground.value().surface.one_way == (type == "one_way"));
  }
}

TEST_CASE_FIXTURE(Easel,
                  "an image or a sprite shows when saved, and a broken one changes nothing") {
  std::string name;
  SUBCASE("tiles") { name = "assets/levels/sketch.png"; }
  SUBCASE("a sprite that had no art") { name = "assets/sprites/coin.png"; }
  begin(hall().box("coin", cell_box(6, 2)).tmx());
  paint(name, first_paint, 128);
  wait();
  const int painted = count_pixels(first_paint);
  CHECK(painted > 0);
  overwrite(name, read_file(*this / name).substr(0, 50));
  CHECK(app->problem() == Mentions{name});
  CHECK(count_pixels(first_paint) == painted);
  paint(name, second_paint, 128);
  wait();
  CHECK(app->problem().empty());
  CHECK(count_pixels(second_paint) == painted);
  CHECK(world().tick() == 50);  // art does not restart the run
}

TEST_CASE_FIXTURE(Easel, "a tileset's image that is saved with another size is cut again") {
  paint("assets/levels/sketch.png", first_paint, 128);
  begin(hall().tmx());
  CHECK(world().stage().warnings.empty());
  paint("assets/levels/sketch.png", first_paint, 160);
  wait();
  REQUIRE(world().stage().warnings.size() == 1);
  CHECK(world().stage().warnings[0] == Mentions{"now has 10"});
}

TEST_CASE_FIXTURE(Easel, "a sprite's frames are taken up, and outlast a broken save of them") {
  paint("assets/sprites/coin.png", first_paint, 16);
  begin(hall().box("coin", cell_box(6, 2)).tmx());
  const int whole = count_pixels(first_paint);
  overwrite("assets/sprites/coin.json", R"({"frames": [{"frame": {"x":0,"y":0,"w":8,"h":16}}]})");
  CHECK(count_pixels(first_paint) < whole * 2 / 3);
  const int half = count_pixels(first_paint);
  overwrite("assets/sprites/coin.json", R"({"frames": [)");
  paint("assets/sprites/coin.png", second_paint, 16);
  wait();
  CHECK(app->problem() == Mentions{"coin.json"});
  CHECK(count_pixels(second_paint) == half);
}

TEST_CASE_FIXTURE(Easel, "the title's picture and the list of levels are taken up too") {
  start();
  frames(4);
  paint("assets/screens/title.png", first_paint, 30);
  overwrite("assets/levels.toml", "levels = [");
  CHECK(count_pixels(first_paint) > 320 * 180 / 3);
  CHECK(app->problem() == Mentions{"levels.toml:1"});
  CHECK(app->campaign().levels().size() == 4);
  overwrite("assets/levels.toml", "levels = ['levels/two.tmx']");
  choose("Start");
  CHECK(playing() == "Two");
}

TEST_CASE_FIXTURE(Easel, "the level select turns its pages after the list of levels has shrunk") {
  for (const SDL_Scancode way : {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT}) {
    write("assets/levels.toml", "levels = ['levels/one.tmx']\nextras = ['levels/gym.tmx']");
    start();
    choose("Levels");
    overwrite("assets/levels.toml", "levels = ['levels/two.tmx']");
    tap(way);
    CHECK(menu().rows.at(0).label == "Two");
  }
}

TEST_CASE_FIXTURE(Easel, "the font follows its files as they are added, broken and deleted") {
  write_block_font(*this / "assets/font.png", 14, 3, 12);
  begin(hall().tmx());
  const auto dots = [&] { return app->scene().font().width("A") / sprite_pixel; };
  CHECK(dots() == 4);
  overwrite("assets/font.ttf", tiny_truetype(U"A"));
  CHECK(dots() == 10);
  overwrite("assets/font.ttf", tiny_truetype(U"A").substr(0, 150));
  CHECK(dots() == 4);
  CHECK(app->problem() == Mentions{"font.ttf", "cut short"});
  remove(*this / "assets/font.ttf");
  wait();
  CHECK(app->problem().empty());

  overwrite("assets/font.png", "half a picture");
  CHECK(dots() == 4);
  CHECK(app->problem() == Mentions{"font.png"});
  write_block_font(*this / "assets/font.png", 14, 5, 12);
  wait();
  CHECK(dots() == 6);
}
