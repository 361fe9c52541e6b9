#include "physics/physics.hpp"

#include "core/error.hpp"
#include "core/ticks.hpp"

namespace {

constexpr float loose_gravity = 50;  // tiles/s², for crates and planks; the player has an Arc

}  // namespace

Physics::Physics(const Terrain& terrain) : terrain_(terrain), world_({0, loose_gravity}) {
  world_.SetContactListener(&listener_);
  world_.SetAutoClearForces(false);  // or update_contacts() would drop the forces for the next step

  // An edge with its neighbours is one link of a b2ChainShape, and has an identity of its own.
  ground_ = &add_body(terrain_owner, {});
  for (std::size_t i = 0; i < terrain.edges.size(); ++i) {
    const Edge& edge = terrain.edges[i];
    const auto [from, to] = edge.segment;
    b2EdgeShape shape;
    shape.SetOneSided(to_b2(edge.before), to_b2(from), to_b2(to), to_b2(edge.after));
    shape.m_oneSided = !edge.surface.one_way;
    b2Fixture& fixture = *ground_->CreateFixture(&shape, 0);
    fixture.GetUserData().pointer = i;
    fixture.SetFriction(edge.surface.grip);
  }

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
  Body& entry = bodies_[part] = {.part = part, .surface = std::move(surface)};
  definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&entry);
  return *(entry.body = world_.CreateBody(&definition));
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
  park_lone_movers();
  for (const Body* entry : parked_) {
    b2Body& body = *entry->body;
    body.SetTransform(body.GetPosition() + tick_time * body.GetLinearVelocity(), body.GetAngle());
  }
  world_.Step(tick_time, 8, 3);
  world_.ClearForces();
  update_contacts();
}

// Box2D updates contacts before it moves bodies, so without this they would be a tick late.
void Physics::update_contacts() { world_.Step(0, 0, 0); }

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
                      body.IsEnabled() || entry.parked});
  }
  return states;
}

void Physics::restore_bodies(const std::vector<BodyState>& states) {
  for (const BodyState& state : states) {
    Body& entry = bodies_.at(state.part);
    if (!state.enabled || state.angle != entry.body->GetAngle()) entry.parked.reset();
    entry.body->SetTransform(to_b2(state.position), state.angle);
    entry.body->SetLinearVelocity(to_b2(state.velocity));
    entry.body->SetAngularVelocity(state.spin);
    entry.body->SetEnabled(state.enabled && !entry.parked);
    entry.body->SetAwake(true);
  }
  park_lone_movers();
  update_contacts();  // wakes whatever gains or loses a contact
  for (const BodyState& state : states) body(state.part).SetAwake(state.awake);
}
