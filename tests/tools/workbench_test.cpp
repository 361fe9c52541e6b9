// Tests the real workbench, driven by mouse and keyboard events.
#include "tools/tools.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "engine/graphics/picture.hpp"
#include "support/rig.hpp"
#include "tools/workbench/gui.hpp"
#include "tools/workbench/workbench.hpp"

namespace {

Sketch high_ledge() {
  return Sketch::floor(60, 40).box("solid", {{0, 5}, {5, 6}}).spawn({4.5F, 5});
}

struct Bench : Rig {
  explicit Bench(const Sketch& sketch) : Rig(sketch, "jump.air_jumps=0", make_workbench) {
    tap(SDL_SCANCODE_F1);
    frames(2);
  }

  void mouse(SDL_Point at, bool down) {
    SDL_Event event{};
    if (down == pressed) {
      event.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y};
    } else {
      const Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
      event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y};
    }
    pressed = down;
    send(event);
    frames(1);
#if IMGUI_VERSION_NUM >= 18700
    // From 1.87, ImGui spreads queued input over several frames, so wait for it to catch up.
    const auto& waiting = ImGui::GetCurrentContext()->InputEventsQueue;
    for (int frame = 0; frame < 4 && !waiting.empty(); ++frame) frames(1);
#endif
  }

  // Moves the mouse along a line until it is over the widget with this label, so that the tests do
  // not depend on the exact layout.
  SDL_Point find(const char* label, SDL_Point at = {1150, 40}, SDL_Point step = {0, 10}) {
    for (; at.x < 1280 && at.y < 720; at = {at.x + step.x, at.y + step.y}) {
      mouse(at, false);
      ImGuiContext& context = *ImGui::GetCurrentContext();
      if (context.HoveredWindow != nullptr &&
          context.HoveredId == context.HoveredWindow->GetID(label)) {
        return at;
      }
    }
    FAIL("the workbench has no ", std::string(label));
    return {};
  }

  SDL_Point in_footer(const char* label) { return find(label, {930, 700}, {25, 0}); }
  SDL_Point in_transport(const char* label) { return find(label, {30, 572}, {80, 0}); }

  void drag(SDL_Point from, int to_x) {
    for (const int x : {from.x, (from.x + to_x) / 2, to_x}) mouse({x, from.y}, true);
    mouse({to_x, from.y}, false);
  }

  void click(SDL_Point at) {
    mouse(at, false);
    mouse(at, true);
    mouse(at, false);
  }

  // Clicks a tab, and then one of its pages if it has several.
  void turn_to(int tab, std::optional<int> page = std::nullopt) {
    auto& bars = ImGui::GetCurrentContext()->TabBars;
    click_tab(*bars.GetByIndex(0), tab);
    frames(2);
    for (int i = 1; page && i < bars.GetMapSize(); ++i) {
      if (bars.GetByIndex(i)->CurrFrameVisible == ImGui::GetFrameCount())
        click_tab(*bars.GetByIndex(i), *page);
    }
    frames(1);
  }

  void click_tab(const ImGuiTabBar& bar, int index) {
    const ImGuiTabItem& tab = bar.Tabs[index];
    click({static_cast<int>(bar.BarRect.Min.x + tab.Offset + tab.Width / 2),
           static_cast<int>(bar.BarRect.GetCenter().y)});
  }

  // Ctrl+clicks a slider, and then types the text and one more key, all within one frame.
  void type_into(SDL_Point slider, const std::string& text,
                 SDL_Scancode last = SDL_SCANCODE_RETURN) {
    SDL_SetModState(KMOD_LCTRL);
    key(SDL_SCANCODE_LCTRL, true);
    click(slider);
    SDL_SetModState(KMOD_NONE);
    key(SDL_SCANCODE_LCTRL, false);
    frames(2);
    for (const char letter : text) ImGui::GetIO().AddInputCharacter(letter);
    tap(last);
    frames(5);
  }

  void press_with_ctrl(SDL_Scancode letter) {
    SDL_SetModState(KMOD_LCTRL);
    tap(letter);
    SDL_SetModState(KMOD_NONE);
    tap(SDL_SCANCODE_LCTRL);
    frames(4);
  }

  SDL_Point on_screen(Vec2 place) {
    const Box view = app.scene().view();
    const Vec2 at = (place - view.min) / view.size() * app.game_area();
    return {static_cast<int>(at.x), static_cast<int>(at.y)};
  }

  // Runs `count` ticks but draws only one frame, because drawing is the slow part.
  void ticks(Ticks count) {
    frames(1);
    for (Ticks tick = 1; tick < count; ++tick) app.tick();
  }

  // Draws a frame and returns all the text in the side panel, which ImGui logs to the clipboard.
  std::string panel_text() {
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_NewFramePost;
    hook.Callback = [](ImGuiContext* /*context*/, ImGuiContextHook* /*hook*/) {
      ImGui::LogToClipboard(0);
    };
    ImGui::SetClipboardText("");
    const ImGuiID id = ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
    frames(1);
    ImGui::RemoveContextHook(ImGui::GetCurrentContext(), id);
    return ImGui::GetClipboardText();
  }

  bool pressed = false;
};

}  // namespace

