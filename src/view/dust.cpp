#include "view/dust.hpp"

namespace {

struct Burst {
  std::string_view event;
  int count;
  Vec2 spread;  // tiles a second, either way
  Vec2 drift;
  Color color;
};

constexpr Burst bursts[] = {
    {"jump", 6, {4, 1}, {0, -1}, colors::cream},
    {"land", 8, {7, 1}, {0, -1.5F}, colors::cream},
    {"dash", 12, {6, 4}, {0, -3}, colors::hero},
    {"stomp", 12, {9, 5}, {0, -2}, colors::cream},
    {"crumble", 14, {6, 4}, {0, 5}, {125, 104, 99}},
    {"collect", 8, {7, 7}, {0, 0}, colors::gold},
    {"refill", 12, {8, 8}, {0, 0}, {205, 240, 250}},
    {"power_up", 24, {10, 10}, {0, 0}, colors::gold},
    {"death", 26, {13, 13}, {0, -4}, colors::hero},
    {"respawn", 12, {6, 5}, {0, -5}, colors::cream},
    {"checkpoint", 16, {5, 7}, {0, -11}, colors::gold},
    {"goal", 60, {16, 12}, {0, -14}, colors::gold},
};

}  // namespace

void Dust::follow(const World& world) {
  for (Speck& speck : specks_) {
    speck.velocity = speck.velocity * 0.9F;
    speck.place += speck.velocity * tick_time;
    --speck.left;
  }
  std::erase_if(specks_, [](const Speck& speck) { return speck.left <= 0; });

  // A dash leaves a streak, and a slide scuffs the wall.
  const Player& player = world.player();
  for (float back = 0; player.dash.active() && !world.dead() && back < length(player.moved);
       back += 0.2F) {
    const Vec2 place = player.box().center() - normalized(player.moved) * back;
    specks_.push_back(
        {place + Vec2{0, static_cast<float>(random_() % 5) * 0.1F - 0.1F}, {}, 14, colors::hero});
  }
  if (player.sliding && !world.dead() && world.tick() % 5 == 0) {
    specks_.push_back(
        {player.feet + Vec2{player.facing * player.size.x / 2, 0}, {}, 12, colors::cream});
  }

  const auto scatter = [&] { return static_cast<float>(random_() % 2001) / 1000 - 1; };
  for (const Event& event : world.events()) {
    for (const Burst& burst : bursts) {
      for (int i = 0; burst.event == event.type && i < burst.count; ++i) {
        const Vec2 velocity = burst.drift + Vec2{scatter(), scatter()} * burst.spread;
        const Ticks life = 12 + static_cast<Ticks>(random_() % (burst.count + 6));
        specks_.push_back({event.place, velocity, life, burst.color});
      }
    }
  }
}

void Dust::draw(const Canvas& canvas, float blend) const {
  for (const Speck& speck : specks_) {
    const Tiles size = (speck.left > 12 ? 3.0F : speck.left > 5 ? 2.0F : 1.0F) * sprite_pixel;
    const Vec2 place = speck.place - speck.velocity * (tick_time * (1 - blend));
    canvas.fill(Box::standing_at(place, {size, size}), speck.color);
  }
}
