#include "support/arcade.hpp"

namespace {

void drop_on(Arcade& arcade, const Path& file) {
  if (is_sdl2_compat()) {
    arcade.frames(1);
    arcade.app->open_file(file);
    return arcade.frames(1);
  }
  SDL_Event event{};
  event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_text(file).c_str())};
  Rig::send(event);
  arcade.frames(1);
}

}  // namespace

TEST_CASE_FIXTURE(Arcade, "a dropped recording plays in its own level, and sets no record") {
  // Levels that play alike have one fingerprint, so this one is made longer than the others.
  replace_file(level_file("Three"),
               Sketch{"     ", "P   G", "#####"}.map_properties("title=Three").tmx());
  start("Three");
  win();
  const Ticks time = *world().state().finished_at;
  const Path recording = write("my {run}.rec", app->session().recording().text());
  std::filesystem::remove(*this / "user/progress.json");
  replace_file(level_file("Two"), "a broken level on the way");

  start();
  Rig::window_event(SDL_WINDOWEVENT_FOCUS_LOST);  // to the file manager
  drop_on(*this, recording);
  CHECK(playing() == "Three");
  CHECK(app->notice() == "Playing my {run}.rec.");
  frames(time);
  CHECK(world().state().finished_at == time);
  CHECK(app->records().best.empty());
}

TEST_CASE_FIXTURE(Arcade, "a dropped recording opens the level that it names") {
  start("Two");  // It has the same fingerprint as One, which comes before it.
  win();
  const Path recording = write("run.txt", app->session().recording().text());
  start("One");
  drop_on(*this, recording);
  CHECK(playing() == "Two");
  CHECK(app->notice() == "Playing run.txt.");

  replace_file(level_file("Two"), Sketch{"P    G", "######"}.map_properties("title=Two").tmx());
  start("One");
  drop_on(*this, recording);
  CHECK(playing() == "Two");
  CHECK(app->notice() == Mentions{"run.txt", "level has changed"});

  write("outside.tmx", Sketch{"P G", "###"}.tmx());
  start("One");
  drop_on(*this, write("far.txt", "# level file: ../outside.tmx\n# level fingerprint: 1\n9\n"));
  CHECK(playing() == "One");
}

TEST_CASE_FIXTURE(Arcade, "a dropped recording with no name finds its level by fingerprint") {
  replace_file(level_file("Three"), Sketch{"P    G", "######"}.map_properties("title=Three").tmx());
  const std::string fingerprint = load_stage(level_file("Three"))->fingerprint;
  start("One");
  drop_on(*this, write("old.txt", "# level fingerprint: " + fingerprint + "\n9 right\n"));
  CHECK(playing() == "Three");
  CHECK(app->notice() == "Playing old.txt.");
}

TEST_CASE_FIXTURE(Arcade, "a dropped script of no known level plays in the open one") {
  start("Two");
  drop_on(*this, write("by hand.txt", "20 right\n"));
  CHECK(app->notice() == "Playing by hand.txt.");
  drop_on(*this, write("old.txt", "# level fingerprint: 0123\n20 right\n"));
  CHECK(app->notice() == Mentions{"old.txt", "has changed or is missing"});
  CHECK(playing() == "Two");
  CHECK(app->session().scripted());
}

TEST_CASE_FIXTURE(Arcade, "a dropped file that cannot be used is named, and changes nothing") {
  start();
  for (const auto& [name, text, cause] : {
           std::array<std::string, 3>{"cat.png", "\x89PNG\r\n", "cat.png cannot be opened"},
           {"notes.TXT", "10 right\nbuy milk\n", "notes.TXT:2: expected a count"},
           {"empty.txt", "", "empty.txt has no ticks"},
           {"typo.toml", "\njump.hieght = 3\n", "typo.toml:2:"},
           {"blank.toml", "", "blank.toml sets no tuning values"},
           {"high.TOML", "jump.height = 6\n", "high.TOML is a tuning, but this game has no work"},
       }) {
    drop_on(*this, write(name, text));
    CHECK(app->notice() == Mentions{cause});
  }
  drop_on(*this, *this / "assets");
  CHECK(app->notice() == Mentions{"assets: it holds no recordings"});
  drop_on(*this, *this / "gone.txt");
  CHECK(app->notice() == Mentions{"gone.txt is not a file"});
  drop_on(*this, write("two.txt", "5 right\nnext recording\n5 left\n"));
  CHECK(app->notice() == Mentions{"no workbench to review"});
  CHECK(menu().picture == "title");
  CHECK(app->editor().unsaved().empty());
}

TEST_CASE_FIXTURE(Arcade, "the game pauses when its page is hidden, or leaves full screen") {
  start("One");
  app->handle_page_event({PageEvent::Kind::windowed});  // after the player switched it off
  CHECK_FALSE(app->paused());
  app->settings().full_screen = true;
  app->handle_page_event({PageEvent::Kind::windowed});
  CHECK(app->paused());
  CHECK_FALSE(app->settings().full_screen);

  choose("Resume");
  app->handle_page_event({PageEvent::Kind::hidden});
  CHECK(app->paused());
}