TEST_CASE("every frame paints every pixel, whatever the frame before it ended with") {
  Bench bench(high_ledge());
  SDL_Surface& window = *SDL_GetWindowSurface(&bench.app.window().sdl());
  const Color stale{1, 2, 3};
  for (const SDL_Scancode key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_P, SDL_SCANCODE_F1,
                                 SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1}) {
    CAPTURE(key);
    Rig::tap(key);
    for (int frame = 0; frame < 3; ++frame) {
      SDL_RenderPresent(&bench.app.window().renderer());
      // Write the pixels directly. An SDL fill would reset the clipping, and so hide the fault.
      std::fill_n(static_cast<Uint32*>(window.pixels), window.h * window.pitch / 4,
                  SDL_MapRGB(window.format, stale.r, stale.g, stale.b));
      REQUIRE(bench.app.frame(1.0 / 60));
      CHECK(std::ranges::count(pixels_of(*bench.app.window().capture()), stale) == 0);
    }
  }
}

TEST_CASE("a slider that is let go outside the window stops following the mouse") {
  Bench bench(high_ledge());
  const SDL_Point slider = bench.find("##jump.coyote_time");
  bench.mouse(slider, true);
  bench.mouse({1279, slider.y}, true);
  SDL_Event release{};  // It has no window's id.
  release.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = 1350, .y = slider.y};
  REQUIRE(SDL_PushEvent(&release) == 1);
  bench.pressed = false;
  bench.frames(2);
  bench.mouse(slider, false);
  bench.frames(2);
  CHECK(bench.world().tuning().jump_coyote_time == 0.5F);
}

TEST_CASE("dragging coyote time changes the very next jump, and Save keeps it") {
  Bench bench(high_ledge());
  bench.drag(bench.find("##jump.coyote_time"), 1279);
  Rig::key(SDL_SCANCODE_RIGHT, true);
  bench.ticks(30);
  Rig::tap(SDL_SCANCODE_SPACE);
  bench.frames(1);
  CHECK(last_jump(bench.session).value().timing == JumpTiming::coyote);
  CHECK(bench.replay().last().hash == bench.world().hash());
  bench.click(bench.in_footer("###save"));
  CHECK(read_file(bench.tuning_file) == Mentions{"\ncoyote_time = 0.5\n", "\nair_jumps = 1\n"});
}

TEST_CASE("dragging the buffer changes the very next jump, and Revert undoes it") {
  Bench bench(high_ledge());
  bench.drag(bench.find("##jump.buffer_time"), 1279);
  bench.session.place({2, 0});
  Rig::tap(SDL_SCANCODE_SPACE);
  bench.ticks(28);
  CHECK(last_jump(bench.session).value().timing == JumpTiming::buffered);
  bench.click(bench.in_footer("Revert"));
  CHECK(bench.world().tuning().jump_buffer_time == 0.15F);
}

