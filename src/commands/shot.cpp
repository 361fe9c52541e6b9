#include "app/app.hpp"
#include "app/folders.hpp"
#include "commands/commands.hpp"
#include "view/layers.hpp"
#include "view/picture.hpp"
#include "view/poster.hpp"

namespace {

void shoot_layer(const Options& options) {
  const Level level = read_level(to_path(options.level));
  const Poster poster(level);
  Art art(poster.renderer(), assets_folder());
  std::string names;
  for (const Layer& layer : level.layers) names += fmt::format(" '{}'", layer.name);
  if (std::ranges::count(level.layers, options.layer, &Layer::name) == 0) {
    fail("{}: there is no layer '{}'; it has:{}", options.level, options.layer, names);
  }
  for (const Layer& layer : level.layers) {
    if (layer.name != options.layer) continue;
    draw_layer(Canvas::whole(poster.renderer(), level), art, level, layer, 0, std::nullopt);
  }
  report(art.warnings);
  poster.save(to_path(options.out));
}

void shoot_whole(const Options& options, Session& session) {
  const Poster poster(session.world().stage().level);
  Scene scene(poster.renderer(), assets_folder());
  while (!session.world().finished() && session.cue_script()) {
    session.step();
    scene.follow(session.world(), {1280, 720});
  }
  scene.draw_whole(session.world());
  report(scene.art().warnings);
  poster.save(to_path(options.out));
}

void shoot_frame(const Options& options, Session opened) {
  App app(std::move(opened), {.display = Window::Display::none,
                              .assets = assets_folder(),
                              .tuning_files = tuning_files(options),
                              .make_overlay = options.make_overlay,
                              .open_overlay = options.overlay});
  Session& session = app.session();
  while (!session.world().finished() && session.cue_script()) app.tick();
  // The overlay lays itself out from the frames before.
  for (int frame = options.overlay ? 0 : 2; frame < 3; ++frame) app.draw(1);
  write_png(*app.window().capture(), to_path(options.out));
}

}  // namespace

int shot(const Options& options) {
  if (!options.layer.empty()) {
    shoot_layer(options);
    return exit_done;
  }
  Session session = open_session(options, tuning_files(options));
  options.whole ? shoot_whole(options, session) : shoot_frame(options, std::move(session));
  return exit_done;
}
