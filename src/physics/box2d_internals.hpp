// Things that Box2D 2.4 has no call for. Only these functions touch its private fields.
#pragma once

#include <box2d/box2d.h>

#include <functional>
#include <memory>

// A copy of Box2D's search tree, from when it held only the terrain.
struct TerrainTree;

// Calls `add_fixture` with 0, 1, 2 and so on, `count` times, in a world that has no fixtures yet.
// Pass the result as `earlier` when you next add the same fixtures, and the tree is copied instead
// of being built again. Building it takes most of a respawn in a large level. The copy is exact,
// as it must be: the tree's shape decides the order of contacts, and so how crates tumble.
std::shared_ptr<const TerrainTree> add_terrain_fixtures(
    b2World& world, std::size_t count, const std::function<void(std::size_t)>& add_fixture,
    std::shared_ptr<const TerrainTree> earlier);

// Finds the same fixtures as b2World::QueryAABB(), in the same order, with less work. Casts make
// several such searches on every tick.
void each_fixture_in(const b2World& world, const b2AABB& area,
                     const std::function<void(b2Fixture&)>& visit);

// Makes a disabled body say that it is enabled, though nothing collides with it. Call
// SetEnabled(false) on it before the next step.
void pretend_enabled(b2Body& body);
