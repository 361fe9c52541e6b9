// Launches the player `height` tiles up from where they touch it, and refills their air moves.
// Copy it for an entity that moves the player.
#include "game/world.hpp"

namespace {

struct Spring : Entity {
  Tiles height;
  Ticks touched_at = -1;
  std::optional<Ticks> sprung_at;

  explicit Spring(const Placement& from)
      : Entity(from), height(from.properties().number("height", 6, 0.1F, 100)) {}

  void touch(World& world, Vec2 feet) override {
    // The player takes a few ticks to rise out of the box, and must be launched only once.
    const bool still_leaving = touched_at == age - 1 && world.player().velocity.y < 0;
    touched_at = age;
    if (still_leaving) return;
    sprung_at = age;
    world.controller().throw_up(feet, height);
    world.controller().refill_air_moves();
  }

  void fields(Fields& field) const override { field("touched_at", touched_at); }

  void show(const World& /*world*/, Looks& looks) const override {
    const bool bouncing = sprung_at && age - *sprung_at < 20;
    Look self = look(bouncing ? "bounce" : "idle");
    self.time = age - sprung_at.value_or(0);
    looks.push_back(self);
  }
};

}  // namespace

EntityKind spring_entity() { return kind_of<Spring>(); }
