// Short cuts for an entity's build(). They make ordinary Box2D bodies, to which it may add more.
#pragma once

#include "game/look.hpp"
#include "physics/physics.hpp"

struct BoxBody {
  b2BodyType type = b2_staticBody;
  Surface surface;
  float mass = 1;  // if it is dynamic; the player's is 1
  float friction = 1;
};

// A body whose origin is the box's top left. A one-way is only the box's top edge.
b2Body& add_box(Physics& physics, EntityId owner, const Box& box, const BoxBody& how = {});

// A dynamic board whose top runs along `top`, and whose origin is where that begins.
b2Body& add_board(Physics& physics, EntityId owner, Segment top, float mass);
Look board_look(const b2Body& board, Vec2 along);  // `along` as it was built

b2RevoluteJointDef hinge(b2Body& a, b2Body& b, Vec2 at);
