// What the bodies of entities touch and overlap.
#include "physics/physics.hpp"

namespace {

// Adds a contact to the list, once for each of its two sides that is an entity's.
void add_both_sides(Part a, Part b, std::vector<BodyContact>& list) {
  for (const BodyContact contact : {BodyContact{a, b}, BodyContact{b, a}}) {
    if (is_entity(contact.own.owner)) list.push_back(contact);
  }
}

void sort_without_repeats(std::vector<BodyContact>& list) {
  std::ranges::sort(list);
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

}  // namespace

// Box2D's events are compared with `touching`, which a snapshot holds, and not passed straight on.
// That is because restoring a snapshot moves bodies, and so begins and ends contacts of its own.
const BodyContactChanges& Physics::take_body_contacts(std::vector<BodyContact>& touching) {
  auto& [began, ended] = contact_changes_;
  began.clear();
  ended.clear();
  if (listener_.begun.empty() && !listener_.any_ended) return contact_changes_;

  std::vector<BodyContact>& now = contacts_now_;
  now.clear();
  for (b2Contact* contact = world_.GetContactList(); contact != nullptr;
       contact = contact->GetNext()) {
    if (!contact->IsTouching()) continue;
    add_both_sides(part_of(*contact->GetFixtureA()), part_of(*contact->GetFixtureB()), now);
  }
  sort_without_repeats(now);

  std::vector<BodyContact>& at_any_time = listener_.begun;
  at_any_time.insert(at_any_time.end(), now.begin(), now.end());
  at_any_time.insert(at_any_time.end(), touching.begin(), touching.end());
  sort_without_repeats(at_any_time);

  std::ranges::set_difference(at_any_time, touching, std::back_inserter(began));
  std::ranges::set_difference(at_any_time, now, std::back_inserter(ended));
  touching = now;
  listener_.begun.clear();
  listener_.any_ended = false;
  return contact_changes_;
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
