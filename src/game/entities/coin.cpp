// Stays collected after a death.
#include "game/world.hpp"

namespace {

struct Coin : Entity {
  using Entity::Entity;

  void touch(World& world, Vec2 /*feet*/) override {
    world.collect(*this);
    ++world.progress().coins;
    world.report({"collect", box.center()});
  }
};

}  // namespace

EntityKind coin_entity() { return paintable<Coin>(); }
