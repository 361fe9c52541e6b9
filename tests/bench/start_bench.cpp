// From the start of the process to the first frame. It needs a process to itself.
#include "bench/measure.hpp"
#include "bench/subjects.hpp"

TEST_CASE("starting") {
  const auto app = shipped_app();
  REQUIRE(app->frame(0));
  SDL_RenderPresent(&app->window().renderer());
  fmt::print("first frame: after {:.0f} ms\n", cpu_milliseconds());
}
