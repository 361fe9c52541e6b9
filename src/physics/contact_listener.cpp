#include "physics/contact_listener.hpp"

#include "physics/physics.hpp"

namespace {

// Box2D stops a body that falls on to a ledge before it sinks in. So a body that is any deeper must
// have come from below or from the side, and we need not remember its path.
bool rests_on_top(const Manifold& manifold) {
  return is_floor(manifold.normal) && manifold.gap >= -2 * b2_polygonRadius;
}

// Box2D pads every shape a little. So a platform that is flush with the floor or a wall sticks out
// by that padding, and would stop a player who is only sliding past.
bool only_catches_a_corner(const Manifold& manifold, const Box& body) {
  if (manifold.other->GetType() != b2Shape::e_polygon) return false;
  b2AABB bounds{};
  manifold.other->GetShape()->ComputeAABB(&bounds, manifold.other->GetBody()->GetTransform(), 0);
  const Box other = from_b2(bounds).grown(-b2_polygonRadius);
  const Box inner = body.grown(-skin);
  const bool is_above_or_below = other.min.y >= inner.max.y || other.max.y <= inner.min.y;
  const bool is_to_one_side = other.min.x >= inner.max.x || other.max.x <= inner.min.x;
  if (std::abs(manifold.normal.x) > 0.999F) return is_above_or_below;
  if (std::abs(manifold.normal.y) > 0.999F) return is_to_one_side;
  return false;
}

// Where two pieces of rock meet at a point, as a slope under a block does, Box2D may report a deep
// overlap with an edge on the far side of that point. It would be ground in the middle of a wall.
bool is_ghost_edge(const Manifold& manifold, const Box& body) {
  if (manifold.other->GetType() != b2Shape::e_edge || manifold.gap > -4 * skin) return false;
  const auto& edge = static_cast<const b2EdgeShape&>(*manifold.other->GetShape());
  const b2Transform& place = manifold.other->GetBody()->GetTransform();
  const Segment side{from_b2(b2Mul(place, edge.m_vertex1)), from_b2(b2Mul(place, edge.m_vertex2))};
  return !touches(body.grown(-skin), {}, side);
}

}  // namespace

void ContactListener::queue(b2Contact& contact, ContactEvent::Change change) {
  const Part a = physics_.part_of(*contact.GetFixtureA());
  const Part b = physics_.part_of(*contact.GetFixtureB());
  if (a.owner == player_owner) events.push_back({change, b});
  if (b.owner == player_owner) events.push_back({change, a});

  if (!is_entity(a.owner) && !is_entity(b.owner)) return;
  const bool begins = change == ContactEvent::Change::begin;
  if (begins && is_entity(a.owner)) begun.push_back({a, b});
  if (begins && is_entity(b.owner)) begun.push_back({b, a});
  if (!begins) any_ended = true;
}

void ContactListener::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
  for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
    if (fixture->GetBody()->GetType() != b2_dynamicBody) continue;
    const Manifold manifold(*contact, *fixture->GetBody());
    const bool is_one_way = physics_.surface(physics_.part_of(*manifold.other)).one_way;
    const bool passes_through = is_one_way && !rests_on_top(manifold);
    if (passes_through) contact->SetEnabled(false);

    if (physics_.part_of(*fixture).owner != player_owner) continue;
    const Box body = physics_.player_box();
    const bool snags = only_catches_a_corner(manifold, body) || is_ghost_edge(manifold, body);
    if (snags) contact->SetEnabled(false);
  }
}

Manifold::Manifold(b2Contact& contact, const b2Body& body) {
  b2WorldManifold world;
  contact.GetWorldManifold(&world);
  const bool is_a = contact.GetFixtureA()->GetBody() == &body;
  other = is_a ? contact.GetFixtureB() : contact.GetFixtureA();
  normal = from_b2(is_a ? -world.normal : world.normal);
  const int count = contact.GetManifold()->pointCount;
  for (int i = 0; i < count; ++i) {
    point += from_b2(world.points[i]) / static_cast<float>(count);
    gap = std::min(gap, world.separations[i]);
  }
}
