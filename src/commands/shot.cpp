#include "app/app.hpp"
#include "app/folders.hpp"
#include "commands/commands.hpp"
#include "view/layers.hpp"
#include "view/picture.hpp"

namespace {

constexpr float most_pixels = 200e6F;

// A picture of a level's own size, and a renderer that draws on it.
struct Sheet {
  Sdl<SDL_Surface> picture;
  Sdl<SDL_Renderer> renderer;

  explicit Sheet(const Level& level) {
    const Vec2 size = level.bounds().size() * level.tile_pixels;
    if (size.x * size.y > most_pixels) {
      fail("{}: a picture of {:.0f} x {:.0f} is over the limit of {:.0f} pixels",
           to_text(level.file), size.x, size.y, most_pixels);
    }
    picture = blank_picture(static_cast<int>(size.x), static_cast<int>(size.y));
    renderer = owned(SDL_CreateSoftwareRenderer(picture.get()), "draw the picture");
  }

  // SDL leaves colours multiplied by their alpha, and a PNG's are not.
  void save(const Path& file) const {
    SDL_RenderFlush(renderer.get());
    for (Color& pixel : pixels_of(*picture)) {
      if (pixel.a == 0 || pixel.a == 255) continue;
      for (std::uint8_t* part : {&pixel.r, &pixel.g, &pixel.b}) {
        *part = static_cast<std::uint8_t>(std::min(255, (*part * 255 + pixel.a / 2) / pixel.a));
      }
    }
    write_png(*picture, file);
  }
};

void shoot_layer(const Options& options) {
  const Level level = read_level(to_path(options.level));
  const Sheet sheet(level);
  Art art(*sheet.renderer, assets_folder());
  std::string names;
  for (const Layer& layer : level.layers) names += fmt::format(" '{}'", layer.name);
  if (std::ranges::count(level.layers, options.layer, &Layer::name) == 0) {
    fail("{}: there is no layer '{}'; it has:{}", options.level, options.layer, names);
  }
  for (const Layer& layer : level.layers) {
    if (layer.name != options.layer) continue;
    draw_layer(Canvas::whole(*sheet.renderer, level), art, level, layer, 0, std::nullopt);
  }
  report(art.warnings);
  sheet.save(to_path(options.out));
}

void shoot_whole(const Options& options, Session& session) {
  const Sheet sheet(session.world().stage().level);
  Scene scene(*sheet.renderer, assets_folder());
  while (!session.world().finished() && session.cue_script()) {
    session.step();
    scene.follow(session.world(), {1280, 720});
  }
  scene.draw_whole(session.world());
  report(scene.art().warnings);
  sheet.save(to_path(options.out));
}

void shoot_frame(const Options& options, Session& session) {
  App app(session, {.display = Window::Display::none,
                    .assets = assets_folder(),
                    .tuning_files = tuning_files(options),
                    .make_overlay = options.make_overlay,
                    .open_overlay = options.overlay});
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
  options.whole ? shoot_whole(options, session) : shoot_frame(options, session);
  return exit_done;
}
