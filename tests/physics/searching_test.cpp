// Our own search of Box2D's tree, against Box2D's.
#include "physics/box2d_internals.hpp"
#include "support/play.hpp"

namespace {

struct FixtureList final : b2QueryCallback {
  std::vector<b2Fixture*> found;
  bool ReportFixture(b2Fixture* fixture) override {
    found.push_back(fixture);
    return true;
  }
};

}  // namespace

TEST_CASE("a search finds what QueryAABB finds, in the same order, as bodies are added") {
  Dice dice(3);
  const auto any_box = [&] {
    return cell_box(dice.whole(0, 20), dice.whole(0, 20), dice.whole(1, 4), dice.whole(1, 4));
  };
  b2World world({0, 0});
  std::size_t total = 0;
  for (int round = 0; round < 200; ++round) {
    const b2AABB area = to_b2(any_box());
    FixtureList theirs;
    world.QueryAABB(&theirs, area);
    std::vector<b2Fixture*> ours;
    each_fixture_in(world, area, [&](b2Fixture& fixture) { ours.push_back(&fixture); });
    CHECK(ours == theirs.found);
    total += ours.size();

    const Box box = any_box();
    b2BodyDef definition;
    definition.position = to_b2(box.center());
    b2PolygonShape shape;
    shape.SetAsBox(box.size().x / 2, box.size().y / 2);
    world.CreateBody(&definition)->CreateFixture(&shape, 0);
  }
  CHECK(total > 500);
}
