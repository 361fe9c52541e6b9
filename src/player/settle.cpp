// From contacts to a verdict on the ground: the half of a tick after Box2D's step.
#include <tuple>

#include "player/controller.hpp"
#include "player/slide.hpp"

namespace {

constexpr TilesPerSecond still = 0.001F;

}  // namespace

void Controller::settle() {
  hear_contacts();
  stop_at_walls();
  const std::optional<Ground> ground = stick_to_ground(find_ground());
  if (ground && !player_.ground) land();
  if (!ground && player_.ground) player_.velocity.y = std::max(player_.velocity.y, 0.0F);
  player_.ground = ground;
  if (player_.velocity.y > -still) end_rise();
  offer_footing();
  player_.moved = player_.feet - feet_before_;
}

void Controller::hear_contacts() {
  player_.feet = from_b2(physics_.player().GetPosition());
  contacts_.hear(physics_);
}

void Controller::stop_at_walls() {
  for (const Touch& touch : contacts_.touches()) {
    if (is_floor(touch.normal)) continue;
    if (is_ceiling(touch.normal) && !player_.ground) {
      player_.velocity.y = std::max(player_.velocity.y, 0.0F);
      player_.hanging = false;
    } else if (player_.velocity.x * touch.normal.x < -still) {
      player_.velocity.x = 0;
    }
  }
}

std::optional<Ground> Controller::find_ground() const {
  // Of several supports: the one that lifts most, then one that gives a jump, then the nearest.
  const auto rank = [&](const Touch& touch) {
    return std::tuple(physics_.velocity_at(touch.part, touch.point).y,
                      !physics_.surface(touch.part).footing,
                      std::abs(touch.point.x - player_.feet.x));
  };
  std::optional<Touch> best;
  for (Touch touch : contacts_.touches()) {
    // A steep slope holds the player up if something opposite stops the slide.
    const bool wedged = is_wall(touch.normal) && touch.normal.y < -0.01F &&
                        std::ranges::any_of(contacts_.touches(), [&](const Touch& other) {
                          return is_wall(other.normal) && other.normal.x * touch.normal.x < 0;
                        });
    if (wedged) touch.normal = upward;
    const Vec2 relative = player_.velocity - physics_.velocity_at(touch.part, touch.point);
    const bool leaving = !player_.ground && dot(relative, touch.normal) > still;
    if (is_floor(touch.normal) && !leaving && (!best || rank(touch) < rank(*best))) best = touch;
  }
  return best ? std::optional(Ground{*best, physics_.surface(best->part)}) : std::nullopt;
}

// A run over a crest or down a slope ends a little above it. The downward cast puts the feet back,
// and the contact that this begins is what counts as ground.
std::optional<Ground> Controller::stick_to_ground(std::optional<Ground> ground) {
  if (!ground && !player_.ground) return ground;
  constexpr float steepest_drop = 1.16F;  // for each tile across
  const Vec2 moved = player_.feet - feet_before_;
  const Tiles reach =
      ground ? skin : 4 * skin + std::abs(moved.x) * steepest_drop - std::min(moved.y, 0.0F);
  const auto drop = height_above_ground(reach);
  const Tiles precision = std::max(1e-4F, length(player_.feet) * 2e-7F);
  if (!drop || std::abs(*drop) < precision) return ground;
  shift({0, *drop});
  physics_.update_contacts();
  hear_contacts();
  return find_ground();
}

std::optional<Tiles> Controller::height_above_ground(Tiles reach) const {
  const auto hit = physics_.cast(player_.box(), {0, reach});
  return hit && is_floor(hit->normal) ? std::optional(hit->fraction * reach) : std::nullopt;
}

void Controller::land() {
  events_.push_back({"land", player_.feet, Landing{player_.velocity.y}});
  player_.velocity.y = 0;
  player_.hanging = false;
}

void Controller::offer_footing() {
  if (player_.ground && player_.ground->surface.footing) {
    const Ground& ground = *player_.ground;
    player_.jump.set_footing({JumpSource::Kind::ground, ground.touch.normal, ground.surface});
  } else {
    player_.jump.clear_footing();
  }
}

void Controller::end_rise() { act_on(player_.jump.end_rise()); }
