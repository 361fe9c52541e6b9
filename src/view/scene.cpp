// Turns each tick's events into effects, and draws the world from back to front.
#include "view/scene.hpp"

#include "core/text.hpp"
#include "engine/effects/particles.hpp"
#include "view/drawing/layers.hpp"

namespace {

constexpr Tiles earshot = 4;  // an event further than this from the view has no effect

Zoom zoom_for(const World& world, Vec2 area) {
  return Zoom::choose(world.stage().level.tile_pixels, area.y, world.tuning().camera_view_height);
}

// Covers whatever is beyond the edges of a level that is smaller than the view.
void mask_outside(const Canvas& canvas, const Box& level) {
  const Box view = canvas.view();
  canvas.fill({view.min, {level.min.x, view.max.y}}, colors::ink);
  canvas.fill({{level.max.x, view.min.y}, view.max}, colors::ink);
  canvas.fill({view.min, {view.max.x, level.min.y}}, colors::ink);
  canvas.fill({{view.min.x, level.max.y}, view.max}, colors::ink);
}

std::string_view ambience_of(const World& world) {
  const auto& properties = world.stage().level.properties.values;
  const auto found = properties.find("ambience");
  return found == properties.end() ? "" : trimmed(found->second);
}

}  // namespace

Vec2 camera_view_size(const World& world, Vec2 area) {
  return area / zoom_for(world, area).pixels_per_tile();
}

Scene::Scene(SDL_Renderer& renderer, const Path& assets) : art_(renderer, assets), font_(art_) {
  try {
    effects = read_effects(assets / "effects.toml");
  } catch (const Error& error) {
    art_.warnings.emplace_back(error.what());
  }
}

void Scene::update(const World& world, Vec2 area) {
  const Vec2 view = camera_view_size(world, area);
  if (room_ != world.state().visit.room) particles_ = {};
  room_ = world.state().visit.room;
  camera_.update(world, view);
  hero_.update(world, effects.scarf);
  triggered_effects_.clear();
  if (last_tick_ == world.tick()) return;  // This tick's effects have already been started.
  last_tick_ = world.tick();
  advance_effects();

  const Vec2 center = camera_.center(world, view, 1);
  const Box near_view = Box{center - view / 2, center + view / 2}.grown(earshot);
  for (const Event& event : world.events()) trigger_effect(world, event, near_view);
  trigger_effect(world, {std::string(hero_.repeating_effect()), world.player().feet}, near_view);
}

void Scene::trigger_effect(const World& world, const Event& event, const Box& near_view) {
  const Player& player = world.player();
  // The player's own events always count, even in a fall out of view.
  const bool near_player = length(event.place - player.feet) < earshot;
  if (!near_player && !near_view.overlaps({event.place, event.place})) return;
  const std::string_view surface =
      player.ground ? std::string_view(player.ground->surface.tag) : "";
  const Effect* effect = effects.find(event, surface);
  if (effect == nullptr) return;
  triggered_effects_.push_back(effect);
  start_effect(*effect, event.place, player);
}

void Scene::start_effect(const Effect& effect, Vec2 place, const Player& player) {
  shake_.add(effect);
  for (const Spray& spray : effect.particles)
    particles_.add(spray, place, player.facing, player.world_velocity());
}

void Scene::advance_effects() {
  particles_.advance();
  shake_.advance();
}

void Scene::reset(const World& world, Vec2 area) {
  camera_ = {};
  hero_ = {};
  particles_ = {};
  shake_ = {};
  scenery_.forget();
  last_tick_ = world.tick();
  update(world, area);

  const std::string_view ambience = ambience_of(world);
  if (!ambience.empty() && !effects.ambiences.contains(ambience)) {
    art_.warnings.push_back(fmt::format("{}: effects.toml has no ambience '{}'",
                                        to_text(world.stage().level.file), ambience));
  }
}

