#include "view/scene.hpp"

#include "core/text.hpp"
#include "view/ambience.hpp"
#include "view/enlarge.hpp"
#include "view/layers.hpp"

namespace {

constexpr Tiles earshot = 4;  // beyond the view

Zoom zoom_for(const World& world, Vec2 area) {
  return Zoom::choose(world.stage().level.tile_pixels, area.y, world.tuning().camera_view_height);
}

Color sky_of(const Level& level) {
  Color sky = level.background.value_or(Color{122, 184, 222});
  sky.a = 255;
  return sky;
}

// A level's layers from back to front.
struct Depths {
  std::span<const Layer> backdrop;  // the leading layers that have parallax
  std::span<const Layer> middle;
  std::span<const Layer> front;  // those above the layer that has the spawn

  explicit Depths(const Stage& stage) {
    const std::span layers(stage.level.layers);
    const auto end = layers.begin() + static_cast<std::ptrdiff_t>(stage.player_layer) + 1;
    const auto first = std::ranges::find(layers.begin(), end, Vec2{1, 1}, &Layer::parallax);
    backdrop = {layers.begin(), first};
    middle = {first, end};
    front = {end, layers.end()};
  }
};

void clear(SDL_Renderer& renderer, Color color) {
  SDL_SetRenderDrawColor(&renderer, color.r, color.g, color.b, color.a);
  SDL_RenderClear(&renderer);
}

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

// Art that is too large for the window is drawn at the window's own resolution.
Zoom Zoom::choose(Vec2 tile_pixels, float window_height, Tiles view_height) {
  const float exact = window_height / (view_height * tile_pixels.y);
  if (exact < 1)
    return {tile_pixels * std::max(std::round(tile_pixels.y * exact), 1.0F) / tile_pixels.y};
  const auto error = [&](float whole) { return std::abs(exact / whole - 1); };
  return {tile_pixels, std::ranges::min(std::floor(exact), std::ceil(exact), {}, error)};
}

Scene::Scene(SDL_Renderer& renderer, const Path& assets) : art_(renderer, assets), font_(art_) {
  try {
    effects = read_effects(assets / "effects.toml");
  } catch (const Error& error) {
    art_.warnings.emplace_back(error.what());
  }
}

void Scene::follow(const World& world, Vec2 area) {
  const Vec2 view = area / zoom_for(world, area).pixels_per_tile();
  camera_.follow(world, view);
  hero_.follow(world, effects.scarf);
  answers_.clear();
  if (std::exchange(answered_tick_, world.tick()) == world.tick()) return;
  particles_.advance();
  jolts_.advance();

  const Vec2 center = camera_.center(world, view, 1);
  const Box heard = Box{center - view / 2, center + view / 2}.grown(earshot);
  for (const Event& event : world.events()) answer(world, event, heard);
  answer(world, {hero_.beat(), world.player().feet}, heard);
}

void Scene::answer(const World& world, const Event& event, const Box& heard) {
  const Player& player = world.player();
  const bool own = length(event.place - player.feet) < earshot;  // the player may be out of view
  const std::string_view surface =
      player.ground ? std::string_view(player.ground->surface.tag) : "";
  const Effect* effect = effects.find(event, surface);
  if (effect == nullptr || (!own && !heard.overlaps({event.place, event.place}))) return;
  answers_.push_back(effect);
  jolts_.add(*effect);
  for (const Spray& spray : effect->particles) particles_.add(spray, event.place, player);
}

void Scene::begin_again(const World& world, Vec2 area) {
  camera_ = {};
  hero_ = {};
  particles_ = {};
  jolts_ = {};
  answered_tick_ = world.tick();
  follow(world, area);

  const std::string_view ambience = ambience_of(world);
  if (!ambience.empty() && !effects.ambiences.contains(ambience)) {
    art_.warnings.push_back(fmt::format("{}: effects.toml has no ambience '{}'",
                                        to_text(world.stage().level.file), ambience));
  }
}

// The scenery is drawn at the art's resolution and scaled. What moves is drawn over it at the same
// scale but on the window's pixels, or it would shiver against the smoothly moving camera.
void Scene::draw(const World& world, Vec2 area, float blend, const ButtonLabels& labels) {
  if (!camera_.has_seen(world)) follow(world, area);  // the player was moved between ticks
  const Zoom zoom = zoom_for(world, area);
  const Vec2 center = camera_.center(world, area / zoom.pixels_per_tile(), blend,
                                     comfort.shake ? jolts_.shake() : Vec2{});
  const Vec2 corner = center * zoom.pixels_per_tile() - area / 2;
  const Canvas window{
      art_.renderer(), zoom.pixels_per_tile(), {std::round(corner.x), std::round(corner.y)}, area};
  view_ = window.view();
  draw_scenery(world, window, zoom, center);
  draw_ambience(world, window, blend);
  draw_actors(world, window, blend, labels);
  draw_layers(world, window, Depths(world.stage()).front, center);
  mask_outside(window, world.stage().terrain.bounds);
}

void Scene::draw_scenery(const World& world, const Canvas& window, const Zoom& zoom, Vec2 center) {
  SDL_Renderer& renderer = art_.renderer();
  const auto floored = [](Vec2 point) { return Vec2{std::floor(point.x), std::floor(point.y)}; };
  // An odd width keeps SDL off a way of copying that goes round the processor's cache.
  const Vec2 size = floored(window.size / zoom.scale / Vec2{2, 1}) * Vec2{2, 1} + Vec2{3, 2};
  const Canvas art{renderer, zoom.art_pixels_per_tile, floored(window.corner / zoom.scale), size};
  if (std::exchange(scenery_size_, art.size) != art.size) {
    scenery_ =
        owned(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                static_cast<int>(art.size.x), static_cast<int>(art.size.y)),
              "make a texture to draw into");
  }

