// Box2D calls this listener in the middle of a step, when nothing may change the world. So it only
// queues an event for each contact that the player begins or ends. player/ground.cpp takes the
// events from there, after the step.
#pragma once

#include <box2d/box2d.h>

#include "physics/convert.hpp"
#include "physics/part.hpp"

// The player has begun or stopped touching `part`.
struct ContactEvent {
  enum class Change { begin, end };
  Change change;
  Part part;
};

// One of an entity's bodies is touching something: another body, the terrain or the player.
struct BodyContact {
  Part own;
  Part other;
  auto operator<=>(const BodyContact&) const = default;
};

class Physics;

class ContactListener final : public b2ContactListener {
 public:
  explicit ContactListener(const Physics& physics) : physics_(physics) {}

  void BeginContact(b2Contact* contact) override { queue(*contact, ContactEvent::Change::begin); }
  void EndContact(b2Contact* contact) override { queue(*contact, ContactEvent::Change::end); }

  // Turns a contact off for one step, so that a body can pass up through a one-way ledge.
  void PreSolve(b2Contact* contact, const b2Manifold* old) override;

  std::vector<ContactEvent> events;

  // What has happened to the contacts of entities' bodies since Physics::take_body_contacts().
  std::vector<BodyContact> begun;
  bool any_ended = false;

 private:
  void queue(b2Contact& contact, ContactEvent::Change change);

  const Physics& physics_;
};

// A contact, from the point of view of one of its two bodies.
struct Manifold {
  Manifold(b2Contact& contact, const b2Body& body);

  b2Fixture* other;
  Vec2 normal;    // points from the other fixture toward the body
  Vec2 point;     // the middle of the contact
  Tiles gap = 1;  // negative where the two overlap
};
