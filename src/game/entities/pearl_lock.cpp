// A switch that is on once the player has found `pearls` pearls, in any levels. It shows a socket
// for each. Copy it for something that a saved value unlocks.
#include "game/world.hpp"

namespace {

struct PearlLock : Entity {
  int needed;

  explicit PearlLock(const Placement& from)
      : Entity(from), needed(static_cast<int>(from.properties().number("pearls", 4, 1, 50))) {}

  bool is_on(const World& world) const override { return world.saved("pearls") >= needed; }

  void show(const World& world, Looks& looks) const override {
    const Tiles spacing = box.size().x / static_cast<float>(needed);
    for (int i = 0; i < needed; ++i) {
      const Vec2 feet{box.min.x + spacing * (static_cast<float>(i) + 0.5F), box.max.y};
      looks.push_back({.sprite = "pearl",
                       .animation = i < world.saved("pearls") ? "idle" : "missing",
                       .time = age,
                       .box = Box::standing_at(feet, {0.5F, 0.5F})});
    }
  }
};

}  // namespace

EntityKind pearl_lock_entity() { return kind_of<PearlLock>(); }