// Draws from back to front. Sprites are placed to the nearest pixel of the window, not of the art,
// or they would jitter against the smoothly moving camera.
void Scene::draw(const World& world, Vec2 area, float blend, const ButtonLabels& labels) {
  if (!camera_.is_up_to_date(world)) update(world, area);  // the player was moved between ticks
  Zoom zoom = zoom_for(world, area);
  Vec2 center = camera_.center(world, area / zoom.pixels_per_tile(), blend,
                               comfort.shake ? shake_.shake() : Vec2{});
  // A backdrop is made for the camera's view, and is only clutter in a much wider one.
  scenery_.draws_backdrop =
      !free_view || free_view->height < 1.1F * area.y / zoom.pixels_per_tile().y;
  if (free_view) {
    zoom = Zoom::choose(world.stage().level.tile_pixels, area.y, free_view->height);
    center = free_view->center;
  }
  const Vec2 corner = center * zoom.pixels_per_tile() - area / 2;
  const Canvas window{
      art_.renderer(), zoom.pixels_per_tile(), {std::round(corner.x), std::round(corner.y)}, area};
  view_ = window.view();
  scenery_.draw(window, art_, world, zoom, comfort.flashes ? shake_.flash() : Color{0, 0, 0, 0});
  draw_ambience(world, window, blend);
  draw_actors(world, window, blend, labels);
  draw_layers(window, art_, world.stage().level, Depths(world.stage()).front, world.tick(),
              view_.center());
  mask_outside(window, world.stage().terrain.bounds);
  draw_bubbles(world, window, blend, labels);
}

void Scene::draw_ambience(const World& world, const Canvas& canvas, float blend) const {
  const auto ambience = effects.ambiences.find(ambience_of(world));
  if (ambience == effects.ambiences.end()) return;
  for (const AmbientParticles& ambient : ambience->second)
    draw_ambient_particles(canvas, ambient, to_seconds(world.tick()) + blend * tick_time);
}

void Scene::draw_whole(const World& world) {
  const Level& level = world.stage().level;
  const Canvas canvas = Canvas::whole(art_.renderer(), level);
  const Depths depths(world.stage());
  // A backdrop is made to fill one screen, so draw it as a camera at the level's bottom sees it.
  const Box bounds = level.bounds();
  const Tiles screen = std::min(world.tuning().camera_view_height, bounds.size().y);
  draw_backdrop(canvas, art_, level, depths.backdrop, world.tick(),
                bounds.feet() - Vec2{0, screen / 2});
  draw_layers(canvas, art_, level, depths.middle, world.tick(), std::nullopt);
  draw_actors(world, canvas, 1, ButtonLabels::usual());
  draw_layers(canvas, art_, level, depths.front, world.tick(), std::nullopt);
  draw_bubbles(world, canvas, 1, ButtonLabels::usual());
}

// Draws the entities, their labels, the player and the particles.
void Scene::draw_actors(const World& world, const Canvas& canvas, float blend,
                        const ButtonLabels& labels) {
  looks_.clear();
  for (const auto& entity : world.state().entities) entity->show(world, looks_);
  const auto draw_looks = [&](bool in_front) {
    for (const Look& look : looks_) {
      if (look.in_front == in_front) draw_look(canvas, art_, font_, look, blend);
    }
  };
  draw_looks(false);
  for (const Look& look : looks_) {
    const bool is_label = look.sprite.empty();
    if (is_label && shows_text(look, canvas))
      draw_speech(canvas, font_, look, labels.fill_in(look.text), speech_limits);
  }
  hero_.draw(canvas, art_, font_, world, effects.scarf, blend);
  draw_looks(true);
  particles_.draw(canvas, blend);
}

// Speech bubbles are drawn last, so that no layer hides them. Only the player shows in front.
void Scene::draw_bubbles(const World& world, const Canvas& canvas, float blend,
                         const ButtonLabels& labels) {
  for (const Look& look : looks_) {
    if (look.sprite.empty() || !shows_text(look, canvas)) continue;
    const Box bubble = draw_speech(canvas, font_, look, labels.fill_in(look.text), speech_limits);
    if (!bubble.overlaps(world.player().box().grown(1))) continue;
    const SDL_Rect clip = canvas.to_pixels(bubble);
    SDL_RenderSetClipRect(&canvas.renderer, &clip);
    hero_.draw(canvas, art_, font_, world, effects.scarf, blend);
    SDL_RenderSetClipRect(&canvas.renderer, nullptr);
  }
}

bool Scene::shows_text(const Look& look, const Canvas& canvas) const {
  return speech && !look.text.empty() && look.box.grown(6).overlaps(canvas.view());
}
