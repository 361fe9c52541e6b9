// The pictures named awkward_LAYER.png are from: tmxrasterizer --no-smoothing --show-layer LAYER
// The alphas in glass.png are odd, since Qt rounds an exact half as the processor happens to.
#include "view/layers.hpp"

#include "support/basics.hpp"
#include "view/picture.hpp"
#include "view/poster.hpp"

namespace {

struct Drawing {
  Sdl<SDL_Surface> picture;
  Warnings warnings;
};

Drawing draw_alone(const Level& level, const Layer& layer) {
  const Scratch scratch;
  const Poster poster(level);
  Art art(poster.renderer(), scratch / "");
  draw_layer_alone(Canvas::whole(poster.renderer(), level), art, level, layer);
  poster.save(scratch / "layer.png");
  return {read_picture({scratch / "layer.png"}), art.warnings};
}

}  // namespace

TEST_CASE(
    "flips, large and see-through tiles, the render order and objects are drawn as Tiled does") {
  const Level level = read_level(test_data("awkward.tmx"));
  for (const Layer& layer : level.layers) {
    CAPTURE(layer.name);
    const auto tiled = read_picture({test_data("awkward_" + layer.name + ".png")});
    CHECK(std::ranges::equal(std::as_bytes(pixels_of(*draw_alone(level, layer).picture)),
                             std::as_bytes(pixels_of(*tiled))));
  }
}

TEST_CASE("a missing image is a placeholder and one warning") {
  const Level level = read_level(Scratch().write("map.tmx", read_file(test_data("awkward.tmx"))));
  const auto [picture, warnings] = draw_alone(level, level.layers.at(0));
  CHECK(std::ranges::count(pixels_of(*picture), 255, &Color::a) > 500);
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0] == Mentions{"awkward.png", "cannot read"});
}
