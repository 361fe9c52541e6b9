// Draws the picture for `solve --picture`.
#include "tools/solver/search_result.hpp"

#include "engine/graphics/offscreen_target.hpp"
#include "engine/graphics/pixels.hpp"
#include "game/replay/session.hpp"
#include "view/scene.hpp"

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
    const int steps = 1 + static_cast<int>(length(to - from) / sprite_pixel);
    for (int i = 0; i < steps; ++i) {
      marks.dots.push_back(from +
                           (to - from) * (static_cast<float>(i) / static_cast<float>(steps)));
    }
    for (const Event& event : session.world().events()) {
      if (event.type == "jump" || event.type == "dash") marks.presses.push_back(from);
    }
  }
  return rooms;
}

void draw_route(const Canvas& canvas, const RouteMarks& marks, Color color) {
  const auto& [dots, presses] = marks;
  const auto draw_dots = [&](const std::vector<Vec2>& places, float pixels, Color ink) {
    for (const Vec2 at : places) canvas.fill(Box{at, at}.grown(pixels * sprite_pixel), ink);
  };
  draw_dots(dots, 2, colors::ink);
  draw_dots(presses, 4, colors::ink);
  draw_dots(dots, 1, color);
  draw_dots(presses, 3, color);
}

void draw_stuck_marker(const Canvas& canvas, const Font& font, Vec2 feet) {
  const Vec2 middle = feet - Vec2{0, 0.5F};
  for (const auto& [pixels, color] : {std::pair{3.0F, colors::ink}, {2.0F, colors::alarm}}) {
    for (int degrees = 0; degrees < 360; degrees += 2) {
      const Vec2 at = middle + rotated({1.3F, 0}, static_cast<float>(degrees));
      canvas.fill(Box{at, at}.grown(pixels * sprite_pixel), color);
    }
  }
  constexpr std::string_view words = "got no nearer";
  const Box view = canvas.view();
  const Vec2 size{font.width(words), font.line_height()};
  const Tiles x = std::max(std::min(middle.x, view.max.x - size.x), view.min.x + size.x);
  const Tiles y = middle.y - 3 < view.min.y ? middle.y + 2.7F : middle.y - 1.9F;
  const Box label = Box::standing_at({x, y}, size);
  canvas.fill(label.grown(2 * sprite_pixel), colors::ink);
  font.draw(canvas, words, {x, label.min.y}, colors::alarm);
}

constexpr int gap_between_rooms = 16;  // in pixels

SDL_Point size_in_pixels(const Level& level) {
  const Vec2 size = level.bounds().size() * level.tile_pixels;
  return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

// Returns a stand-in for a level that is just large enough to hold all the rooms.
Level frame_for(const Stage& stage) {
  Level frame{
      .file = stage.level.file, .grid = {.height = -gap_between_rooms}, .tile_pixels = {1, 1}};
  for (int room = 0; room < stage.room_count(); ++room) {
    const SDL_Point size = size_in_pixels(stage.room(room).level);
    frame.grid.width = std::max(frame.grid.width, size.x);
    frame.grid.height += size.y + gap_between_rooms;
  }
  return frame;
}

}  // namespace

void save_route_picture(const std::shared_ptr<const Stage>& stage, const SearchResult& result,
                        const Path& assets, const Path& file) {
  const OffscreenTarget target(frame_for(*stage));
  std::map<int, RouteMarks> route = trace_route(Session(stage, {}, result.route));
  auto reached = result.reached_in_other_rooms;
  reached[0] = result.reached;
  Scene scene(target.renderer(), assets);
  int top = 0;
  for (int room = 0; room < stage->room_count(); ++room) {
    const Stage& map = stage->room(room);
    const SDL_Point size = size_in_pixels(map.level);
    const SDL_Rect viewport{0, top, size.x, size.y};
    SDL_RenderSetViewport(&target.renderer(), &viewport);
    top += size.y + gap_between_rooms;

    const Canvas canvas = Canvas::whole(target.renderer(), map.level);
    scene.draw_whole(World(stage, overridden({}, result.route.overrides), {.room = map.name}));
    canvas.fill(canvas.view(), faded(colors::ink, 0.35F));
    for (const Vec2 cell : reached[room])
      canvas.fill({cell, cell + Vec2{1, 1}}, faded(colors::hero, 0.35F));
    draw_route(canvas, route[room], result.solved() ? colors::gold : colors::cream);
    if (!result.solved() && room == result.nearest_room)
      draw_stuck_marker(canvas, scene.font(), result.nearest);
  }
  warn(scene.art().warnings);
  target.save(file);
}
