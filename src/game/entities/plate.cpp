// A switch that is on while the player, or a dynamic body such as a crate, is in its box. Copy it
// for a switch of your own.
#include "game/world.hpp"

namespace {

struct Plate : Entity {
  using Entity::Entity;
  bool pressed = false;

  void after_physics(World& world) override {
    const bool by_player = !world.dead() && box.overlaps(world.player().box());
    const bool was_pressed = pressed;
    pressed = by_player || !world.physics().loose_bodies_in(box).empty();
    if (pressed != was_pressed) world.report({pressed ? "plate_on" : "plate_off", box.feet()});
  }

  bool is_on(const World& /*world*/) const override { return pressed; }
  void fields(Fields& field) const override { field("on", pressed); }

  // A row of small plates covers a wide box.
  void show(const World& /*world*/, Looks& looks) const override {
    const int count = std::clamp(static_cast<int>(std::lround(box.size().x)), 1, 100);
    for (int i = 0; i < count; ++i) {
      Look piece = look(pressed ? "on" : "idle");
      const Tiles offset = static_cast<float>(i) - static_cast<float>(count - 1) / 2;
      piece.box = Box::standing_at(box.feet() + Vec2{offset, 0}, {1, 1});
      looks.push_back(piece);
    }
  }
};

}  // namespace

EntityKind plate_entity() { return kind_of<Plate>(); }
