// The camera and the picture.
#include "engine/graphics/picture.hpp"
#include "support/rig.hpp"
#include "view/drawing/draw_look.hpp"
#include "view/hud.hpp"

namespace {

constexpr Vec2 view{26, 15};

// The middle of the view after each tick.
std::vector<Vec2> film(const Sketch& sketch, const std::string& script) {
  Session session(sketch.stage(), test_tuning(), script_of(script));
  Camera camera;
  std::vector<Vec2> centers;
  while (session.advance_script()) {
    session.step();
    camera.update(session.world(), view);
    centers.push_back(camera.center(session.world(), view, 1));
  }
  return centers;
}

Sketch wide() { return Sketch::floor(200, 60).box("solid", {{0, 30}, {150, 31}}).spawn({100, 30}); }

}  // namespace

TEST_CASE("the camera ignores jumps and small steps, and leads a run") {
  const auto still = film(wide(), "1; 23 jump; 1; 60 jump; 5 right; 10; 8 left; 30");
  CHECK(
      std::ranges::all_of(still, [&](Vec2 center) { return length(center - still[0]) < 0.001F; }));
  CHECK(film(wide(), "120 right").back().x > play(wide(), "120 right").last().feet.x + 1);
}

TEST_CASE("each of the camera's vertical settings does what it says") {
  const Tiles usual = film(wide(), "1").back().y;
  const auto lower_by = [&](const std::string& script, const Sketch& level = wide()) {
    return film(level, script).back().y - usual;
  };
  CHECK(lower_by("set camera.vertical_offset=2; 60") == About{2});
  CHECK(lower_by("set camera.follows_jumps=true; 25 jump") < -1.5F);
  CHECK(lower_by("set camera.follows_jumps=true; set camera.vertical_dead_zone=4; 1; 25 jump") ==
        About{0});

  const Sketch step = wide().box("solid", {{102, 28}, {150, 30}});
  const std::string hop_up = "30 right jump; 100";
  CHECK(lower_by(hop_up, step) == About{-2, 0.02});
  CHECK(lower_by("set camera.vertical_dead_zone=1.5;" + hop_up, step) == About{-0.5, 0.02});
  const auto slow = film(step, "set camera.vertical_lag_scale=5; 30 right jump; 30");
  const auto quick = film(step, "30 right jump; 30");
  CHECK(slow.back().y > quick.back().y + 0.5F);
  CHECK(slow.back().x == quick.back().x);

  const std::string looks = "set camera.look_down=4; set camera.look_up=3;";
  CHECK(lower_by("120 down") == About{0});
  CHECK(lower_by(looks + "15 down") == About{0});
  CHECK(lower_by(looks + "120 down") == About{4, 0.01});
  CHECK(lower_by(looks + "120 up") == About{-3, 0.01});
  CHECK(lower_by(looks + "120 down; 120") == About{0, 0.01});
  CHECK(lower_by(looks + "60 down right") == About{0});
}

TEST_CASE("squash, stretch and lean follow their tunables, and always settle") {
  const auto extremes = [](const std::string& script) {
    Session session(wide().stage(), test_tuning(), script_of(script));
    Hero hero;
    Box range{{1, 0}, {1, 0}};  // of the width and the lean
    while (session.advance_script()) {
      session.step();
      hero.update(session.world(), {});
      range = range.joined({{hero.stretch().x, hero.lean()}, {hero.stretch().x, hero.lean()}});
    }
    CHECK(hero.stretch().x == About{1, 0.02});
    return range;
  };
  const std::string moves = "30 right jump; 20 left; 1 dash; 30; place 100 5; 300";
  const Box lively = extremes(
      "set juice.jump_stretch=0.4; set juice.land_squash=0.6; set fall.max_speed=30; set "
      "juice.run_lean=12;" +
      moves);
  CHECK(lively.min == Vec2{0.6F, -12});
  CHECK(lively.max == Vec2{1.6F, 12});
  const Box stiff = extremes(
      "set juice.jump_stretch=0; set juice.land_squash=0; set juice.fall_stretch=0; set "
      "juice.dash_squash=0;" +
      moves);
  CHECK(stiff.size() == Vec2{});
  for (const char* time : {"0.05", "1"})
    CHECK(extremes(fmt::format("set juice.recovery_time={};{}", time, moves)).max.x < 1.4F);
}

TEST_CASE(
    "hit-stop delays the next tick, keeps a press made meanwhile, and is not in the recording") {
  Rig rig(wide(), "juice.hit_stop=0.1");
  rig.app.scene().effects = parse_effects("[on.dash]\nhit_stop = 2\n", "effects.toml");
  rig.frames(2);
  Rig::tap(SDL_SCANCODE_X);
  rig.frames(1);
  const Ticks dashed_at = rig.world().tick();
  Rig::tap(SDL_SCANCODE_SPACE);
  rig.frames(12);
  CHECK(rig.world().tick() == dashed_at);
  rig.frames(5);
  CHECK(rig.world().tick() == dashed_at + 5);

  Script recording = rig.session.recording();
  recording.overrides[&tunable("juice.hit_stop")] = 0;
  const Run replayed = play(wide(), recording.text());
  CHECK(replayed.first("jump") == replayed.first("dash") + 1);
  CHECK(replayed.last().hash == rig.world().hash());
}

