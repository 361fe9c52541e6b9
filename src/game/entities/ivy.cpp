// Hanging leaves that hide a nook. They fade while the player is behind them, and stop nothing.
// Copy it for scenery that reacts to the player.
#include "game/world.hpp"

namespace {

struct Ivy : Entity {
  using Entity::Entity;
  bool parted = false;  // true while the player is behind it
  float opacity = 1;

  void think(World& world) override {
    const bool covers_player = box.overlaps(world.player().box());
    if (covers_player && !parted) world.report({"rustle", world.player().box().center()});
    parted = covers_player;
    opacity = approach(opacity, parted ? 0.15F : 1, 0.08F);
  }

  void fields(Fields& field) const override { field("parted", parted); }

  // The ragged tips hang below the box.
  void show(const World& /*world*/, Looks& looks) const override {
    Look leaves = look();
    leaves.fit = Look::Fit::repeat;
    leaves.tint = faded({}, opacity);
    leaves.in_front = true;
    looks.push_back(leaves);
    leaves.animation = "tip";
    leaves.box = {{box.min.x, box.max.y}, box.max + Vec2{0, 1}};
    looks.push_back(leaves);
  }
};

}  // namespace

EntityKind ivy_entity() { return kind_of<Ivy>(); }