TEST_CASE("keys and the pad still play while a slider is held") {
  Bench bench(Sketch::floor(99, 9).spawn({9, 8}));
  VirtualPad pad;
  Rig::key(SDL_SCANCODE_RIGHT, true);
  const SDL_Point slider = bench.find("##jump.buffer_time");
  bench.mouse(slider, true);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  Rig::tap(SDL_SCANCODE_SPACE);
  for (int frame = 0; frame < 8; ++frame) bench.mouse(slider, true);
  REQUIRE(ImGui::IsAnyItemActive());
  CHECK(bench.player().velocity.x == 0);
  CHECK(bench.replay().count("jump") == 1);
  pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  bench.mouse(slider, true);
  CHECK(bench.player().velocity.x < 0);
}

TEST_CASE("typing in a field keeps presses from the game, and never a release") {
  Bench bench(Sketch::floor(99, 9).spawn({9, 8}));
  Rig::key(SDL_SCANCODE_RIGHT, true);
  SDL_SetModState(KMOD_LCTRL);
  Rig::key(SDL_SCANCODE_LCTRL, true);
  bench.click(bench.find("##jump.buffer_time"));
  bench.frames(2);
  SDL_SetModState(KMOD_NONE);
  REQUIRE(ImGui::GetIO().WantTextInput);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  Rig::tap(SDL_SCANCODE_Z);
  bench.frames(8);
  CHECK(bench.player().velocity == Vec2{});
  CHECK_FALSE(last_jump(bench.session));
}

TEST_CASE("miss a jump, pause, scrub back, drag coyote time, and the same inputs make the ledge") {
  Bench bench(Sketch::empty(40, 12)
                  .box("solid", {{0, 6}, {5, 12}})
                  .box("solid", {{11, 6}, {40, 12}})
                  .spawn({2, 6}));
  Rig::key(SDL_SCANCODE_RIGHT, true);
  bench.ticks(32);
  Rig::key(SDL_SCANCODE_SPACE, true);
  bench.ticks(30);
  REQUIRE(bench.world().progress().deaths == 1);
  Rig::key(SDL_SCANCODE_SPACE, false);
  Rig::key(SDL_SCANCODE_RIGHT, false);
  Rig::tap(SDL_SCANCODE_P);
  bench.drag(bench.in_transport("##scrubber"), 0);
  CHECK(bench.world().tick() == 0);
  Rig::tap(SDL_SCANCODE_PERIOD);
  bench.drag(bench.find("##jump.coyote_time"), 1170);
  CHECK(bench.world().tick() == 1);
  bench.click(bench.in_transport("Play trail"));
  bench.ticks(100);
  CHECK(last_jump(bench.session).value().timing == JumpTiming::coyote);
  CHECK(bench.world().progress().deaths == 0);
  CHECK(bench.player().feet.x > 11);
  CHECK(bench.replay().last().hash == bench.world().hash());
}

TEST_CASE("a click moves the player, and closing the workbench lets time go on") {
  Bench bench(Sketch::floor(99, 40).spawn({50, 39}));
  Rig::tap(SDL_SCANCODE_P);
  const Box view = bench.app.scene().view();
  bench.click({224, 138});
  CHECK(length(bench.player().feet - (view.min + view.size() / 4)) < 0.1F);
  const Ticks held_at = bench.world().tick();
  Rig::tap(SDL_SCANCODE_F1);
  bench.frames(3);
  CHECK(bench.world().tick() > held_at);
  CHECK(bench.replay().last().hash == bench.world().hash());
}

