// The mouse and a finger in menus, and mouse buttons in play, through the real loop.
#include <fmt/ranges.h>

#include "app/saves/save_format.hpp"
#include "app/screens/screens.hpp"
#include "engine/graphics/picture.hpp"
#include "support/arcade.hpp"

namespace {

struct Pointing : Arcade {
  using Kind = Hotspot::Kind;

  void resize(int width, int height) {
    SDL_SetWindowSize(&app->window().sdl(), width, height);
    frames(1);
  }

  void move(Vec2 to) {
    at = to;
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION,
                    .which = finger ? SDL_TOUCH_MOUSEID : 0,
                    .state = held ? Uint32{SDL_BUTTON_LMASK} : 0,
                    .x = static_cast<int>(at.x),
                    .y = static_cast<int>(at.y)};
    Rig::send(event);
  }

  void button(bool down, Uint8 which = SDL_BUTTON_LEFT) {
    held = down;
    SDL_Event event{};
    event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .which = finger ? SDL_TOUCH_MOUSEID : 0,
                    .button = which,
                    .x = static_cast<int>(at.x),
                    .y = static_cast<int>(at.y)};
    Rig::send(event);
  }

  void wheel(int down) {
    if (is_sdl2_compat()) {
      frames(1);
      app->screens().handle_pointer({.kind = PointerEvent::Kind::wheel, .notches = down},
                                    app->page(), app->devices());
      return frames(1);
    }
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = -down};
    Rig::send(event);
    frames(1);
  }

  void drag(Vec2 from, Vec2 to) {
    move(from);
    button(true);
    move((from + to) / 2);
    move(to);
    button(false);
    settle();
  }

  void click(Vec2 where) { drag(where, where); }
  void click(std::string_view label) { click(place_of(label)); }
  void click(Kind kind, int step = 0) { click(in_points(spot(kind, step).box.center())); }

  void settle() {
    do REQUIRE(app->frame(0.05));
    while (app->wiping());
  }

  MenuLayout layout() { return app->screens().layout(app->page(), app->devices().labels()); }
  Vec2 in_points(Vec2 dots) { return dots * app->page().readable().points_per_dot(); }

  Hotspot spot(Kind kind, int step = 0) {
    const auto all = layout().hotspots;
    const auto found = std::ranges::find_if(
        all, [&](const Hotspot& each) { return each.kind == kind && each.step == step; });
    REQUIRE(found != all.end());
    return *found;
  }

  // Drags the list a row at a time until that row is in view.
  RowLayout bring_into_view(int index) {
    for (std::size_t tries = 0; tries <= menu().rows.size(); ++tries) {
      const MenuLayout now = layout();
      const auto found = std::ranges::find(now.rows, index, &RowLayout::index);
      if (found != now.rows.end()) return *found;
      const Vec2 from = now.rows[0].label + Vec2{0, 6};
      const Vec2 by{0, index < now.top_row ? now.row_height : -now.row_height};
      drag(in_points(from), in_points(from + by));
    }
    FAIL("dragging does not reach row ", index);
    return {};
  }

  RowLayout row_layout(std::string_view label) {
    row(label);
    const std::vector<Row> rows = menu().rows;
    const auto found = std::ranges::find(rows, label, &Row::label);
    return bring_into_view(static_cast<int>(found - rows.begin()));
  }

  Vec2 place_of(std::string_view label) { return in_points(row_layout(label).label + Vec2{4, 6}); }
  std::string current() { return menu().rows.at(app->screens().cursor()).label; }

  // Opens a copy of the top menu that only notes what is done to it, and tries all of it.
  void try_everything() {
    Menu copy = menu();
    CAPTURE(copy.title);
    std::vector<std::string> used;
    const auto note = [&used](const std::string& what) {
      return [&used, what] { used.push_back(what); };
    };
    for (Row& each : copy.rows) {
      each.visit = nullptr;
      if (each.choose) each.choose = note(each.label);
      if (!each.adjust) continue;
      each.adjust = [&used, label = each.label](int step) {
        used.push_back(fmt::format("{} {}", label, step));
        return false;
      };
      if (each.share) each.share = 0.5F;
    }
    if (copy.back) copy.back = note("back");
    app->screens().open([copy](App& /*app*/) { return copy; });
    std::vector<std::string> expected;
    for (int index = 0; index < std::ssize(copy.rows); ++index) {
      const Row& each = copy.rows[index];
      const RowLayout place = bring_into_view(index);
      click(in_points(place.label + Vec2{4, 6}));
      CHECK(app->screens().cursor() == index);
      if (each.choose) expected.push_back(each.label);
      if (each.choose || !each.adjust) continue;
      const Box ends = each.share ? bring_into_view(index).bar : bring_into_view(index).right;
      for (const Dots x : {ends.min.x + 2, ends.max.x - 2}) click(in_points({x, ends.center().y}));
      expected.insert(expected.end(), {each.label + " -1", each.label + " 1"});
    }
    if (copy.back) {
      click(Kind::back);
      expected.emplace_back("back");
    }
    CHECK(fmt::format("{}", used) == fmt::format("{}", expected));
    app->screens().close();
  }

  void open_long_list() {
    app->screens().open([this](App& /*app*/) {
      Menu list{.title = "Long"};
      for (int i = 0; i < 30; ++i) list.rows.push_back({std::to_string(i), [this] { ++chosen; }});
      return list;
    });
    frames(12);
  }

  Vec2 at;
  bool finger = false;
  bool held = false;
  int chosen = 0;
};

