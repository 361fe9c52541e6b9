// Helpers for an entity's build(). They make ordinary Box2D bodies, so you can go on to use any of
// Box2D's own calls on them. Pass the entity's `id` as the owner.
#pragma once

#include "game/look.hpp"
#include "physics/physics.hpp"

struct BoxBody {
  // A static body never moves. A kinematic one moves at the velocity that you give it, whatever is
  // in the way. A dynamic one can be pushed, and falls with a gravity of 50 tiles/s².
  b2BodyType type = b2_staticBody;
  Surface surface;
  float mass = 1;      // of a dynamic body; the player's mass is 1
  float friction = 1;  // against other bodies; for the player, set `surface.grip`
};

// Adds a solid box, whose position is its top left corner. A one-way gets only the top edge.
b2Body& add_box(Physics& physics, EntityId owner, const Box& box, const BoxBody& how = {});

// Adds a dynamic wooden board, whose top runs along `top` and whose position is `top.from`.
b2Body& add_board(Physics& physics, EntityId owner, Segment top, float mass);

// Returns the picture of such a board, for show(). `along` is `top.to - top.from`, as it was built.
Look board_look(const b2Body& board, Vec2 along);

// Describes a hinge between two bodies at a point in the level. Pass it to CreateJoint(). To hinge
// something to the level itself, use `physics.body({terrain_owner})` as the other body.
b2RevoluteJointDef hinge(b2Body& a, b2Body& b, Vec2 at);