TEST_CASE("with the workbench open, a click does one thing: it resumes, or it moves the player") {
  Bench bench(Sketch::floor(99, 40).spawn({50, 39}));
  rebind(bench.app.settings().bindings, Action::jump, Button::mouse(SDL_BUTTON_LEFT));
  Rig::tap(SDL_SCANCODE_ESCAPE);
  bench.frames(4, 0.05);
  const Page page = bench.app.page();
  const Vec2 resume = bench.app.screens().layout(page, {}).rows.at(0).box.center() *
                      page.readable().points_per_dot();
  const Vec2 feet = bench.player().feet;
  for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {  // both within one frame
    SDL_Event event{};
    event.button = {.type = type,
                    .button = SDL_BUTTON_LEFT,
                    .x = static_cast<int>(resume.x),
                    .y = static_cast<int>(resume.y)};
    Rig::send(event);
  }
  bench.frames(3);
  CHECK_FALSE(bench.app.paused());
  CHECK(length(bench.player().feet - feet) < 0.1F);
  bench.mouse({224, 138}, true);
  CHECK_FALSE(bench.app.devices().is_down(Button::mouse(SDL_BUTTON_LEFT)));
}

TEST_CASE("a click selects each page, which draws its own content at any size of window") {
  // For each page from left to right, some text that only that page shows.
  const std::vector<std::vector<std::string>> tabs{
      {"Near misses"},
      {"The top, and the fall", "Air braking", "Dash directions", "Show the arcs"},
      {"Camera rails"},
      {"Flash colour", "Freezing on impact"},
      {"Every level"},
      {"Export", "A name for this tuning", "They are the same"},
      {"Contact events", "Saved values"}};
  Bench bench(
      high_ledge().box("seesaw", {{6, 4}, {11, 5}}).shape("rail", {{{1, 1}, {9, 2}}, false}));
  Rig::tap(SDL_SCANCODE_P);
  REQUIRE(ImGui::GetCurrentContext()->TabBars.GetByIndex(0)->Tabs.Size == std::ssize(tabs));
  std::string before = "no page has this";
  for (int tab = 0; tab < std::ssize(tabs); ++tab) {
    for (int page = 0; page < std::ssize(tabs[tab]); ++page) {
      bench.turn_to(tab, page);
      for (const SDL_Point size : {SDL_Point{320, 180}, SDL_Point{1280, 720}}) {
        SDL_SetWindowSize(&bench.app.window().sdl(), size.x, size.y);
        bench.frames(2);
        CHECK(ImGui::GetDrawData()->TotalVtxCount > 100);
      }
      const std::string shown = bench.panel_text();
      CHECK(shown == Mentions{tabs[tab][page]});
      CHECK_FALSE(shown == Mentions{before});
      before = tabs[tab][page];
    }
  }
}

TEST_CASE(
    "a typed value is one step to undo, a quick Enter closes the field, and a bad one is refused") {
  Bench bench(high_ledge());
  const SDL_Point slider = bench.find("##jump.coyote_time");
  bench.type_into(slider, "120");
  CHECK(bench.world().tuning().jump_coyote_time == 0.12F);
  CHECK_FALSE(ImGui::GetIO().WantTextInput);
  bench.type_into(slider, "300", SDL_SCANCODE_ESCAPE);
  CHECK_FALSE(bench.app.paused());
  bench.type_into(slider, "900");
  CHECK(bench.panel_text() == Mentions{"cannot be '900'"});
  CHECK(bench.world().tuning().jump_coyote_time == 0.12F);
  bench.press_with_ctrl(SDL_SCANCODE_Z);
  CHECK(bench.world().tuning().jump_coyote_time == 0.1F);
  Rig::tap(SDL_SCANCODE_SPACE);
  bench.frames(1);
  CHECK(last_jump(bench.session).has_value());
}

