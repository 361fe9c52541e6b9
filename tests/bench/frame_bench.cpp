// Frames of 1280 x 720 on the software renderer, with the mixing of their sound.
#include <chrono>
#include <thread>

#include "bench/measure.hpp"
#include "bench/subjects.hpp"
#include "tools/solver/search_result.hpp"

namespace {

using Clock = std::chrono::steady_clock;

// In real time, so that the caches cool and the audio thread works as they do in play.
std::vector<double> frame_milliseconds(App& app, int frames) {
  std::vector<double> times(frames);
  auto next = Clock::now();
  for (double& time : times) {
    time = milliseconds_for([&] {
      std::this_thread::sleep_until(next += std::chrono::microseconds(16'667));
      REQUIRE(app.frame(tick_time));
      SDL_RenderPresent(&app.window().renderer());
    });
  }
  return times;
}

Script route_through(const std::shared_ptr<const Stage>& stage) {
  const SearchResult result = search_within(30, stage, shipped_tuning(*stage));
  REQUIRE(result.solved());
  return result.route;
}

// The median cost of drawing, twice a second along the route.
double busyness(const std::shared_ptr<const Stage>& stage, const Script& route) {
  const auto app = shipped_app(stage, route);
  return median_milliseconds(route.length() / 30, [&](int /*round*/) {
    for (int tick = 0; tick < 30; ++tick) app->tick();
    app->draw(1);
    SDL_RenderPresent(&app->window().renderer());
  });
}

void time_level(std::string_view name, const std::shared_ptr<const Stage>& stage,
                const Script& route) {
  const auto times = frame_milliseconds(*shipped_app(stage, route), route.length());
  const double median = percentile(times, 0.5);
  fmt::print("frame in the {} level, {}: {:.2f} ms; 99th percentile {:.2f} ms, {:.1f} times\n",
             name, to_text(stage->level.file.stem()), median, percentile(times, 0.99),
             percentile(times, 0.99) / median);
}

double percent_of_a_core(App& app) {
  std::thread timer([] {
    std::this_thread::sleep_for(std::chrono::seconds(5));
    SDL_Event quit{SDL_QUIT};
    SDL_PushEvent(&quit);
  });
  const double time = milliseconds_for([&] { app.run(); });
  timer.join();
  return time / 50;
}

}  // namespace

TEST_CASE("frames of the shipped levels") {
  struct Subject {
    std::shared_ptr<const Stage> stage;
    Script route;
    double busyness;
  };
  std::vector<Subject> all;
  for (const Path& file : shipped_levels()) {
    const auto stage = load_stage(file);
    const Script route = route_through(stage);
    all.push_back({stage, route, busyness(stage, route)});
  }
  const Subject& busiest = *std::ranges::max_element(all, {}, &Subject::busyness);
  time_level("first", all[0].stage, all[0].route);
  time_level("busiest", busiest.stage, busiest.route);
}

TEST_CASE("frames at ten times the size") {
  const Scratch scratch;
  scratch.write("sketch.png", read_file(load_stage(shipped_levels()[0])->level.images[0].file));
  std::map<int, std::vector<double>> medians;
  for (const int stretches : {1, 10, 1, 10, 1, 10}) {
    const Path file = scratch.write("map.tmx", ferry_country(stretches, Gaps::floored).tmx());
    const auto app = shipped_app(load_stage(file), wander());
    medians[stretches].push_back(percentile(frame_milliseconds(*app, 240), 0.5));
  }
  fmt::print("frame at ten times the size: {:.2f} times\n",
             percentile(medians[10], 0.5) / percentile(medians[1], 0.5));
}

TEST_CASE("the loop with no vsync") {
  SDL_Event pause{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE}}};
  SDL_Event minimise{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}};
  for (const auto& [state, event] : {std::pair<const char*, SDL_Event*>{"playing", nullptr},
                                     {"paused", &pause},
                                     {"minimised", &minimise}}) {
    const auto app = shipped_app(load_stage(shipped_levels()[0]));
    if (event != nullptr) SDL_PushEvent(event);
    fmt::print("{}, with no vsync: {:.0f}% of a core\n", state, percent_of_a_core(*app));
    CHECK(app->paused() == (event != nullptr));
  }
}
