// The workbench's own work in a frame, on each of its pages, and its threads when nothing changes.
#include <imgui.h>
#include <imgui_internal.h>

#include <chrono>
#include <thread>

#include "bench/measure.hpp"
#include "bench/subjects.hpp"
#include "engine/platform/folders.hpp"
#include "tools/solver/cpu_time.hpp"
#include "tools/tools.hpp"

namespace {

double& workbench_seconds() {
  static double seconds = 0;
  return seconds;
}

// Adds the time of each call to `workbench_seconds`. The clock stops once ImGui has made its
// triangles, so handing them to SDL and rasterising them is left out.
class TimedWorkbench final : public Overlay {
 public:
  explicit TimedWorkbench(App& app) : inner_(make_workbench(app)) {}
  void open() override {
    inner_->open();
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_RenderPost;
    hook.Callback = [](ImGuiContext* /*context*/, ImGuiContextHook* /*hook*/) {
      workbench_seconds() += thread_cpu_seconds();
    };
    ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
  }
  void close() override { inner_->close(); }
  void after_tick() override {
    workbench_seconds() -= thread_cpu_seconds();
    inner_->after_tick();
    workbench_seconds() += thread_cpu_seconds();
  }
  void draw() override {
    workbench_seconds() -= thread_cpu_seconds();
    inner_->draw();
  }
  bool handle_event(const SDL_Event& event) override { return inner_->handle_event(event); }
  Vec2 room_in_pixels() const override { return inner_->room_in_pixels(); }

 private:
  std::unique_ptr<Overlay> inner_;
};

// Returns the workbench's median milliseconds in that many frames, which are paced in real time.
double workbench_milliseconds(App& app, int frames) {
  std::vector<double> times(frames);
  for (double& time : times) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    workbench_seconds() = 0;
    REQUIRE(app.frame(tick_time));
    SDL_RenderPresent(&app.window().renderer());
    time = workbench_seconds() * 1000;
  }
  return percentile(times, 0.5);
}

// Turns to every page in turn, and prints the first one's time and the slowest.
void time_pages(App& app, const char* state) {
  auto& bars = ImGui::GetCurrentContext()->TabBars;
  const auto choose = [&](int bar, int tab) {
    bars.GetByIndex(bar)->NextSelectedTabId = bars.GetByIndex(bar)->Tabs[tab].ID;
    workbench_milliseconds(app, 3);
  };
  std::vector<std::pair<double, std::string>> times;
  const auto time_page = [&](int bar, int tab, const std::string& name) {
    choose(bar, tab);
    times.emplace_back(workbench_milliseconds(app, 40), name);
  };
  for (int tab = 0; tab < bars.GetByIndex(0)->Tabs.Size; ++tab) {
    time_page(0, tab, fmt::format("tab {}", tab + 1));
    for (int bar = 1; bar < bars.GetMapSize(); ++bar) {
      if (bars.GetByIndex(bar)->CurrFrameVisible != ImGui::GetFrameCount()) continue;
      for (int page = bars.GetByIndex(bar)->Tabs.Size - 1; page >= 0; --page) {
        time_page(bar, page, fmt::format("tab {}, page {}", tab + 1, page + 1));
      }
    }
  }
  const auto [slowest, name] = std::ranges::max(times);
  fmt::print(
      "the workbench's frame, {}: {:.2f} ms on the first tab, and {:.2f} ms at most, on {}\n",
      state, times[0].first, slowest, name);
}

// Returns the milliseconds that other threads use during that many frames.
double background_milliseconds(App& app, int frames) {
  const auto used = [] { return cpu_milliseconds() - thread_cpu_seconds() * 1000; };
  const double before = used();
  workbench_milliseconds(app, frames);
  return used() - before;
}

}  // namespace

TEST_CASE("the workbench's frame") {
  const Path assets = assets_folder();
  AppSetup setup{.display = Window::Display::none,
                 .assets = assets,
                 .campaign = read_campaign(assets / "levels.toml"),
                 .tuning_files = {assets / "tuning.toml"},
                 .make_overlay = [](App& app) -> std::unique_ptr<Overlay> {
                   return std::make_unique<TimedWorkbench>(app);
                 },
                 .open_overlay = true};
  App app({load_stage(shipped_levels()[0]), setup.tuning_files.read(), wander()}, setup);
  while (background_milliseconds(app, 120) > 2) continue;  // The solver is still at work.
  time_pages(app, "playing");
  SDL_Event pause{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_P}}};
  SDL_PushEvent(&pause);
  time_pages(app, "paused");
  CHECK(app.time_scale == 0);
  fmt::print("the workbench's threads, in 300 frames with no change: {:.2f} ms\n",
             std::max(background_milliseconds(app, 300), 0.0));

  // Searches that fail are the largest, and this height leaves many coins and goals out of reach.
  app.editor().set(tunable("jump.height"), 2.7F);
  while (background_milliseconds(app, 120) > 2) continue;
  fmt::print("the workbench's peak memory: {:.0f} MiB\n", peak_mebibytes());
}
