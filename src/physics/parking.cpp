// Box2D spends as much time on a platform that touches nothing as on one that carries the player.
// So a kinematic body with no dynamic body near it is "parked": we disable it, and move it
// ourselves at a tenth of the cost. Physics::cast() still sees it, but Box2D's own queries do not.
#include "core/ticks.hpp"
#include "physics/box2d_internals.hpp"
#include "physics/physics.hpp"

namespace {

// The body must be enabled, because Box2D keeps no bounds for a disabled one.
Box bounds_of(const b2Body& body) {
  Box box = Box::around({});
  for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr;
       fixture = fixture->GetNext()) {
    for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
      box = box.joined(from_b2(fixture->GetAABB(child)));
    }
  }
  return box;
}

}  // namespace

void Physics::park_far_platforms() {
  // Find everywhere that a dynamic body could reach during this step.
  near_loose_.clear();
  for (const auto& [part, entry] : bodies_) {
    if (entry.body->GetType() != b2_dynamicBody || !entry.body->IsEnabled()) continue;
    near_loose_.push_back(bounds_of(*entry.body).grown(b2_maxTranslation));
  }

  parked_.clear();
  for (auto& [part, entry] : bodies_) {
    b2Body& body = *entry.body;
    const bool is_kinematic = body.GetType() == b2_kinematicBody;
    if (!entry.parked && !(is_kinematic && body.IsEnabled())) continue;
    const Box box = entry.parked ? entry.parked_bounds() : bounds_of(body);
    const Box path = box.joined(box.moved(from_b2(body.GetLinearVelocity()) * tick_time));
    const bool only_slides =
        is_kinematic && body.GetAngularVelocity() == 0 && body.GetJointList() == nullptr;
    const auto meets_path = [&](const Box& zone) { return zone.overlaps(path); };
    const bool parks = only_slides && std::ranges::none_of(near_loose_, meets_path);
    if (parks && !entry.parked) entry.parked = box.moved(-from_b2(body.GetPosition()));
    if (parks) parked_.push_back(&entry);
    if (!parks) entry.parked.reset();
    if (body.IsEnabled() == parks) body.SetEnabled(!parks);
  }
}

void Physics::move_parked_bodies() {
  for (const Body* entry : parked_) {
    b2Body& body = *entry->body;
    body.SetTransform(body.GetPosition() + tick_time * body.GetLinearVelocity(), body.GetAngle());
  }
}

// Between steps a parked body says that it is enabled, so that an entity can still turn it off.
void Physics::disguise_parked_bodies() {
  for (const Body* entry : parked_) pretend_enabled(*entry->body);
}

// Ends the disguise. A body that an entity has turned off is no longer parked, so it stays off.
void Physics::disable_parked_bodies() {
  for (Body* entry : parked_) {
    if (!entry->body->IsEnabled()) entry->parked.reset();
    entry->body->SetEnabled(false);
  }
}