Menu forks_screen(App& app) {
  Menu menu{.title = "A fork's", .back = closes(app)};
  for (int i = 0; i < 14; ++i) menu.rows.push_back({fmt::format("Hat {}", i), [] {}});
  menu.rows.push_back({.label = "Mode", .adjust = [](int) { return true; }, .value = "Hard"});
  return menu;
}

}  // namespace

TEST_CASE_FIXTURE(Pointing, "the pointer alone can reach and use every row of every screen") {
  start();
  SUBCASE("a mouse in the smallest window") {}
  SUBCASE("a finger, wide") {
    finger = true;
    resize(640, 360);
  }
  SUBCASE("a finger, upright") {
    finger = true;
    resize(390, 720);
  }
  // Tries the open screen, and then each screen that its rows open on top of it.
  const std::function<void()> explore = [&] {
    try_everything();
    const Menu here = menu();
    for (const Row& each : here.rows) {
      if (!each.choose || each.adjust) continue;
      click(each.label);
      if (menu().title == here.title) continue;
      if (!menu().capture) explore();
      click(Kind::back);
      REQUIRE(menu().title == here.title);
      CHECK(current() == each.label);
    }
  };
  try_everything();
  click("Options");
  explore();
  click(Kind::back);
  click("Levels");
  try_everything();
  for (const Screen& screen : {Screen(pause_screen), results_screen({}), ending_screen(*app),
                               notice_screen("Oh", "Some text."), Screen(forks_screen)}) {
    app->screens().show(screen);
    try_everything();
  }
}

TEST_CASE_FIXTURE(Pointing, "a click turns the level select's page, and Back keeps the row") {
  start();
  click("Levels");
  move(place_of("Two"));
  frames(1);
  CHECK(playing() == "Two");  // the preview behind the menu
  click("Two");
  CHECK(menu().title == "Hills");  // It is locked.
  finger = true;
  click(Kind::turn, 1);
  CHECK(menu().title == "Caves");
  click(Kind::back);
  CHECK(current() == "Levels");
  click("Start");
  CHECK(menu().title == "play");
}

TEST_CASE_FIXTURE(Pointing, "the row under the mouse is the one that lights up, at any size") {
  start();
  click("Options");
  for (const SDL_Point size : {SDL_Point{1280, 720}, {390, 720}, {640, 360}}) {
    resize(size.x, size.y);
    for (const char* label : {"Flashes", "Effects"}) {
      move(place_of(label));
      settle();
      CHECK(current() == label);
      const auto picture = app->window().capture();
      const Color under =
          pixels_of(*picture)[static_cast<int>(at.y) * size.x + static_cast<int>(at.x)];
      CHECK(std::tie(under.r, under.g) == std::tie(colors::dusk.r, colors::dusk.g));
    }
  }
}

TEST_CASE_FIXTURE(Pointing, "at two and three pixels to a point, a tap lands in the same place") {
  start();
  resize(640, 360);
  finger = true;
  click("Options");
  const Vec2 place = place_of("Full screen");
  for (const float density : {2.0F, 3.0F}) {
    const Page page(app->scene().art(), app->scene().font(), Vec2{640, 360} * density, density);
    app->settings().full_screen = false;
    for (const auto kind : {PointerEvent::Kind::press, PointerEvent::Kind::release}) {
      app->screens().handle_pointer({.kind = kind, .at = place, .finger = true}, page,
                                    app->devices());
    }
    CHECK(app->settings().full_screen);
  }
}

TEST_CASE_FIXTURE(Pointing, "a bar follows a drag to each of its steps, and past its ends") {
  start();
  SUBCASE("mouse") {}
  SUBCASE("finger") { finger = true; }
  click("Options");
  const Box bar = row_layout("Music").bar;
  const auto along = [&](float share) {
    return in_points({bar.min.x + bar.size().x * share, bar.center().y});
  };
  for (int percent = 0; percent <= 100; percent += 10) {
    drag(along(percent < 50 ? 1 : 0), along(static_cast<float>(percent) / 100));
    CHECK(app->settings().music_volume.value == percent);
  }
  drag(along(0.5F), along(-3) + Vec2{0, 30});
  CHECK(app->settings().music_volume.value == 0);
  CHECK(app->settings().effects_volume.value == 80);
  click(along(0.32F));
  start();
  CHECK(app->settings().music_volume.value == 30);
}