TEST_CASE("rows stay where they are as notes come and go, and the help has a place of its own") {
  Bench bench(high_ledge());
  const SDL_Point lowest = bench.find("##jump.air_jumps");
  bench.drag(bench.find("##jump.time_to_apex"), 1279);
  CHECK(bench.panel_text() == Mentions{"1 unsaved change"});
  const SDL_Point noted = bench.find("##jump.time_to_apex");
  bench.mouse(noted, false);
  CHECK(bench.panel_text() == Mentions{"cut short by jump.rise_limit"});
  CHECK(bench.find("##jump.air_jumps").y == lowest.y);
}

TEST_CASE("Escape closes a list or the question about saving, and only then pauses") {
  Bench bench(high_ledge().map_properties("jump.height=2"));
  bench.drag(bench.find("##jump.height"), 1279);
  bench.press_with_ctrl(SDL_SCANCODE_S);
  CHECK(bench.panel_text() == Mentions{"This level only", "The whole game"});
  Rig::tap(SDL_SCANCODE_ESCAPE);
  bench.frames(2);
  CHECK(bench.panel_text() == Mentions{"Near misses"});
  bench.turn_to(3);
  bench.click(bench.find("##event", {1000, 62}));
  REQUIRE(ImGui::GetCurrentContext()->OpenPopupStack.Size == 1);
  Rig::tap(SDL_SCANCODE_ESCAPE);
  bench.frames(2);
  CHECK(ImGui::GetCurrentContext()->OpenPopupStack.empty());
  CHECK_FALSE(bench.app.paused());
  Rig::tap(SDL_SCANCODE_ESCAPE);
  bench.frames(1);
  CHECK(bench.app.paused());
}

TEST_CASE("pause, go to Tiled, move the ledge and save: the same inputs land on it") {
  const auto gap_to = [](Tiles ledge) {
    return Sketch::empty(40, 12)
        .box("solid", {{0, 6}, {5, 12}})
        .box("solid", {{ledge, 6}, {40, 12}})
        .spawn({2, 6});
  };
  Bench bench(high_ledge());
  const Path map = bench.scratch.write("gap.tmx", gap_to(15).tmx());
  bench.app.open_level(map);
  Rig::key(SDL_SCANCODE_RIGHT, true);
  bench.ticks(20);
  Rig::key(SDL_SCANCODE_SPACE, true);
  bench.ticks(52);
  Rig::tap(SDL_SCANCODE_P);
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  bench.frames(2);
  REQUIRE(bench.player().feet.y > 7);
  CHECK(bench.app.screens().empty());
  const Ticks paused_at = bench.world().tick();
  bench.scratch.write("gap.tmx", gap_to(10.5F).tmx());
  bench.frames(4, 0.06);
  CHECK(bench.world().tick() == paused_at);
  CHECK(bench.player().ground.has_value());

  const Vec2 feet = bench.player().feet;
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
  bench.mouse({300, 100}, true);  // the click that brings the window back
  bench.mouse({300, 100}, false);
  CHECK(bench.player().feet == feet);
}

TEST_CASE("rewinding shows what the player saw, and the camera's path follows a slider") {
  Rig rig(Sketch::floor(200, 40).spawn({50, 39}));
  Rewinder rewinder(rig.session);
  Workbench workbench(rig.app, rewinder);
  rig.session.play(script_of("50 right; 20 right jump; 60 left"));
  std::vector<std::pair<Vec2, Vec2>> seen(1);
  while (rig.session.advance_script()) {
    rig.app.tick();
    rewinder.record_tick(true);
    rewinder.record_camera(rig.app.scene().camera());
    seen.emplace_back(rig.app.scene().camera().center(), rig.app.scene().hero().stretch());
  }
  for (const Ticks tick : {100, 52, 20}) {
    workbench.seek(tick);
    CHECK(rig.app.scene().camera().center() == seen[tick].first);
    CHECK(rig.app.scene().hero().stretch().x == About{seen[tick].second.x, 0.01});
  }
  workbench.update(Replay::exact, 0);
  CHECK(rewinder.trail()->at(70)->camera.center() == seen[70].first);
  workbench.edits.set(tunable("camera.look_ahead"), 0);
  workbench.update(Replay::quick, 0);
  CHECK(rewinder.trail()->at(70)->camera.center().x < seen[70].first.x - 1);
}

