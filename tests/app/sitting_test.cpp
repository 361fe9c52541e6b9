// Recording a whole sitting: to a folder, and as one file to download.
#include "support/arcade.hpp"

namespace {

struct RecordedArcade : Arcade {
  RecordedArcade() {
    adjust_setup = [this](AppSetup& setup) {
      setup.record_folder = *this / "tapes";
      setup.offers_download = true;
    };
  }

  std::vector<Recording> tapes() const { return gather_recordings({*this / "tapes"}).recordings; }

  void quit() {
    Rig::send({.type = SDL_QUIT});
    REQUIRE_FALSE(app->frame(0));
  }

  // Returns each run's level and whether it is won when played again, as in "one.tmx won, ".
  std::string replayed(const std::vector<Recording>& recordings) const {
    std::string text;
    for (const auto& [name, script] : recordings) {
      const Run run = play(load_stage(*this / ("assets/" + script.level)), script.text());
      text += to_text(to_path(script.level).filename()) + (run.count("goal") ? " won, " : ", ");
    }
    return text;
  }
};

}  // namespace

TEST_CASE_FIXTURE(RecordedArcade, "a sitting has each run, and none for the title or a preview") {
  start();
  frames(5);
  choose("Levels");
  tap(SDL_SCANCODE_DOWN);
  tap(SDL_SCANCODE_UP);
  CHECK_FALSE(app->sitting().has_download());
  choose("One");
  frames(5);
  tap(SDL_SCANCODE_ESCAPE);
  choose("Restart level");
  win();
  choose("Next level");
  win();
  choose("Levels");
  choose("One");
  frames(5);
  const Path download = write("download.txt", app->sitting().download());
  quit();

  const std::vector<Recording> written = tapes();
  CHECK(replayed(written) == "one.tmx, one.tmx won, two.tmx won, one.tmx, ");
  const std::vector<Recording> downloaded = read_recordings(download, "download.txt");
  REQUIRE(downloaded.size() == written.size());
  for (std::size_t i = 0; i < written.size(); ++i)
    CHECK(downloaded[i].script.text() == written[i].script.text());
}

TEST_CASE_FIXTURE(RecordedArcade,
                  "sittings share a folder, and a crash loses two seconds at most") {
  Session other(load_stage(level_file("One")), {});
  Sitting other_copy(other, *this / "tapes", false);
  other.step();
  start("One");
  win();
  other_copy.end_run();
  quit();

  start("One");
  for (int frame = 0; frame < 70; ++frame) REQUIRE(app->frame(0.05));
  const Ticks played = world().tick();
  app.reset();
  std::vector<Recording> all = tapes();
  std::ranges::sort(all, {}, [](const Recording& one) { return one.script.length(); });
  CHECK(replayed(all) == "one.tmx, one.tmx won, one.tmx, ");
  CHECK(all.back().script.length() >= played - 2 * ticks_per_second);
  CHECK(played > 3 * ticks_per_second);
}

TEST_CASE_FIXTURE(RecordedArcade, "saving the level ends a run, and a script is not a run") {
  start("One");
  frames(5);
  const std::string before = app->session().stage()->fingerprint;
  replace_file(level_file("One"), Sketch{"P        G", "##########"}.tmx());
  for (int frame = 0; frame < 20; ++frame) REQUIRE(app->frame(0.05));
  app->open_file(write("script.txt", "5 right\n"));
  frames(9);
  quit();
  const std::vector<Recording> written = tapes();
  REQUIRE(written.size() == 2);
  CHECK(written[0].script.fingerprint == before);
  CHECK(written[1].script.fingerprint == load_stage(level_file("One"))->fingerprint);
}

TEST_CASE_FIXTURE(RecordedArcade, "a run that cannot be written is shown, and written later") {
  write("tapes", "a file is in the folder's place");
  start("One");
  win();
  choose("Next level");
  CHECK(app->problem() == Mentions{"not saved", "one.txt"});
  std::filesystem::remove(*this / "tapes");
  frames(2);
  quit();
  CHECK(replayed(tapes()) == "one.tmx won, two.tmx, ");

  std::filesystem::remove_all(*this / "tapes");
  write("tapes", "");
  start("One");
  CHECK(error_of([&] { quit(); }) == Mentions{"not saved"});
}

TEST_CASE_FIXTURE(RecordedArcade, "the options offer the download once there is play to download") {
  start();
  choose("Options");
  CHECK(menu().rows.back().label == "Assists");  // The web checks know where these rows are.
  tap(SDL_SCANCODE_ESCAPE);
  choose("Start");
  frames(3);
  tap(SDL_SCANCODE_ESCAPE);
  choose("Options");
  choose("Download recordings");
  CHECK(app->notice() == Mentions{"Downloading", "-recordings.txt"});

  adjust_setup = [](AppSetup& /*on a desktop*/) {};
  start("One");
  tap(SDL_SCANCODE_ESCAPE);
  choose("Options");
  CHECK(menu().rows.back().label == "Assists");
}

TEST_CASE("a download stops at its limit, and can still be read") {
  // A long name makes a long line, so that few runs are needed.
  Session session(Sketch{"P", "#"}.stage(), {});
  RunStart start;
  for (int i = 0; i < 1000; ++i) start.saved[std::string(900, 'x') + std::to_string(i)] = 1;
  Sitting sitting(session, std::nullopt, true);
  for (int run = 0; run < 6; ++run) {
    CHECK(is_full_download(sitting.download()) == (run == 5));
    session.restart(start);
    session.step();
    sitting.end_run();
    session.restart({});
  }
  CHECK(sitting.download().size() <= Sitting::largest_download);
  const std::vector<Script> scripts = parse_scripts(sitting.download(), "download");
  CHECK(std::ranges::count(scripts, 1, &Script::length) == 4);
}
