// The game's own story: what it keeps of older saves, and what its levels hold.
#include "app/saves/save_format.hpp"
#include "engine/platform/folders.hpp"
#include "support/play.hpp"

TEST_CASE("a save from version 0.1.0 keeps its records, and every level that it had open") {
  const Campaign now = read_campaign(assets_folder() / "levels.toml");
  const Scratch scratch;
  std::filesystem::copy(assets_folder() / "levels", scratch / "levels");
  const Campaign then = read_campaign(
      scratch.write("levels.toml", read_file(test_data("../released/formats/levels.toml"))));

  // The released sample, with one more level of the story finished each time round.
  std::string text = read_file(test_data("progress_format_1.json"));
  for (const Path& finished : then.story()) {
    const std::string_view list = R"("levels": {)";
    text.insert(text.find(list) + list.size(),
                fmt::format(R"("levels/{}": {{"assisted": false, "coins": 4, "deaths": 1, )"
                            R"("ticks": 99, "tuned": false}},)",
                            to_text(finished.filename())));
    const Records records = parse_records(text);
    CAPTURE(to_text(finished.stem()));
    for (const Path& level : then.levels()) {
      const Path same = now.find(assets_folder() / then.key_of(level)).value();
      CAPTURE(to_text(level.stem()));
      CHECK(records.is_open(now, same) == records.is_open(then, level));
      CHECK(records.find(now, same) == records.find(then, level));
    }
    CHECK(records.is_open(now, records.first_unfinished(now).value()));
  }
}

TEST_CASE("the story has a clam for each pearl that the moon pool asks for") {
  int clams = 0;
  std::shared_ptr<const Stage> last;
  for (const Path& level : read_campaign(assets_folder() / "levels.toml").story()) {
    last = load_stage(level);
    clams += last->count_in_all_rooms("pearl_clam");
  }
  const auto depth_with = [&](int pearls) {
    const std::string start = "room levels/night_watch_garden.tmx; give pearls=";
    return play(last, fmt::format("{}{}; place 18.5 18; 90", start, pearls)).last().feet.y;
  };
  CHECK(depth_with(clams - 1) == About{18, 0.1});
  CHECK(depth_with(clams) == About{29, 0.1});
}
