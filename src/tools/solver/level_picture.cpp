#include "tools/solver/level_picture.hpp"

#include "engine/graphics/offscreen_target.hpp"
#include "view/scene.hpp"

namespace {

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

void save_level_picture(
    const std::shared_ptr<const Stage>& stage, const Tuning& tuning, const Path& assets,
    const Path& file, const std::function<void(int room, const Canvas&, const Font&)>& draw_marks) {
  const OffscreenTarget target(frame_for(*stage));
  Scene scene(target.renderer(), assets);
  int top = 0;
  for (int room = 0; room < stage->room_count(); ++room) {
    const Stage& map = stage->room(room);
    const SDL_Point size = size_in_pixels(map.level);
    const SDL_Rect viewport{0, top, size.x, size.y};
    SDL_RenderSetViewport(&target.renderer(), &viewport);
    top += size.y + gap_between_rooms;

    const Canvas canvas = Canvas::whole(target.renderer(), map.level);
    scene.draw_whole(World(stage, tuning, {.room = map.name}));
    canvas.fill(canvas.view(), faded(colors::ink, 0.35F));
    draw_marks(room, canvas, scene.font());
  }
  warn(scene.art().warnings);
  target.save(file);
}

std::vector<Vec2> points_along(Vec2 from, Vec2 move) {
  const int steps = 1 + static_cast<int>(length(move) / sprite_pixel);
  std::vector<Vec2> points(steps);
  for (int i = 0; i < steps; ++i)
    points[i] = from + move * (static_cast<float>(i) / static_cast<float>(steps));
  return points;
}

std::vector<Vec2> points_round(Vec2 middle, Tiles radius) {
  std::vector<Vec2> points;
  for (int degrees = 0; degrees < 360; degrees += 2)
    points.push_back(middle + rotated({radius, 0}, static_cast<float>(degrees)));
  return points;
}

void draw_outlined_dots(const Canvas& canvas, const std::vector<Vec2>& points, float radius,
                        Color color) {
  for (const Vec2 at : points)
    canvas.fill(Box{at, at}.grown((radius + 1) * sprite_pixel), colors::ink);
  for (const Vec2 at : points) canvas.fill(Box{at, at}.grown(radius * sprite_pixel), color);
}
