#include "physics/contact_listener.hpp"

#include "physics/physics.hpp"

namespace {

// A bullet that comes from above is stopped before the shapes inside the skins meet. So whatever
// lies deeper came from below or from the side, and no memory of its path is needed.
bool rests_on_top(const Manifold& manifold) {
  return is_floor(manifold.normal) && manifold.gap >= -2 * b2_polygonRadius;
}

// Skins are rounded, so a polygon that lies flush with the floor or a wall would catch a corner.
bool only_catches_a_corner(const Manifold& manifold, const Box& body) {
  b2AABB bounds{};
  manifold.other->GetShape()->ComputeAABB(&bounds, manifold.other->GetBody()->GetTransform(), 0);
  const Box other = from_b2(bounds).grown(-b2_polygonRadius);
  const Box inner = body.grown(-skin);
  if (std::abs(manifold.normal.x) > 0.999F)
    return other.min.y >= inner.max.y || other.max.y <= inner.min.y;
  return std::abs(manifold.normal.y) > 0.999F &&
         (other.min.x >= inner.max.x || other.max.x <= inner.min.x);
}

}  // namespace

Manifold::Manifold(b2Contact& contact, const b2Body& body) {
  b2WorldManifold world;
  contact.GetWorldManifold(&world);
  const bool is_a = contact.GetFixtureA()->GetBody() == &body;
  other = is_a ? contact.GetFixtureB() : contact.GetFixtureA();
  normal = from_b2(is_a ? -world.normal : world.normal);
  for (int i = 0; i < contact.GetManifold()->pointCount; ++i) {
    point += from_b2(world.points[i]) / static_cast<float>(contact.GetManifold()->pointCount);
    gap = std::min(gap, world.separations[i]);
  }
}

void ContactListener::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
  for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
    if (fixture->GetBody()->GetType() != b2_dynamicBody) continue;
    const Manifold manifold(*contact, *fixture->GetBody());
    const bool passes =
        physics_.surface(physics_.part_of(*manifold.other)).one_way && !rests_on_top(manifold);
    const bool snags = physics_.part_of(*fixture).owner == player_owner &&
                       manifold.other->GetType() == b2Shape::e_polygon &&
                       only_catches_a_corner(manifold, physics_.player_box());
    if (passes || snags) contact->SetEnabled(false);
  }
}

void ContactListener::queue(b2Contact& contact, ContactEvent::Change change) {
  const Part a = physics_.part_of(*contact.GetFixtureA());
  const Part b = physics_.part_of(*contact.GetFixtureB());
  if (a.owner == player_owner) events.push_back({change, b});
  if (b.owner == player_owner) events.push_back({change, a});
}
