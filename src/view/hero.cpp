#include "view/hero.hpp"

namespace {

std::string_view animation_for(const World& world) {
  const Player& player = world.player();
  if (world.dead()) return "death";
  if (player.dash.active()) return "dash";
  if (player.ride) return "ride";
  if (player.sliding) return "slide";
  if (!player.ground) {
    return player.velocity.y < -4 ? "rise" : player.velocity.y < 4 ? "apex" : "fall";
  }
  if (player.velocity.x * player.facing < 0) return "skid";
  return std::abs(player.velocity.x) > 0.4F ? "run" : "idle";
}

float lean_for(const Player& player) {
  return player.ride
             ? degrees_of(player.ride->rail.direction(player.ride->at) * player.ride->upright)
             : 0;
}

void draw_shadow(const Canvas& canvas, const World& world, Vec2 feet) {
  constexpr Tiles reach = 7;
  const auto height = world.controller().height_above_ground(reach);
  if (!height || world.dead() || world.player().ground) return;
  const Tiles width = world.player().size.x * (1 - *height / reach);
  const Vec2 ground{feet.x, world.player().feet.y + *height};
  const Color shade{colors::ink.r, colors::ink.g, colors::ink.b, 70};
  canvas.fill(Box::standing_at(ground + Vec2{0, sprite_pixel}, {width, sprite_pixel}), shade);
  canvas.fill(Box::standing_at(ground + Vec2{0, 2 * sprite_pixel}, {width * 0.6F, sprite_pixel}),
              shade);
}

}  // namespace

void Hero::follow(const World& world) {
  const std::string_view animation = animation_for(world);
  time_ = std::exchange(animation_, animation) == animation ? time_ + 1 : 0;
  const float turn = world.tuning().rail_turn_speed * tick_time;
  lean_ = std::remainder(
      lean_ + std::clamp(std::remainder(lean_for(world.player()) - lean_, 360.0F), -turn, turn),
      360.0F);
  squash_ = approach(squash_, 0, 0.035F);
  for (const Event& event : world.events()) {
    if (event.type == "jump") squash_ = -0.3F;
    if (const auto* landing = std::get_if<Landing>(&event.detail)) {
      squash_ = std::clamp(landing->speed / 55, 0.0F, 0.4F);
    }
  }
}

void Hero::draw(const Canvas& canvas, Art& art, const Font& font, const World& world,
                float blend) const {
  const Player& player = world.player();
  const Look look{.sprite = "coyote",
                  .animation = animation_,
                  .time = time_,
                  .box = player.box(),
                  .moved = world.dead() ? Vec2{} : player.moved,
                  .mirrored = player.facing < 0,
                  .across = rotated({1, 0}, lean_)};
  draw_shadow(canvas, world, player.feet + look.moved * (blend - 1));
  draw_look(canvas, art, font, look, blend, {1 + squash_, 1 - squash_});
}
