#include "support/arcade.hpp"

#include "core/text.hpp"
#include "engine/graphics/picture.hpp"
#include "view/hud.hpp"

Arcade::Arcade() {
  std::filesystem::create_directories(*this / "assets/levels");
  for (const std::string name : {"One", "Two", "Three", "Gym"}) {
    Sketch sketch{"    ", "    ", "P  G", "####"};
    sketch.box("coin", cell_box(2, 2)).box("coin", cell_box(0, 0)).map_properties("title=" + name);
    replace_file(level_file(name), sketch.tmx());
  }
  write_png(*blank_picture(128, 16), *this / "assets/levels/sketch.png");
  write_png(*blank_picture(16, 14), *this / "assets/font.png");
  write("assets/tuning.toml", read_file(test_data("tuning.toml")));
  write("assets/levels.toml", R"(extras = ["levels/gym.tmx"]
[[region]]
name = "Hills"
levels = ["levels/one.tmx", "levels/two.tmx"]
[[region]]
name = "Caves"
levels = ["levels/three.tmx"]
)");
}

void Arcade::start(std::string_view level, const std::string& script) {
  app.reset();
  const TuningFiles files{*this / "assets/tuning.toml"};
  AppSetup setup{.display = Window::Display::none,
                 .assets = *this / "assets",
                 .campaign = read_campaign(*this / "assets/levels.toml"),
                 .shipped_tuning = files.read().file,
                 .tuning_files = files,
                 .user_folder = *this / "user",
                 .open_title = level.empty(),
                 .sound = sound};
  adjust_setup(setup);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  const auto stage = load_stage(level.empty() ? setup.campaign.story()[0] : level_file(level));
  app.emplace(Session(stage, files.read(), script_of(script)), std::move(setup));
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetWindowSize(&app->window().sdl(), 320, 180);  // quick to draw
  frames(1);
}

void Arcade::frames(int count) {
  for (int i = 0; i < count; ++i) REQUIRE(app->frame(1.0 / 60));
}

void Arcade::tap(VirtualPad& pad, SDL_GameControllerButton button, int frames_each_way) {
  for (const bool down : {true, false}) {
    pad.button(button, down);
    frames(frames_each_way);
  }
}

void Arcade::tap(SDL_Scancode key) {
  Rig::tap(key);
  frames(1);
}

void Arcade::go_to(std::string_view label) {
  row(label);
  while (menu().rows[app->screens().cursor()].label != label) tap(SDL_SCANCODE_DOWN);
}

void Arcade::choose(std::string_view label) {
  go_to(label);
  tap(SDL_SCANCODE_RETURN);
  while (app->wiping()) frames(1);
}

void Arcade::win() {
  Rig::key(SDL_SCANCODE_RIGHT, true);
  for (int frame = 0; frame < 100 && app->screens().empty(); ++frame) REQUIRE(app->frame(0.05));
  Rig::key(SDL_SCANCODE_RIGHT, false);
  REQUIRE(menu().title == "You made it!");
}

Path Arcade::level_file(std::string_view name) const {
  return *this / fmt::format("assets/levels/{}.tmx", lower_case(name));
}

Menu Arcade::menu() { return app->screens().empty() ? Menu{"play"} : app->screens().top(); }

Row Arcade::row(std::string_view label) {
  const Menu open = menu();
  const auto found = std::ranges::find(open.rows, label, &Row::label);
  REQUIRE_MESSAGE(found != open.rows.end(), fmt::format("'{}' has no '{}'", open.title, label));
  return *found;
}

std::string Arcade::playing() const { return title_of(world().stage().level); }

int Arcade::count_pixels(Color color) {
  return static_cast<int>(std::ranges::count_if(pixels_of(*app->window().capture()), [&](Color c) {
    return c.r == color.r && c.g == color.g && c.b == color.b;
  }));
}
