#include "bench/subjects.hpp"

#include "engine/platform/folders.hpp"
#include "tools/tools.hpp"
#include "tuning/tuning_file.hpp"

Sketch ferry_country(int stretches, Gaps gaps, int seed) {
  constexpr int pitch = 19;  // a bank of 7 tiles, and a gap of 12
  const int width = 200 * stretches;
  const int last = 10 * stretches;
  Dice dice(seed);
  std::vector<int> tops(last + 1);
  std::vector<float> speeds(last + 1);
  for (int bank = 0; bank <= last; ++bank) {
    tops[bank] = dice.whole(20, 23);
    speeds[bank] = dice.between(2, 4);
  }
  std::vector rows(30, std::string(width, ' '));
  for (int x = 0; x < width; ++x) {
    const int bank = std::min(x / pitch, last);
    const int floor = gaps == Gaps::floored ? 25 : 30;
    for (int y = x % pitch < 7 || bank == last ? tops[bank] : floor; y < 30; ++y) rows[y][x] = '#';
    if (x % pitch == 12 && floor < 30) rows[floor - 1][x] = '^';
  }

  Sketch sketch(rows);
  int objects = 0;
  for (int bank = 0; bank <= last; ++bank) {
    const auto add = [&](const char* kind, Box box, const std::string& properties = "") {
      sketch.box(kind, box.moved(cell_box(bank * pitch, tops[bank]).min), properties);
      ++objects;
    };
    if (bank == 0) add("spawn", cell_box(1, -1));
    if (bank == last) add("goal", cell_box(8, -1));
    if (bank == last) break;
    if (bank % 10 >= 1 && bank % 10 <= 8) add("walker", cell_box(3, -1));
    if (bank % 10 % 3 == 2) add("crate", cell_box(5, -1));
    for (int x = 1; x < pitch; x += 3) add("coin", cell_box(x, -4));
    sketch.shape("path", {{{0, 0}, {6, 0}}, false});
    add("platform", {{9, 0}, {11, 0.5F}}, fmt::format("path={} speed={}", ++objects, speeds[bank]));
  }
  return sketch;
}

Script wander() {
  std::string text = "set assist.invincible=true; set dash.double_tap=false;";
  for (int second = 0; second < 60; ++second) {
    text += fmt::format("22 {0} jump; 1 {0}; 17 {0} jump; 20 {0};",
                        second / 15 % 2 == 0 ? "right" : "left");
  }
  return script_of(text);
}

std::unique_ptr<App> shipped_app(std::shared_ptr<const Stage> stage, Script script) {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  AppSetup setup{.display = Window::Display::none,
                 .assets = assets_folder(),
                 .campaign = read_campaign(assets_folder() / "levels.toml"),
                 .tuning_files = {assets_folder() / "tuning.toml"},
                 .make_overlay = make_workbench,
                 .open_title = !stage,
                 .sound = true};
  if (!stage) stage = load_stage(setup.campaign.story()[0]);
  Session session(std::move(stage), setup.tuning_files.read(), std::move(script));
  return std::make_unique<App>(std::move(session), std::move(setup));
}

std::vector<Path> shipped_levels() {
  return read_campaign(assets_folder() / "levels.toml").levels();
}

bool is_in_first_release(const Path& level) {
  constexpr std::string_view names =
      "first_steps second_wind spring_fever chimney_rock cave_in dead_weight going_up short_fuse "
      "midnight_express cold_feet dewdrops home playground";
  return std::ranges::count(split_words(names), to_text(level.stem())) > 0;
}

Tuning shipped_tuning(const Stage& stage) {
  return TuningSources{.file = read_tuning(assets_folder() / "tuning.toml"),
                       .level = stage.overrides}
      .in_force();
}
