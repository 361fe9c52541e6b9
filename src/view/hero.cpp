// Draws the player: which animation plays, and how the sprite squashes and stretches.
#include "view/hero.hpp"

namespace {

constexpr Ticks idle_before_fidget = 4 * ticks_per_second;
constexpr Ticks after_image_life = 16;
constexpr Tiles after_image_gap = 1.2F;
constexpr TilesPerSecond hardest_fall = 24.5F;  // A faster one squashes no more.

// A dash up or down stretches the sprite instead of squashing it, and not by as much.
constexpr float steep_dash_squash = -0.68F;

// Chooses the tag of assets/sprites/player.json to play. The first rule that fits wins.
std::string_view animation_for(const World& world) {
  const Player& player = world.player();
  if (world.dead()) return "death";
  if (player.dash.active()) return "dash";
  if (!player.requests.animation.empty()) return player.requests.animation;
  if (player.ride) return "ride";
  if (player.sliding) return "slide";
  if (!player.ground && player.velocity.y < -4) return "rise";
  if (!player.ground) return player.velocity.y < 4 ? "apex" : "fall";
  if (player.velocity.x * player.facing < 0) return "skid";
  if (std::abs(player.velocity.x) > 0.4F) return "run";
  return world.finished() ? "cheer" : "idle";
}

// Plays the "fidget" animation once after every few seconds of idling, if the sprite has one.
void add_fidget(Look& look, const Sprite& sprite) {
  const Sprite::Animation* fidget = sprite.find("fidget");
  if (look.animation != "idle" || fidget == nullptr) return;
  int milliseconds = 0;
  for (const Sprite::Frame& frame : fidget->frames) milliseconds += frame.milliseconds;
  look.time %= idle_before_fidget + to_ticks(static_cast<float>(milliseconds) / 1000);
  if (look.time < idle_before_fidget) return;
  look.animation = "fidget";
  look.time -= idle_before_fidget;
}

// Returns how far to lower the sprite on a slope. The player's box rests on its corner there, which
// would leave the feet in the air.
Tiles gap_to_slope(const World& world) {
  const Player& player = world.player();
  if (!player.ground || player.ride) return 0;
  const Tiles reach = player.size.x / 2 * steepest_slope + sprite_pixel;
  const Box paw = Box::standing_at(player.feet, Vec2{0.5F, 1} * sprite_pixel);
  const auto hit = world.physics().cast(paw, {0, reach});
  const bool on_slope = hit && is_floor(hit->normal) && steepness(hit->normal) > 0.1F;
  return on_slope ? std::max(hit->fraction, 0.0F) * reach : 0;
}

// Casts a ray down for each column of pixels, so that the shadow lies on slopes and stops at
// ledges. The further the ground is, the smaller the shadow.
void draw_shadow(const Canvas& canvas, const World& world, Vec2 feet) {
  constexpr Tiles reach = 8;
  constexpr Tiles lift = 0.25F;  // the casts begin this far above the feet
  const Player& player = world.player();
  const auto half = static_cast<int>(player.size.x / sprite_pixel / 2) + 1;
  for (int column = -half; column < half; ++column) {
    const Tiles x = (static_cast<float>(column) + 0.5F) * sprite_pixel;
    const Vec2 start{feet.x + x, player.feet.y - lift};
    const auto hit =
        world.physics().cast(Box::standing_at(start, Vec2{0.5F, 1} * sprite_pixel), {0, reach});
    if (!hit || !is_floor(hit->normal) || hit->fraction < 0) continue;
    const Tiles radius = static_cast<float>(half) * sprite_pixel * (1.05F - 0.85F * hit->fraction);
    const float from_middle = std::abs(x) / radius;
    if (from_middle >= 1) continue;
    const Vec2 ground{feet.x, on_grid(start + Vec2{0, hit->fraction * reach}).y};
    int thickness = 1;
    if (from_middle < 0.85F) thickness = 2;
    if (from_middle < 0.55F) thickness = 3;
    Pixels{canvas, ground}.fill({column, 0, 1, thickness}, faded(colors::ink, 0.42F));
  }
}

}  // namespace

void Hero::update(const World& world, const ScarfStyle& style) {
  if (attempt_ != world.state().attempt) scarf_ = {};
  attempt_ = world.state().attempt;
  const std::string_view animation = animation_for(world);
  time_ = animation == animation_ ? time_ + 1 : 0;
  animation_ = animation;
  update_lean(world);
  update_squash(world);
  update_after_images(world);
  const Vec2 neck = style.neck * stretch() * Vec2{world.player().facing, 1} * sprite_pixel;
  scarf_.update(world, style, rotated(neck, lean_));
}