TEST_CASE_FIXTURE(Pointing, "a drag ends if the button was let go outside the window") {
  start();
  click("Options");
  const Box bar = row_layout("Music").bar;
  move(in_points(bar.center()));
  button(true);
  held = false;
  move(in_points(bar.min));
  frames(1);
  CHECK(app->settings().music_volume.value == 50);
}

TEST_CASE_FIXTURE(Pointing, "the wheel and the prompts change a bar, and move along a short list") {
  start();
  click("Options");
  move(in_points(row_layout("Music").bar.center()));
  wheel(1);
  CHECK(app->settings().music_volume.value == 60);
  click(Kind::adjust, -1);
  CHECK(app->settings().music_volume.value == 50);
  wheel(99);
  CHECK(current() == "Assists");
  click(Kind::choose);
  CHECK(menu().title == "Assists");
}

TEST_CASE_FIXTURE(Pointing, "a long list scrolls without choosing, and stays still under a hover") {
  start();
  open_long_list();
  move(place_of("5"));
  frames(1);
  CHECK(layout().top_row == 0);
  wheel(3);
  CHECK(layout().top_row == 3);
  CHECK(current() == "8");
  click(Kind::scroll, 1);
  CHECK(layout().top_row == 4);
  finger = true;
  drag(at - Vec2{0, 20}, at - Vec2{0, 999});
  CHECK(layout().rows.back().index == 29);
  CHECK(chosen == 0);
  while (current() != "0") tap(SDL_SCANCODE_DOWN);
  CHECK(layout().top_row == 0);
}

TEST_CASE_FIXTURE(Pointing, "a resting mouse, or a press that slides off, leaves a menu alone") {
  start();
  click("Options");
  move(place_of("Flashes"));
  tap(SDL_SCANCODE_UP);
  move(at);
  frames(2);
  CHECK(current() == "Screen shake");
  drag(place_of("Flashes"), {1, 1});
  move(place_of("Flashes"));
  button(true);
  tap(SDL_SCANCODE_DOWN);
  button(false);
  frames(1);
  CHECK(menu().title == "Options");
  CHECK(app->settings().flashes);
}

TEST_CASE_FIXTURE(Pointing,
                  "a mouse button is bound, saved and named, and then shows the pointer") {
  start();
  CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
  click("Start");
  CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);
  tap(SDL_SCANCODE_ESCAPE);
  for (const char* label : {"Options", "Controls", "Keyboard", "Jump"}) click(label);
  click(Vec2{5, 5});
  click("Dash");
  button(true, SDL_BUTTON_RIGHT);
  button(false, SDL_BUTTON_RIGHT);
  frames(1);

  start("One");
  CHECK(app->devices().labels().fill_in("{jump}, {dash}") == "Mouse Left, Mouse Right");
  CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
  frames(5);
  tap(SDL_SCANCODE_ESCAPE);
  click("Resume");
  finger = true;
  click(Vec2{5, 5});
  CHECK_FALSE(last_jump(app->session()));
  finger = false;
  click(Vec2{5, 5});
  CHECK(last_jump(app->session()));
}

TEST_CASE("settings.json names mouse buttons among the keys, and refuses one that does not exist") {
  const auto with = [](const std::string& name) {
    return parse_settings(R"({"format": 1, "keys": {"jump": [")" + name + R"("]}})").bindings;
  };
  CHECK(action_of(with("mouse 5"), Button::mouse(SDL_BUTTON_X2)) == Action::jump);
  CHECK_THROWS_WITH(with("Mouse 6"), "there is no key 'Mouse 6'");
  CHECK_FALSE(can_bind(Button::mouse(6)));
}

TEST_CASE_FIXTURE(Pointing, "a menu that waits for a click gets it once, and it is not a jump") {
  start("One");
  rebind(app->settings().bindings, Action::jump, Button::mouse(SDL_BUTTON_LEFT));
  frames(5);
  app->screens().show([](App& owner) { return Menu{.title = "Click", .click = closes(owner)}; });
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  click(Vec2{5, 5});
  frames(5);
  CHECK(menu().title == "play");
  CHECK(app->focused());
  CHECK_FALSE(last_jump(app->session()));
}

TEST_CASE_FIXTURE(Arcade, "a pad alone changes every option, and leaves every screen") {
  start();
  VirtualPad pad;
  frames(2);
  const auto press = [&](SDL_GameControllerButton button) { tap(pad, button, 1); };
  const std::function<void()> explore = [&] {
    const Menu here = menu();
    for (const Row& each : here.rows) {
      CAPTURE(each.label);
      press(each.adjust ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_A);
      if (each.adjust && row(each.label).value == each.value)
        press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
      if (each.adjust) CHECK(row(each.label).value != each.value);
      if (menu().capture) press(SDL_CONTROLLER_BUTTON_START);
      if (menu().title != here.title) explore();
      REQUIRE(menu().title == here.title);
      press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    press(SDL_CONTROLLER_BUTTON_B);
  };
  for (int i = 0; i < 2; ++i) press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(SDL_CONTROLLER_BUTTON_A);
  REQUIRE(menu().title == "Options");
  explore();
  CHECK(menu().picture == "title");
}
