// Bends a box's move round what is in its way, before Box2D takes the step. Left to itself, Box2D
// lets a fast body through the corners of an outline, and leaves it a little inside the ground.
#pragma once

#include "physics/physics.hpp"

// Box2D reports a contact from this much further off than a body comes to rest.
inline constexpr Tiles contact_reach = b2_linearSlop + 0.001F;

enum class AtWalls { slide, stop };

// As much of `move` as fixed things allow. Floors and ceilings keep its x, and walls keep its y.
Vec2 slide(const Physics& physics, Box box, Vec2 move, AtWalls at_walls);

// The least shift along `way`, up to `limit`, that lets `move` pass a corner lying across it.
std::optional<Vec2> dodge(const Physics& physics, const Box& box, Vec2 move, Vec2 way, Tiles limit);
