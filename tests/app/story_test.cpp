// The opening, the credits and the prize for every coin, through the real loop.
#include "app/saves/save_format.hpp"
#include "app/screens/screens.hpp"
#include "engine/graphics/picture.hpp"
#include "support/arcade.hpp"

namespace {

struct Storybook : Arcade {
  static constexpr Color backdrop{10, 90, 40};
  static constexpr Color left_mark{250, 1, 2};
  static constexpr Color right_mark{3, 4, 250};

  Storybook() {
    std::filesystem::create_directories(*this / "assets/screens");
    paint_screen("opening", 320, {{10, left_mark}, {310, right_mark}});
    write("assets/screens/opening.txt", "Far away.\nHome.\n");
  }

  // Saves a picture that is 90 pixels high, with some of its columns marked.
  void paint_screen(const std::string& name, int width, const std::map<int, Color>& columns) {
    const auto picture = blank_picture(width, 90);
    int index = 0;
    for (Color& pixel : pixels_of(*picture)) {
      const auto mark = columns.find(index++ % width);
      pixel = mark == columns.end() ? backdrop : mark->second;
    }
    write_png(*picture, *this / ("assets/screens/" + name + ".png"));
  }

  void wait(Seconds time) {
    for (int frame = 0; frame < std::lround(time * 20); ++frame) REQUIRE(app->frame(0.05));
  }

  void point_at(int x, int y, Uint32 device) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{};
      event.button = {.type = type, .which = device, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
      Rig::send(event);
    }
  }

  // Shows the ending to a player who found that many coins in each level. Each has two.
  void end_with(const std::vector<int>& coins) {
    start();
    Records records;
    for (std::size_t i = 0; i < coins.size(); ++i)
      records.add(app->campaign().key_of(app->campaign().story()[i]), {60, {}, coins[i], 0});
    app.reset();
    std::filesystem::create_directories(*this / "user");
    write("user/progress.json", records_text(records));
    start();
    app->screens().show(ending_screen(*app));
    frames(1);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Storybook, "the opening pans for ten seconds, and the level's clock waits") {
  start();
  choose("Start");
  wait(1);
  CHECK(menu().text == "Far away.");
  CHECK(count_pixels(left_mark) > 0);
  CHECK(count_pixels(right_mark) == 0);
  wait(8.8F);
  CHECK(menu().text == "Home.");
  CHECK(count_pixels(left_mark) == 0);
  CHECK(count_pixels(right_mark) > 0);
  CHECK(world().tick() == 0);
  wait(0.7F);
  CHECK(menu().title == "play");
  CHECK(playing() == "One");
}

TEST_CASE_FIXTURE(Storybook,
                  "any key, pad button, click or tap skips the opening, and is no jump") {
  start();
  VirtualPad pad;
  choose("Start");
  REQUIRE(menu().picture == "opening");
  SUBCASE("jump") { tap(SDL_SCANCODE_SPACE); }
  SUBCASE("a key that is not bound") { tap(SDL_SCANCODE_7); }
  SUBCASE("Esc") { tap(SDL_SCANCODE_ESCAPE); }
  SUBCASE("a pad") { tap(pad, SDL_CONTROLLER_BUTTON_B, 2); }
  SUBCASE("a click") { point_at(20, 20, 0); }
  SUBCASE("a tap on the word Skip") { point_at(310, 172, SDL_TOUCH_MOUSEID); }
  wait(0.7F);
  REQUIRE(menu().title == "play");
  CHECK(world().player().feet.y == About{world().stage().spawn.y, 0.05});
}

TEST_CASE_FIXTURE(Storybook, "only a new game has the opening, and only if there is a picture") {
  start("One");
  CHECK(menu().title == "play");
  win();
  start();
  choose("Continue");
  CHECK(menu().title == "play");

  start();
  choose("New game");
  choose("Erase it and start again");
  CHECK(menu().picture == "opening");

  std::filesystem::remove(*this / "assets/screens/opening.png");
  start();
  choose("Start");
  CHECK(menu().title == "play");
}

TEST_CASE_FIXTURE(Storybook, "an opening that ends behind another window leaves the game paused") {
  start();
  choose("Start");
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  wait(11);
  CHECK(menu().text == "Paused");
  CHECK(world().tick() == 0);
}

TEST_CASE_FIXTURE(Storybook, "captions may be saved as Notepad saves them, or be missing") {
  write("assets/screens/opening.txt", "\xEF\xBB\xBF\r\n Très {loin} \r\n\r\n");
  start();
  choose("Start");
  CHECK(menu().text == "Très {loin}");

  std::filesystem::remove(*this / "assets/screens/opening.txt");
  start();
  choose("Start");
  wait(1);
  CHECK(menu().picture == "opening");
  CHECK(menu().text.empty());
}

TEST_CASE_FIXTURE(Storybook, "the credits play line by line, and return to the ending") {
  end_with({0, 0, 0});
  CHECK(menu().rows.size() == 1);

  write("assets/screens/credits.txt", "Art\nMusic");
  end_with({0, 0, 0});
  choose("Credits");
  CHECK(menu().text == "Art");
  wait(4.5F);
  CHECK(menu().text == "Music");
  wait(4);
  choose("Credits");
  tap(SDL_SCANCODE_ESCAPE);
  CHECK(menu().picture == "ending");
}

TEST_CASE_FIXTURE(Storybook, "the ending's second picture needs every coin of every level") {
  paint_screen("ending", 160, {});
  paint_screen("ending_all_coins", 160, {{10, left_mark}});
  end_with({2, 2, 1});
  CHECK(count_pixels(left_mark) == 0);
  end_with({3, 2, 1});  // as when a level has lost a coin since it was played
  CHECK(count_pixels(left_mark) == 0);
  end_with({2, 2, 2});
  CHECK(count_pixels(left_mark) > 0);
  CHECK(menu().text == "You found every coin!");
}

TEST_CASE_FIXTURE(Storybook, "an upright window keeps the left of the title and the ending") {
  paint_screen("title", 160, {{35, left_mark}});
  paint_screen("ending", 160, {{35, right_mark}});
  end_with({0, 0, 0});
  SDL_SetWindowSize(&app->window().sdl(), 390, 720);
  frames(2);
  CHECK(count_pixels(right_mark) > 0);
  choose("Back to the title");
  wait(0.6F);
  CHECK(count_pixels(left_mark) > 0);
}
