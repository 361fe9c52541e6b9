// What the bodies of entities touch and overlap.
#include "physics/physics.hpp"

namespace {

// Lists each contact once for each of its two sides that is an entity's, in a fixed order.
std::vector<BodyContact> from_both_sides(const std::vector<BodyContact>& pairs) {
  std::vector<BodyContact> all;
  for (const auto& [a, b] : pairs) {
    if (is_entity(a.owner)) all.push_back({a, b});
    if (is_entity(b.owner)) all.push_back({b, a});
  }
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

}  // namespace

// Box2D's events are compared with `touching`, which a snapshot holds, and not passed straight on.
// That is because restoring a snapshot moves bodies, and so begins and ends contacts of its own.
BodyContactChanges Physics::take_body_contacts(std::vector<BodyContact>& touching) {
  if (listener_.begun.empty() && !listener_.any_ended) return {};
  std::vector<BodyContact> pairs;
  for (b2Contact* contact = world_.GetContactList(); contact != nullptr;
       contact = contact->GetNext()) {
    if (!contact->IsTouching()) continue;
    pairs.push_back({part_of(*contact->GetFixtureA()), part_of(*contact->GetFixtureB())});
  }
  const std::vector<BodyContact> now = from_both_sides(pairs);
  pairs.insert(pairs.end(), listener_.begun.begin(), listener_.begun.end());
  pairs.insert(pairs.end(), touching.begin(), touching.end());
  const std::vector<BodyContact> at_any_time = from_both_sides(pairs);

  BodyContactChanges changes;
  std::ranges::set_difference(at_any_time, touching, std::back_inserter(changes.began));
  std::ranges::set_difference(at_any_time, now, std::back_inserter(changes.ended));
  touching = now;
  listener_.begun.clear();
  listener_.any_ended = false;
  return changes;
}

Box box_around(const b2Body& body) {
  Box box = Box::around({});
  for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr;
       fixture = fixture->GetNext()) {
    for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
      b2AABB bounds{};
      fixture->GetShape()->ComputeAABB(&bounds, body.GetTransform(), child);
      box = box.joined(from_b2(bounds));
    }
  }
  return box;
}

std::vector<b2Body*> Physics::loose_bodies_in(const Box& area) const {
  std::vector<b2Body*> found;
  for (const auto& [part, entry] : bodies_) {
    b2Body& body = *entry.body;
    const bool is_loose = is_entity(part.owner) && body.GetType() == b2_dynamicBody;
    if (is_loose && body.IsEnabled() && box_around(body).overlaps(area)) found.push_back(&body);
  }
  return found;
}