  // A backdrop moves by less than an art pixel a frame, so it too shivers in the texture. Drawing
  // it on the window's pixels costs a GPU nothing, and the software renderer most of a frame.
  const Depths depths(world.stage());
  const bool fine_backdrop = has_gpu(renderer);
  const auto backdrop_on = [&](const Canvas& canvas) {
    const Level& level = world.stage().level;
    draw_backdrop(canvas, art_, level, depths.backdrop, sky_of(level), world.tick(), center);
  };
  SDL_SetRenderTarget(&renderer, scenery_.get());
  fine_backdrop ? clear(renderer, {0, 0, 0, 0}) : backdrop_on(art);
  draw_layers(world, art, depths.middle, center);
  if (comfort.flashes && jolts_.flash().a > 0) art.fill(art.view(), jolts_.flash());
  SDL_SetRenderTarget(&renderer, nullptr);
  if (fine_backdrop) backdrop_on(window);

  const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
  SDL_SetTextureBlendMode(scenery_.get(), fine_backdrop ? premultiplied : SDL_BLENDMODE_NONE);
  const SDL_Rect scaled = window.to_pixels(art.view());  // offset by the camera's remainder
  enlarge(renderer, *scenery_, scaled, static_cast<int>(zoom.scale));
}

void Scene::draw_ambience(const World& world, const Canvas& canvas, float blend) const {
  const auto ambience = effects.ambiences.find(ambience_of(world));
  if (ambience == effects.ambiences.end()) return;
  for (const Motes& motes : ambience->second)
    draw_motes(canvas, motes, to_seconds(world.tick()) + blend * tick_time);
}

void Scene::draw_whole(const World& world) {
  const Level& level = world.stage().level;
  const Canvas canvas = Canvas::whole(art_.renderer(), level);
  const Depths depths(world.stage());
  // Backdrops are made for one screen, so they are put where a camera at the bottom would have
  // them.
  const Box bounds = level.bounds();
  const Tiles screen = std::min(world.tuning().camera_view_height, bounds.size().y);
  draw_backdrop(canvas, art_, level, depths.backdrop, sky_of(level), world.tick(),
                bounds.feet() - Vec2{0, screen / 2});
  draw_layers(world, canvas, depths.middle, std::nullopt);
  draw_actors(world, canvas, 1, ButtonLabels::usual());
  draw_layers(world, canvas, depths.front, std::nullopt);
}

void Scene::draw_layers(const World& world, const Canvas& canvas, std::span<const Layer> layers,
                        std::optional<Vec2> center) {
  for (const Layer& layer : layers) {
    if (layer.visible) draw_layer(canvas, art_, world.stage().level, layer, world.tick(), center);
  }
}

void Scene::draw_actors(const World& world, const Canvas& canvas, float blend,
                        const ButtonLabels& labels) {
  looks_.clear();
  for (const auto& entity : world.state().entities) entity->show(world, looks_);
  for (const Look& look : looks_) draw_look(canvas, art_, font_, look, blend);
  for (const Look& look : looks_) {
    const bool seen = !look.text.empty() && look.box.grown(6).overlaps(canvas.view());
    if (seen && speech) draw_speech(canvas, font_, look, labels.fill_in(look.text));
  }
  hero_.draw(canvas, art_, font_, world, effects.scarf, blend);
  particles_.draw(canvas, blend);
}
