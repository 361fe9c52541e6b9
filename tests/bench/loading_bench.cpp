// What loading costs as maps grow, and what it costs to refuse a file.
#include <ctime>
#include <fstream>

#include "support/oversized.hpp"
#include "support/sketch.hpp"

namespace {

double milliseconds_for(const std::function<void()>& work) {
  const std::clock_t start = std::clock();  // processor time, which a busy machine disturbs less
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// The process's peak since the last call, or 0 where there is no /proc.
int peak_megabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  int kilobytes = 0;
  status >> kilobytes;
  std::ofstream("/proc/self/clear_refs") << 5;
  return kilobytes / 1000;
}

// Storeys of 30 tiles, with hills, ledges, ice, spikes, coins and lifts at a steady density.
std::string hilly_map(int width, int height) {
  Dice dice(1);
  std::vector rows(height, std::string(width, ' '));
  for (int storey = 0; storey < height; storey += 30) {
    for (int x = 0, top = 24; x < width; ++x) {
      const int step = dice.one_in(3) ? std::clamp(top + dice.whole(-1, 1), 18, 28) - top : 0;
      for (int y = top + std::max(step, 0); y < 30; ++y) rows[storey + y][x] = '#';
      char& above = rows[storey + top - (step > 0 ? 0 : 1)][x];
      above = step < 0 ? '/' : step > 0 ? '\\' : dice.one_in(12) ? '^' : ' ';
      if (step == 0 && dice.one_in(10)) rows[storey + top][x] = 'I';
      if (x % 12 < 3) rows[storey + 4 + x / 12 % 3 * 4][x] = x % 24 < 3 ? '#' : '=';
      top += step;
    }
  }
  Sketch sketch(rows);
  int id = 0;
  for (int y = 2; y < height; y += 30) {
    for (int x = 5; x < width; x += 20, id += 3) {
      sketch.shape("path", {{cell_box(x, y).min, cell_box(x, y + 9).min}, false});
      sketch.box("platform", cell_box(x, y, 3), fmt::format("path={}", id + 1));
      sketch.box("coin", cell_box(x, y + 12));
    }
  }
  return sketch.spawn({1, 2}).tmx();
}

}  // namespace

TEST_CASE("loading, by the size of the map" * doctest::skip()) {
  for (const auto& [width, height] :
       {std::pair{200, 30}, {2000, 30}, {20'000, 30}, {2000, 300}, {200, 3000}}) {
    const Scratch scratch;
    const Path file = scratch.write("hills.tmx", hilly_map(width, height));
    double best = 1e9;
    std::size_t edges = 0;
    for (int trial = 0; trial < 3; ++trial) {
      best =
          std::min(best, milliseconds_for([&] { edges = load_stage(file)->terrain.edges.size(); }));
    }
    fmt::print("load {:5} x {:4} tiles, {:5} edges: {:7.1f} ms\n", width, height, edges, best);
    CHECK(edges > 100);
  }
}

TEST_CASE("refusing a file that is past a limit" * doctest::skip()) {
  for (const auto& [name, limit, content] : oversized_files()) {
    const Scratch scratch;
    const Path file = scratch.write(name, content());
    std::string error;
    peak_megabytes();
    const double time = milliseconds_for([&] { error = error_of([&] { read_any(file); }); });
    fmt::print("refuse {:13} {:6.1f} ms, peak {:3} MB\n", name, time, peak_megabytes());
    CHECK(error == Mentions{name, limit});
  }
}
