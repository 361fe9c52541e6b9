// The `shot` command, which saves a PNG of a frame, a whole level or one layer.
#include "app/app.hpp"
#include "commands/commands.hpp"
#include "engine/graphics/offscreen_target.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/platform/folders.hpp"
#include "view/drawing/layers.hpp"

namespace {

// Returns the cells to draw. For an infinite map we match Tiled's own pictures, which cover every
// block of 16 x 16 cells that holds a tile.
Grid pictured_part(const Level& level) {
  if (!level.infinite) return level.grid;
  Box box = Box::around({});
  for (const Layer& layer : level.layers) {
    for (int i = 0; i < std::ssize(layer.cells); ++i) {
      if (layer.cells[i].tile == Cell::empty) continue;
      box = box.joined(cell_box((level.grid.left + i % level.grid.width) & ~15,
                                (level.grid.top + i / level.grid.width) & ~15, 16, 16));
    }
  }
  if (box.min.x > box.max.x) return level.grid;
  return {static_cast<int>(box.min.x), static_cast<int>(box.min.y), static_cast<int>(box.size().x),
          static_cast<int>(box.size().y)};
}

void shoot_layer(const Arguments& arguments) {
  const Level level = read_level(to_path(arguments.level));
  warn(level.warnings);
  require_picture_writable(to_path(arguments.out));
  if (std::ranges::count(level.layers, arguments.layer, &Layer::name) == 0) {
    std::string names;
    for (const Layer& layer : level.layers) names += fmt::format(" '{}'", layer.name);
    fail("{}: there is no layer '{}'; it has:{}", arguments.level, arguments.layer, names);
  }
  const Level frame{
      .file = level.file, .grid = pictured_part(level), .tile_pixels = level.tile_pixels};
  const OffscreenTarget target(frame);
  Art art(target.renderer(), assets_folder());
  for (const Layer& layer : level.layers) {
    if (layer.name != arguments.layer) continue;
    draw_layer_alone(Canvas::whole(target.renderer(), frame), art, level, layer);
  }
  warn(art.warnings);
  target.save(to_path(arguments.out));
}

void shoot_whole(const Arguments& arguments, Session& session) {
  // The picture is of the room where the script ends, so find out first how large that is.
  Session trial(session.stage(), session.sources(), session.script());
  trial.logs = false;
  while (!trial.world().finished() && trial.advance_script()) trial.step();

  const OffscreenTarget target(trial.world().stage().level);
  Scene scene(target.renderer(), assets_folder());
  while (!session.world().finished() && session.advance_script()) {
    session.step();
    scene.update(session.world(), {1280, 720});
  }
  scene.draw_whole(session.world());
  warn(scene.art().warnings);
  target.save(to_path(arguments.out));
}

void shoot_frame(const Arguments& arguments, Session opened) {
  App app(std::move(opened), {.display = Window::Display::none,
                              .assets = assets_folder(),
                              .tuning_files = tuning_files(arguments),
                              .make_overlay = arguments.make_overlay,
                              .open_overlay = arguments.overlay});
  app.scene().scenery().draws_like_a_gpu = true;
  Session& session = app.session();
  while (!session.world().finished() && session.advance_script()) app.tick();
  // ImGui lays out the workbench with sizes from earlier frames, so it needs three.
  const int frames = arguments.overlay ? 3 : 1;
  for (int frame = 0; frame < frames; ++frame) app.draw(1);
  write_png(*app.window().capture(), to_path(arguments.out));
}

}  // namespace

int shot(const Arguments& arguments) {
  if (!arguments.layer.empty()) {
    shoot_layer(arguments);
    return exit_done;
  }
  Session session = open_session(arguments, tuning_files(arguments));
  require_picture_writable(to_path(arguments.out));
  if (arguments.whole) {
    shoot_whole(arguments, session);
  } else {
    shoot_frame(arguments, std::move(session));
  }
  return exit_done;
}
