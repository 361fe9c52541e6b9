// Box2D spends as much on a platform that touches nothing as on one that carries the player.
#include "core/ticks.hpp"
#include "physics/physics.hpp"

namespace {

// It must be enabled.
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

void Physics::park_lone_movers() {
  near_loose_.clear();  // as far as each could go in a step
  for (const auto& [part, entry] : bodies_) {
    if (entry.body->GetType() != b2_dynamicBody || !entry.body->IsEnabled()) continue;
    near_loose_.push_back(bounds_of(*entry.body).grown(b2_maxTranslation));
  }

  parked_.clear();
  for (auto& [part, entry] : bodies_) {
    b2Body& body = *entry.body;
    if (body.IsEnabled()) entry.parked.reset();
    if (!entry.parked && (body.GetType() != b2_kinematicBody || !body.IsEnabled())) continue;
    const Box box = entry.parked ? entry.parked_bounds() : bounds_of(body);
    const Box swept = box.joined(box.moved(from_b2(body.GetLinearVelocity()) * tick_time));
    const bool only_slides = body.GetType() == b2_kinematicBody && body.GetAngularVelocity() == 0 &&
                             body.GetJointList() == nullptr;
    const bool lone = only_slides && std::ranges::none_of(near_loose_, [&](const Box& zone) {
                        return zone.overlaps(swept);
                      });
    if (lone && !entry.parked) entry.parked = box.moved(-from_b2(body.GetPosition()));
    if (lone) parked_.push_back(&entry);
    if (!lone) entry.parked.reset();
    body.SetEnabled(!lone);
  }
}
