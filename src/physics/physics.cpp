#include "physics/physics.hpp"

#include "core/error.hpp"
#include "core/ticks.hpp"
#include "physics/box2d_internals.hpp"

namespace {

// Gravity for crates and planks, in tiles/s². The player's gravity comes from the tuning instead.
constexpr float loose_gravity = 50;

}  // namespace

Physics::Physics(const Terrain& terrain, const Physics* earlier)
    : terrain_(terrain), world_({0, loose_gravity}) {
  world_.SetContactListener(&listener_);
  world_.SetAutoClearForces(false);  // Otherwise update_contacts() would clear them too soon.

  // Each edge is a fixture of its own, so that a contact can tell which edge it is with. Knowing
  // its neighbours lets a body slide smoothly from one edge to the next, as on a b2ChainShape.
  ground_ = &add_body(terrain_owner, {});
  const auto add_edge = [&](std::size_t index) {
    const Edge& edge = terrain.edges[index];
    const auto [from, to] = edge.segment;
    b2EdgeShape shape;
    shape.SetOneSided(to_b2(edge.before), to_b2(from), to_b2(to), to_b2(edge.after));
    shape.m_oneSided = !edge.surface.one_way;
    b2Fixture& fixture = *ground_->CreateFixture(&shape, 0);
    fixture.GetUserData().pointer = index;
    fixture.SetFriction(edge.surface.grip);
  };
  terrain_tree_ = add_terrain_fixtures(world_, terrain.edges.size(), add_edge,
                                       earlier != nullptr ? earlier->terrain_tree_ : nullptr);

  b2BodyDef player;
  player.type = b2_dynamicBody;
  player.fixedRotation = true;
  player.bullet = true;
  player.allowSleep = false;
  player.gravityScale = 0;
  player_ = &add_body(player_owner, player);
}

b2Body& Physics::add_body(EntityId owner, b2BodyDef definition, Surface surface) {
  Part part{owner};
  while (bodies_.contains(part)) ++part.index;
  Body& entry = bodies_[part];
  entry = {.part = part, .surface = std::move(surface)};
  definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&entry);
  entry.body = world_.CreateBody(&definition);
  return *entry.body;
}

void Physics::remove_bodies(EntityId owner) {
  std::erase_if(parked_, [&](const Body* entry) { return entry->part.owner == owner; });
  for (Part part{owner}; bodies_.contains(part); ++part.index) {
    world_.DestroyBody(bodies_.at(part).body);
    bodies_.erase(part);
  }
}

b2Body* Physics::find_body(Part part) const {
  if (part.owner == terrain_owner) return ground_;
  const auto found = bodies_.find(part);
  return found == bodies_.end() ? nullptr : found->second.body;
}

b2Body& Physics::body(Part part) const {
  if (b2Body* found = find_body(part)) return *found;
  fail("entity {} has no body {}; its build() must add one", part.owner, part.index);
}

bool Physics::is_loose(Part part) const {
  const b2Body* found = find_body(part);
  return found != nullptr && found->GetType() == b2_dynamicBody;
}

Part Physics::part_of(b2Fixture& fixture) const {
  b2Body* body = fixture.GetBody();
  if (body == ground_) return {terrain_owner, static_cast<int>(fixture.GetUserData().pointer)};
  if (body->GetUserData().pointer == 0) {
    // It is not safe to throw from inside a step, so update_contacts() reports this afterwards.
    met_unknown_body_ = true;
    return {};
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as a number
  return reinterpret_cast<const Body*>(body->GetUserData().pointer)->part;
}

const Surface& Physics::surface(Part part) const {
  return part.owner == terrain_owner ? terrain_.edges[part.index].surface
                                     : bodies_.at(part).surface;
}

Vec2 Physics::velocity_at(Part part, Vec2 point) const {
  const b2Body* found = find_body(part);
  return found == nullptr ? Vec2{} : from_b2(found->GetLinearVelocityFromWorldPoint(to_b2(point)));
}

Box Physics::player_box() const {
  return Box::standing_at(from_b2(player_->GetPosition()), player_size_);
}

void Physics::place_player(Vec2 feet, Vec2 size) {
  player_->SetTransform(to_b2(feet), 0);
  if (size == player_size_) return;
  player_size_ = size;
  if (b2Fixture* old = player_->GetFixtureList()) player_->DestroyFixture(old);
  b2PolygonShape shape;
  shape.SetAsBox(size.x / 2 - skin, size.y / 2 - skin, {0, -size.y / 2}, 0);
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.friction = 0;
  fixture.filter.categoryBits = player_category;
  fixture.density = 1 / ((size.x - 2 * skin) * (size.y - 2 * skin));  // a mass of 1 at any size
  player_->CreateFixture(&fixture);
}

void Physics::step() {
  constexpr int velocity_iterations = 8;
  constexpr int position_iterations = 3;
  disable_parked_bodies();
  park_far_platforms();
  move_parked_bodies();
  world_.Step(tick_time, velocity_iterations, position_iterations);
  world_.ClearForces();
  disguise_parked_bodies();
  update_contacts();
}

// Box2D updates contacts before it moves bodies, so after a step they are a tick out of date.
// Step(0, 0, 0) updates them and moves nothing. Without it, coyote time would start a tick late.
void Physics::update_contacts() {
  world_.Step(0, 0, 0);
  if (!met_unknown_body_) return;
  fail(
      "an entity made a solid body with world().CreateBody(); make it with physics.add_body(id, "
      "definition), so that the game knows whose it is");
}

void Physics::add_touches(Part part, std::vector<Touch>& touches) const {
  for (b2ContactEdge* edge = player_->GetContactList(); edge != nullptr; edge = edge->next) {
    b2Contact& contact = *edge->contact;
    if (!contact.IsEnabled() || contact.GetManifold()->pointCount == 0) continue;
    const Manifold manifold(contact, *player_);
    if (part_of(*manifold.other) == part) {
      touches.push_back({part, manifold.normal, manifold.point, manifold.gap});
    }
  }
}

std::vector<BodyState> Physics::save_bodies() const {
  std::vector<BodyState> states;
  for (const auto& [part, entry] : bodies_) {
    if (part.owner == terrain_owner || part.owner == player_owner) continue;
    const b2Body& body = *entry.body;
    states.push_back({part, from_b2(body.GetPosition()), body.GetAngle(),
                      from_b2(body.GetLinearVelocity()), body.GetAngularVelocity(), body.IsAwake(),
                      body.IsEnabled()});
  }
  return states;
}

void Physics::restore_bodies(const std::vector<BodyState>& states) {
  disable_parked_bodies();
  for (const BodyState& state : states) {
    Body& entry = bodies_.at(state.part);
    if (!state.enabled || state.angle != entry.body->GetAngle()) entry.parked.reset();
    entry.body->SetTransform(to_b2(state.position), state.angle);
    entry.body->SetLinearVelocity(to_b2(state.velocity));
    entry.body->SetAngularVelocity(state.spin);
    entry.body->SetEnabled(state.enabled && !entry.parked);
    entry.body->SetAwake(true);
  }
  park_far_platforms();
  disguise_parked_bodies();
  // This wakes whatever gains or loses a contact, so bodies are put back to sleep after it.
  update_contacts();
  for (const BodyState& state : states) body(state.part).SetAwake(state.awake);
  listener_.begun.clear();
  listener_.any_ended = true;  // so that the next take_body_contacts() looks at them all
}
