// Draws the picture for `solve --picture`.
#include "tools/solver/search_result.hpp"

#include "engine/graphics/colors.hpp"
#include "engine/graphics/pixels.hpp"
#include "game/replay/session.hpp"
#include "tools/solver/level_picture.hpp"

namespace {

// The part of a route that is in one room.
struct RouteMarks {
  std::vector<Vec2> dots;
  std::vector<Vec2> presses;
};

std::map<int, RouteMarks> trace_route(Session session) {
  std::map<int, RouteMarks> rooms;
  session.logs = false;
  while (session.advance_script()) {
    const Vec2 from = session.world().player().box().center();
    const bool is_leaving = session.world().leaving_room();
    session.step();
    if (is_leaving) continue;
    RouteMarks& marks = rooms[session.world().state().visit.room];
    const Vec2 to = session.world().player().box().center();
    std::ranges::copy(points_along(from, to - from), std::back_inserter(marks.dots));
    for (const Event& event : session.world().events()) {
      if (event.type == "jump" || event.type == "dash") marks.presses.push_back(from);
    }
  }
  return rooms;
}

void draw_stuck_marker(const Canvas& canvas, const Font& font, Vec2 feet) {
  const Vec2 middle = feet - Vec2{0, 0.5F};
  draw_outlined_dots(canvas, points_round(middle, 1.3F), 2, colors::alarm);
  constexpr std::string_view words = "got no nearer";
  const Box view = canvas.view();
  const Vec2 size{font.width(words), font.line_height()};
  const Tiles x = std::max(std::min(middle.x, view.max.x - size.x), view.min.x + size.x);
  const Tiles y = middle.y - 3 < view.min.y ? middle.y + 2.7F : middle.y - 1.9F;
  const Box label = Box::standing_at({x, y}, size);
  canvas.fill(label.grown(2 * sprite_pixel), colors::ink);
  font.draw(canvas, words, {x, label.min.y}, colors::alarm);
}

}  // namespace

void save_route_picture(const std::shared_ptr<const Stage>& stage, const SearchResult& result,
                        const Path& assets, const Path& file) {
  std::map<int, RouteMarks> route = trace_route(Session(stage, {}, result.route));
  auto reached = result.reached_in_other_rooms;
  reached[0] = result.reached;
  const auto draw = [&](int room, const Canvas& canvas, const Font& font) {
    for (const Vec2 cell : reached[room])
      canvas.fill({cell, cell + Vec2{1, 1}}, faded(colors::hero, 0.35F));
    const Color color = result.solved() ? colors::gold : colors::cream;
    const auto& [dots, presses] = route[room];
    draw_outlined_dots(canvas, presses, 3, color);
    draw_outlined_dots(canvas, dots, 1, color);
    // Fill the presses again, because the line's outline has crossed them.
    for (const Vec2 at : presses) canvas.fill(Box{at, at}.grown(3 * sprite_pixel), color);
    if (!result.solved() && room == result.nearest_room)
      draw_stuck_marker(canvas, font, result.nearest);
  };
  save_level_picture(stage, overridden({}, result.route.overrides), assets, file, draw);
}