TEST_CASE(
    "while paused, the view zooms out to the whole level and pans, and a drag only measures") {
  Bench bench(Sketch::floor(250, 40).spawn({50, 39}));
  Rig::tap(SDL_SCANCODE_P);
  bench.frames(2);
  const Box usual = bench.app.scene().view();
  const Vec2 feet = bench.player().feet;
  bench.mouse({200, 200}, false);
  bench.drag({200, 200}, 400);
  CHECK(bench.player().feet == feet);

  SDL_Event press{};
  press.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 400, .y = 200};
  Rig::send(press);
  bench.frames(2);
  bench.mouse({300, 200}, false);
  bench.frames(1);
  CHECK(bench.app.scene().view().min.x ==
        About{usual.min.x + 100 * usual.size().x / bench.app.game_area().x, 0.05});
  SDL_Event release{};
  release.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT, .x = 300, .y = 200};
  Rig::send(release);

  bench.click(bench.find("Whole level", {40, 500}));
  bench.frames(1);
  const Box whole = bench.app.scene().view();
  CHECK(whole.joined(cell_box(0, 0, 250, 40)).size() == whole.size());
  CHECK(whole.size().x < 320);
  Rig::tap(SDL_SCANCODE_P);
  bench.frames(2);
  CHECK(bench.app.scene().view().size() == usual.size());
}

TEST_CASE("Fire plays the effect that is being edited, even while paused") {
  Bench bench(Sketch::floor(20, 10).spawn({9, 9}));
  bench.app.scene().effects = parse_effects(
      "[on.jump]\nparticles = 'red'\n[particles.red]\ncolors = '#fe0102'\nsize = 8\nlife = 0.2\n"
      "offset = [0, -2]\n",
      "effects.toml");
  Rig::tap(SDL_SCANCODE_P);
  bench.turn_to(3);
  const auto is_red = [&] {
    bench.app.frame(1.0 / 60);
    const auto picture = bench.app.window().capture();
    const SDL_Point at = bench.on_screen({9, 7});
    return pixels_of(*picture)[at.y * picture->w + at.x].g < 60;
  };
  CHECK_FALSE(is_red());
  bench.click(bench.find("Fire", {1230, 62}));
  CHECK(is_red());
}

TEST_CASE("a drag that is cut short by closing the workbench does not go on when it opens again") {
  Bench bench(high_ledge());
  const SDL_Point slider = bench.find("##jump.coyote_time");
  bench.mouse(slider, true);
  const Seconds dragged = bench.world().tuning().jump_coyote_time;
  for (int toggle = 0; toggle < 2; ++toggle) {
    Rig::tap(SDL_SCANCODE_F1);
    bench.frames(1);
    bench.mouse({slider.x + 50, slider.y}, false);
  }
  CHECK(bench.world().tuning().jump_coyote_time == dragged);
}

