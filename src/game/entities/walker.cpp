// An enemy that follows its `path` at `speed`. With no path, it walks to and fro on its ledge. A
// stomp defeats it. Copy it for an enemy on foot.
#include "game/enemies.hpp"

namespace {

struct Walker : Entity {
  Box start;
  TilesPerSecond speed;
  std::optional<Patrol> patrol;
  float facing = 1;
  Legs legs;

  explicit Walker(const Placement& from)
      : Entity(from),
        start(box),
        speed(from.properties().number("speed", 2, 0, 60)),
        patrol(from.patrol(speed)) {
    from.require_body_size();
  }

  void think(World& world) override {
    if (patrol) {
      follow_path();
    } else if (!legs.can_sleep(world, *this)) {
      pace(world);
    }
  }

  void follow_path() {
    const Box next = start.moved(patrol->offset(age));
    if (next.min.x != box.min.x) facing = sign(next.min.x - box.min.x);
    box = next;
  }

  // Walks on, and turns round at a wall, a drop or a hazard.
  void pace(const World& world) {
    const bool stepped = legs.try_quick_step(world, *this, facing * speed);
    if (stepped) return;
    const auto can_go = [&](float way) {
      const Tiles step = way * std::max(speed * tick_time, 0.1F);
      return legs.grounded && !ledge_ends(world.physics(), box, step);
    };
    const bool goes_on = can_go(facing);
    const bool turns = !goes_on && can_go(-facing);
    if (turns) facing = -facing;
    legs.move(world, *this, goes_on || turns ? facing * speed : 0);
  }

  void touch(World& world, Vec2 feet) override { stomp_or_hurt(world, *this, feet); }
  bool struck(World& world) override { return defeat(world, *this); }
  void fields(Fields& field) const override {
    field("facing", facing);
    legs.fields(field);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    Look self = look(moved.x == 0 ? "idle" : "walk");
    self.mirrored = facing < 0;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind walker_entity() { return kind_of<Walker>(); }