// Turns the sprite to match the rail that it rides, or into a run, by the shorter way round.
void Hero::update_lean(const World& world) {
  const Tuning& tuning = world.tuning();
  const Player& player = world.player();
  const float pace = player.velocity.x / (tuning.run_speed * tuning.run_sprint_scale);
  float wanted = world.dead() ? 0 : tuning.juice_run_lean * std::clamp(pace, -1.0F, 1.0F);
  if (const auto& ride = player.ride)
    wanted = degrees_of(ride->rail.direction(ride->at) * ride->upright);
  const float fastest = tuning.rail_lean_speed * tick_time;
  const float turn = std::clamp(std::remainder(wanted - lean_, 360.0F), -fastest, fastest);
  lean_ = std::remainder(lean_ + turn, 360.0F);
}

// Events squash or stretch the sprite at once. A damped spring then pulls it back into shape.
void Hero::update_squash(const World& world) {
  const Player& player = world.player();
  const Tuning& tuning = world.tuning();
  const auto hardness = [](TilesPerSecond speed) {
    return std::clamp(speed / hardest_fall, 0.0F, 1.0F);
  };
  const float rest =
      animation_ == "fall" ? -tuning.juice_fall_stretch * hardness(player.velocity.y) : 0;
  const float rate = 0.2F / tuning.juice_recovery_time;  // At a rate of 1, it settles in 0.2 s.
  const float stiffness = 0.12F * rate * rate;
  const float damping = std::pow(0.66F, rate);
  squash_speed_ = (squash_speed_ + (rest - squash_) * stiffness) * damping;
  squash_ += squash_speed_;
  const auto set_squash = [&](float squash) {
    squash_ = squash;
    squash_speed_ = 0;
  };
  for (const Event& event : world.events()) {
    if (event.type == "jump")
      set_squash(player.thrown ? -tuning.juice_spring_stretch : -tuning.juice_jump_stretch);
    if (event.type == "dash")
      set_squash(tuning.juice_dash_squash *
                 (player.dash.direction().y == 0 ? 1 : steep_dash_squash));
    if (event.type == "respawn") set_squash(-tuning.juice_spring_stretch * 1.25F);
    if (const auto* landing = std::get_if<Landing>(&event.detail))
      set_squash(tuning.juice_land_squash * hardness(landing->speed));
  }
}

// A dash leaves fading copies of the sprite behind it.
void Hero::update_after_images(const World& world) {
  for (AfterImage& image : after_images_) ++image.age;
  std::erase_if(after_images_, [](const auto& image) { return image.age >= after_image_life; });
  if (animation_ != "dash") return;
  Look look = look_of(world);
  look.box = look.box.moved(-look.moved);  // where the player was as the tick began
  look.moved = {};
  if (time_ == 0 || after_images_.empty() ||
      length(look.box.feet() - after_images_.back().look.box.feet()) > after_image_gap)
    after_images_.push_back({look});
}

std::string_view Hero::repeating_effect() const {
  if (animation_ == "run" && time_ % 12 == 8) return "step";
  if (animation_ == "skid" && time_ % 4 == 0) return "skid";
  if (animation_ == "slide" && time_ % 5 == 4) return "sliding";
  if (animation_ == "ride" && time_ % 4 == 3) return "riding";
  return animation_ == "dash" ? "dashing" : "";
}

Look Hero::look_of(const World& world) const {
  const Player& player = world.player();
  return {.sprite = "player",
          .animation = animation_,
          .time = time_,
          .box = player.box().moved({0, gap_to_slope(world)}),
          .moved = world.dead() ? Vec2{} : player.moved,
          .mirrored = player.facing < 0,
          .across = rotated({1, 0}, lean_),
          .tint = world.dead() ? Color{} : player.requests.tint};
}

void Hero::draw(const Canvas& canvas, Art& art, const Font& font, const World& world,
                const ScarfStyle& style, float blend) {
  Look look = look_of(world);
  const Art::Sheet& sheet = art.sheet(look.sprite);
  add_fidget(look, sheet.sprite);
  const Vec2 feet = anchor_of(look, blend);
  if (!world.dead()) draw_shadow(canvas, world, feet);
  if (sheet.texture == nullptr) return draw_look(canvas, art, font, look, blend);

  for (const AfterImage& image : after_images_) {
    const float opacity = 1 - to_seconds(image.age) / to_seconds(after_image_life);
    sprite_.draw(canvas, sheet, image.look, 1, {1, 1}, faded(style.color, 0.7F * opacity));
  }
  sprite_.draw(canvas, sheet, look, blend, stretch());
  if (style.enabled && !world.dead()) scarf_.draw({canvas, feet}, style);
}
