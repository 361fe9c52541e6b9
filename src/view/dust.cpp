#include "view/dust.hpp"

#include "core/easing.hpp"

namespace {

constexpr std::size_t most_specks = 1000;

bool is_wave(GrainShape shape) { return shape == GrainShape::ring || shape == GrainShape::hoop; }

// The share of its size that a grain has, as `age` runs from 0 to 1.
float swell(GrainShape shape, float age) {
  if (is_wave(shape)) return 0.25F + 0.75F * ease(Easing::cubic_out, age);
  if (shape == GrainShape::puff) return std::min(0.6F + 3 * age, 1.2F * (1 - age));
  return 1 - age * age;
}

}  // namespace

float Dust::scatter() { return static_cast<float>(random_() % 2001) / 1000 - 1; }

void Dust::add(const Spray& spray, Vec2 place, const Player& player) {
  const Vec2 facing{player.facing, 1};
  const float turn = scatter() * 180;
  for (int i = 0; i < spray.count && specks_.size() < most_specks; ++i) {
    const float degrees = turn + 360 * static_cast<float>(i) / static_cast<float>(spray.count);
    const Vec2 start = spray.offset + Vec2{scatter(), scatter()} * spray.area;
    const Vec2 own = spray.velocity + Vec2{scatter(), scatter()} * spray.spread;
    // A burst keeps its circle only if all of it is alike.
    const float vigour = is_wave(spray.shape) || spray.burst != 0 ? 1 : 1 + 0.3F * scatter();
    specks_.push_back({.shape = spray.shape,
                       .color = spray.colors[random_() % spray.colors.size()],
                       .size = spray.size * vigour,
                       .place = place + start * facing,
                       .velocity = own * facing + rotated({spray.burst, 0}, degrees) +
                                   player.world_velocity() * spray.inherit,
                       .gravity = spray.gravity,
                       .kept = std::exp(-spray.drag * tick_time),
                       .life = std::max(to_ticks(spray.life * vigour), 1)});
  }
}

void Dust::advance() {
  for (Speck& speck : specks_) {
    speck.velocity = speck.velocity * speck.kept + Vec2{0, speck.gravity * tick_time};
    speck.place += speck.velocity * tick_time;
    ++speck.age;
  }
  std::erase_if(specks_, [](const Speck& speck) { return speck.age >= speck.life; });
}

void Dust::draw(const Canvas& canvas, float blend) const {
  for (const Speck& speck : specks_) {
    const float age = static_cast<float>(speck.age) / static_cast<float>(speck.life);
    const Vec2 place = speck.place - speck.velocity * (speck.age > 0 ? tick_time * (1 - blend) : 0);
    const Color color = faded(speck.color, is_wave(speck.shape) ? 1.5F - 1.5F * age : 1);
    Pixels{canvas, on_grid(place)}.grain(speck.shape, speck.size * swell(speck.shape, age), color,
                                         speck.velocity);
  }
}