TEST_CASE("the camera stays inside the level, and keeps the player in view") {
  const std::string script = "set run.speed=30; set fall.max_speed=60; 250 right; 450 left";
  const Run run = play(wide(), script);
  const auto centers = film(wide(), script);
  for (int i = 0; i < std::ssize(centers); ++i) {
    const Box seen{centers[i] - view / 2, centers[i] + view / 2};
    REQUIRE(seen.joined(cell_box(0, 0, 200, 60)).size() == Vec2{200, 60});
    REQUIRE(seen.overlaps({run[i + 1].feet, run[i + 1].feet}));
  }
}

TEST_CASE("a steady run moves the picture in even steps on any display, and a respawn cuts") {
  for (const double rate : {144.0, 59.94}) {
    Session session(wide().stage(), test_tuning(), script_of("900 left"));
    Camera camera;
    Pacer pacer;
    Dice dice(7);
    camera.update(session.world(), view);
    float before = 0;
    for (int frame = 0; frame < rate * 8; ++frame) {
      for (Ticks due = pacer.advance(1 / rate + dice.between(-0.0005F, 0.0005F)); due > 0; --due) {
        session.step();
        camera.update(session.world(), view);
      }
      const float x = camera.center(session.world(), view, pacer.blend()).x;
      if (frame > rate * 3) REQUIRE(before - x == About{10 / rate, 0.5 / rate});
      before = x;
    }
    session.retry();
    camera.update(session.world(), view);
    CHECK(camera.center(session.world(), view, 0).x == 100);
  }
}

TEST_CASE(
    "the zoom is the whole number nearest to the tiles asked for, and large art is drawn smaller") {
  CHECK(Zoom::choose({16, 16}, 720, 17).scale == 3);
  CHECK(Zoom::choose({16, 16}, 1080, 17).scale == 4);
  CHECK(Zoom::choose({16, 16}, 2160, 17).scale == 8);
  CHECK(Zoom::choose({16, 16}, 720, 22).scale == 2);
  CHECK(Zoom::choose({128, 128}, 720, 17).pixels_per_tile() == Vec2{42, 42});
}

TEST_CASE("after a resize, pixels are whole blocks, which the camera shifts by less than one") {
  Rig rig(wide().box("hazard", {{104, 26}, {104.1875F, 27}}));
  SDL_SetWindowSize(&rig.app.window().sdl(), 1001, 811);
  Rig::key(SDL_SCANCODE_RIGHT, true);
  std::set<std::ptrdiff_t> remainders;
  for (int frame = 0; frame < 30; ++frame) {
    REQUIRE(rig.app.frame(1.0 / 60));
    const auto picture = rig.app.window().capture();
    const auto pixels = pixels_of(*picture);
    const auto is_hazard = [](Color color) { return color.r == 214 && color.g == 48; };
    REQUIRE(std::ranges::count_if(pixels, is_hazard) == 3 * 42);  // 1 x 14, inside its outline
    remainders.insert((std::ranges::find_if(pixels, is_hazard) - pixels.begin()) % 1001 % 3);
  }
  CHECK(remainders.size() == 3);
}

TEST_CASE("a look's tint colours its sprite, however it is fitted") {
  Rig rig(Sketch{"P", "#"});
  const auto white = blank_picture(16, 16);
  std::ranges::fill(pixels_of(*white), Color{});
  std::filesystem::create_directory(rig.scratch / "sprites");
  write_png(*white, rig.scratch / "sprites/tile.png");
  Art art(rig.app.window().renderer(), rig.scratch / "");
  const Canvas canvas{art.renderer(), {16, 16}, {}, {64, 64}};
  const Color red{255, 0, 0};
  for (const auto fit : {Look::Fit::stand, Look::Fit::stretch, Look::Fit::repeat}) {
    canvas.fill(canvas.view(), {});
    draw_look(canvas, art, Font(art),
              {.sprite = "tile", .box = cell_box(1, 1), .fit = fit, .tint = red}, 1);
    CHECK(std::ranges::count(pixels_of(*rig.app.window().capture()), red) == 16 * 16);
  }
}

TEST_CASE("the HUD has a row for a counter, unless it is 0 or its name begins with _") {
  Rig rig(Sketch{"P", "#"});
  Art art(rig.app.window().renderer(), rig.scratch / "");
  const Font font(art);
  const Page page(art, font, {640, 360});
  const auto ink_with = [&](const std::string& name, int count) {
    World world(rig.stage, test_tuning().in_force());
    world.counter(name) = count;
    page.fill({{}, page.size()}, {});
    draw_hud(page, world, "");
    return std::ranges::count(pixels_of(*rig.app.window().capture()), colors::ink);
  };
  CHECK(ink_with("keys", 1) > ink_with("keys", 0));
  CHECK(ink_with("_lever", 1) == ink_with("keys", 0));
}

TEST_CASE("a tile's animation goes on while the camera stands still") {
  const Scratch scratch;
  const auto sheet = blank_picture(128, 16);
  for (int i = 0; i < 128 * 16; ++i)
    pixels_of(*sheet)[i] = i % 128 < 16 ? colors::hero : colors::gold;
  write_png(*sheet, scratch / "sketch.png");
  std::string map = Sketch{"P ", "##"}.tmx();
  const std::string plain = R"(<tile id="0" type="solid"/>)";
  map.replace(map.find(plain), plain.size(), R"(<tile id="0" type="solid"><animation>
    <frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>)");
  Rig rig(Sketch{"P", "#"});
  rig.app.show_level(load_stage(scratch.write("map.tmx", map)));
  for (const Color color : {colors::hero, colors::gold, colors::hero}) {
    rig.frames(15);
    CHECK(std::ranges::count(pixels_of(*rig.app.window().capture()), color) > 100);
    rig.frames(15);
  }
}
