// Hears Box2D during a step, when the world may not be changed, and queues plain values.
#pragma once

#include <box2d/box2d.h>

#include "physics/convert.hpp"
#include "physics/part.hpp"

// The player began or ceased to touch `part`.
struct ContactEvent {
  enum class Change { begin, end };
  Change change;
  Part part;
};

class Physics;

class ContactListener final : public b2ContactListener {
 public:
  explicit ContactListener(const Physics& physics) : physics_(physics) {}

  void BeginContact(b2Contact* contact) override { queue(*contact, ContactEvent::Change::begin); }
  void EndContact(b2Contact* contact) override { queue(*contact, ContactEvent::Change::end); }
  void PreSolve(b2Contact* contact, const b2Manifold* old) override;

  std::vector<ContactEvent> events;

 private:
  void queue(b2Contact& contact, ContactEvent::Change change);

  const Physics& physics_;
};

// A contact as one of its two bodies feels it.
struct Manifold {
  Manifold(b2Contact& contact, const b2Body& body);

  b2Fixture* other;
  Vec2 normal;  // pointing at the body
  Vec2 point;
  Tiles gap = 1;  // between the two skins; negative where they overlap
};