TEST_CASE("closing the workbench while typing gives the letter keys back") {
  Bench bench(high_ledge());
  SDL_StartTextInput();
  Rig::tap(SDL_SCANCODE_F1);
  bench.frames(1);
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("after a route has been watched, Revert and the tuning file still work") {
  Rig rig(high_ledge());
  Rewinder rewinder(rig.session);
  Workbench workbench(rig.app, rewinder);
  workbench.edits.set(tunable("run.speed"), 12);
  const Path level = rig.scratch.write("short.tmx", Sketch{"P  G", "####"}.tmx());
  Search search(load_stage(level), rig.world().tuning());
  REQUIRE(search.advance(10'000) == Search::Status::solved);
  workbench.watch_route({.file = level, .route = std::make_shared<Script>(search.route())});
  rig.frames(30);
  CHECK(rig.world().finished());
  workbench.edits.revert();
  CHECK(rig.world().tuning().run_speed == test_tuning().in_force().run_speed);
}

TEST_CASE("the Ground tab draws more vertices than a 16-bit index can count") {
  Shape zigzag{{}, false};
  for (int i = 0; i < 1000; ++i) {
    zigzag.points.push_back({2 + static_cast<float>(i) / 100, i % 2 == 0 ? 9.0F : 10.0F});
  }
  // This short rail is drawn after the long one, so its vertices are past the limit.
  const Shape last{{{4, 6}, {10, 6}}, false};
  Bench bench(Sketch::floor(14, 12).spawn({1, 11}).shape("rail", zigzag).shape("rail", last));
  bench.turn_to(6);
  REQUIRE(bench.app.frame(1.0 / 60));
  CHECK(ImGui::GetDrawData()->CmdLists[0]->VtxBuffer.Size > 1 << 16);

  const Box view = bench.app.scene().view();
  const Vec2 at = (last.points[1] - view.min) / view.size() * bench.app.game_area();
  const auto picture = bench.app.window().capture();
  const int index = static_cast<int>(at.y) * picture->w + static_cast<int>(at.x);
  CHECK(pixels_of(*picture)[index] == colors::leaf);
}

TEST_CASE("a preset is saved for the user if the shipped one is read-only, and then wins") {
  const Scratch folder;
  const Path shipped = folder.write("assets/presets/soft.toml", "jump.height = 2\n");
  permissions(shipped, std::filesystem::perms::owner_read);
  App app({high_ledge().stage(), test_tuning()}, {.display = Window::Display::none,
                                                  .assets = folder / "assets",
                                                  .user_folder = folder / "user"});
  Rewinder rewinder(app.session());
  Workbench workbench(app, rewinder);
  for (const float height : {5.0F, 6.0F}) {
    workbench.edits.set(tunable("jump.height"), height);
    workbench.save_preset("soft");
    workbench.edits.revert();
    workbench.try_preset(workbench.presets.at("soft"));
    CHECK(app.session().world().tuning().jump_height == height);
    CHECK(read_file(shipped) == "jump.height = 2\n");
    permissions(shipped, std::filesystem::perms::owner_all);
  }
}

TEST_CASE("a dropped tuning opens the workbench, and is tried as unsaved changes") {
  Rig rig(high_ledge(), "", make_workbench);
  const float whole_width = rig.app.game_area().x;
  const float height = rig.world().tuning().jump_height;
  rig.app.open_file(rig.scratch.write("moon.toml", "jump.height = 7\n"));
  rig.frames(1);
  CHECK(rig.app.game_area().x < whole_width);
  CHECK(rig.world().tuning().jump_height == 7);
  CHECK(rig.app.editor().is_unsaved(tunable("jump.height")));

  SDL_SetModState(KMOD_LCTRL);
  Rig::tap(SDL_SCANCODE_Z);
  SDL_SetModState(KMOD_NONE);
  rig.frames(1);
  CHECK(rig.world().tuning().jump_height == height);
}

TEST_CASE("a dropped recording plays even if the workbench was paused") {
  Bench bench(high_ledge());
  bench.app.open_level(bench.scratch.write("ledge.tmx", high_ledge().tmx()));
  bench.frames(2);
  Rig::tap(SDL_SCANCODE_P);
  bench.frames(1);
  REQUIRE(bench.app.time_scale == 0);
  bench.app.open_file(bench.scratch.write("walk.txt", "30 left\n"));
  bench.frames(4);
  CHECK(bench.player().feet.x < 4.5F);
}

TEST_CASE("on the Entities tab, a click in the level shows an entity's fields") {
  Bench bench(Sketch::floor(20, 10)
                  .spawn({4.5F, 9})
                  .box("water", cell_box(7, 2, 6, 7))
                  .box("lever", cell_box(4, 8))
                  .box("gate", cell_box(9, 5), "switch=3"));
  Bench::tap(SDL_SCANCODE_UP);
  bench.turn_to(6, 1);
  const Vec2 feet = bench.player().feet;
  const Box view = bench.app.scene().view();
  const Vec2 gate = (Vec2{9.5F, 5.5F} - view.min) / view.size() * bench.app.game_area();
  bench.click({static_cast<int>(gate.x), static_cast<int>(gate.y)});
  CHECK(bench.panel_text() ==
        Mentions{"gate, object 4", "open", "true", "_3@sketch.tmx", "Saved values"});
  CHECK(bench.player().feet == feet);
}

namespace {

// A workbench on a ledge above spikes, on which a folder of two late jumps has been dropped.
struct PlaytestBench : Bench {
  PlaytestBench() : Bench(high_ledge()) {
    app.open_level(scratch.write("pit.tmx", high_ledge().box("hazard", {{6, 11}, {40, 12}}).tmx()));
    stage = session.stage();
    late_press = play(stage, "60 right").first_airborne() + 9;
    make_folder(scratch / "runs");
    for (const char* name : {"runs/ann.txt", "runs/bo ##.txt"}) {
      const auto script = fmt::format("{} right; 5 right jump; 60 right", late_press - 1);
      Session player(stage, test_tuning("jump.air_jumps=0"), script_of(script));
      while (player.advance_script()) player.step();
      scratch.write(name, player.recording().text());
    }
    app.open_file(scratch / "runs");
    frames(6);
  }

  Ticks late_press = 0;
};

}  // namespace

TEST_CASE("dropped recordings fill Near misses, once each, until their level changes") {
  PlaytestBench bench;
  bench.app.open_file(bench.scratch / "runs");
  bench.frames(3);
  CHECK(bench.panel_text() == Mentions{"2 runs, 0 finished; 2 deaths, 2 lost presses",
                                       "would have caught 2 of the 2", "2 deaths at", "hazard"});

  // Files that arrive on one frame are reviewed together.
  for (const char* name : {"a.txt", "b.txt"})
    bench.app.handle_page_event({PageEvent::Kind::file, to_text(bench.scratch.write(name, "9"))});
  bench.frames(4);
  CHECK(bench.panel_text() == Mentions{"4 runs"});

  replace_file(bench.stage->level.file, high_ledge().tmx());
  bench.frames(9, 0.1);
  CHECK(bench.panel_text() ==
        Mentions{"2 runs", "Counted apart: 2 from another version", "No lost press"});
}

TEST_CASE("a click on a lost press or a death goes to that moment, whatever the sliders say") {
  PlaytestBench bench;
  const Run run = play(bench.stage, read_file(bench.scratch / "runs/ann.txt"));
  bench.app.editor().set(tunable("run.speed"), 3);
  const auto click_mark = [&](Vec2 feet) {
    const Box view = bench.app.scene().view();
    const Vec2 at = (feet - Vec2{0, 0.5F} - view.min) / view.size() * bench.app.game_area();
    REQUIRE(view.overlaps({feet, feet}));
    bench.click({static_cast<int>(at.x), static_cast<int>(at.y)});
    bench.frames(3);
  };
  for (const char* name : {"ann.txt", "bo ##.txt"}) {
    click_mark(run[bench.late_press].feet);
    CHECK(bench.world().tick() == bench.late_press - 1);
    CHECK(bench.world().hash() == run[bench.late_press - 1].hash);
    CHECK(bench.world().tuning().run_speed == 3);
    CHECK(bench.panel_text() == Mentions{name, "2 of the 2"});
  }
  click_mark(run[run.first("death")].feet);
  CHECK(bench.world().hash() == run[run.first("death") - 1].hash);
  Rig::tap(SDL_SCANCODE_COMMA);
  bench.frames(2);
  CHECK(bench.world().hash() == run[run.first("death") - 2].hash);
}
