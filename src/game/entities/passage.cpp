// Takes the player to the file `map`, at the spawn whose name is its `spawn`. Set `hidden` for one
// at the edge of a map, which needs no doorway. Copy it for a door that opens with up or a key.
#include "game/world.hpp"

namespace {

struct Passage : Entity {
  RoomLinkId link;
  bool hidden;
  bool ready = false;

  explicit Passage(const Placement& from)
      : Entity(from), link(from.room_link()), hidden(from.properties().flag("hidden", false)) {}

  // A player who arrives inside it must step out first, or it would send them straight back.
  void think(World& world) override {
    if (!box.overlaps(world.player().box())) ready = true;
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (ready) world.follow(link);
  }

  void fields(Fields& field) const override { field("ready", ready); }

  void show(const World& /*world*/, Looks& looks) const override {
    if (!hidden) looks.push_back(look());
  }
};

}  // namespace

EntityKind passage_entity() { return kind_of<Passage>(); }
