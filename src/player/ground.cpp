// Is the player on the ground? This file takes Box2D's contact events to the jump logic.
//
//  1. During a step, Box2D calls BeginContact() and EndContact() in physics/contact_listener.hpp,
//     which queue an event.
//  2. After the step, on_begin_contact() and on_end_contact() add to and remove from the set of
//     things that the player touches. Nothing else changes that set.
//  3. find_ground() picks the contact that the player stands on, if there is one.
//  4. update_footing() tells the JumpLogic, in jump_logic.hpp. Losing the ground starts coyote
//     time, and gaining it lets a buffered press jump on the next tick.
//
// Between 3 and 4, snap_to_ground() casts the player's box a short way down. The cast puts the feet
// back on ground that they have drifted off, as they do when running over a crest.
//
// On flat ground, only a contact can make the player grounded. On any slope, the contact is used if
// there is one, and otherwise the cast alone is enough. So with no contact events the player could
// never stand on flat ground, but a slope would play as it does now.
#include "player/ground.hpp"

#include <tuple>

#include "player/controller.hpp"
#include "player/slide.hpp"

void Contacts::on_begin_contact(Part part) {
  parts_.insert(std::ranges::lower_bound(parts_, part), part);
}

void Contacts::on_end_contact(Part part) {
  const auto found = std::ranges::find(parts_, part);
  if (found != parts_.end()) parts_.erase(found);
}

void Contacts::drain_events(Physics& physics) {
  for (const ContactEvent& event : physics.contact_events()) {
    if (event.change == ContactEvent::Change::begin) on_begin_contact(event.part);
    if (event.change == ContactEvent::Change::end) on_end_contact(event.part);
    events_.push_back(event);
  }
  physics.contact_events().clear();

  // A contact's normal changes without any event, so each part's is read again.
  touches_.clear();
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const bool is_repeat = i > 0 && parts_[i] == parts_[i - 1];
    if (!is_repeat) physics.add_touches(parts_[i], touches_);
  }
}

// The second half of the player's tick, after Box2D has moved the body.
void Controller::after_physics() {
  player_.feet = from_b2(physics_.player().GetPosition());
  contacts_.drain_events(physics_);
  keep_out_of_terrain();
  react_to_contacts();
  escape_squeeze();
  const bool is_going_up = player_.velocity.y <= -resting_speed;
  if (!is_going_up) end_rise();
  update_footing();
  limit_speed();
  player_.moved = player_.feet - feet_before_;
}

void Controller::react_to_contacts() {
  if (player_.ride) return;
  stop_at_walls();
  const std::optional<Ground> ground = snap_to_ground(find_ground());
  if (ground && !player_.ground) land(*ground);
  if (!ground) leave_ground();
  player_.ground = ground;
}

// Ground is a contact whose normal points up, and that the player is not moving away from.
std::optional<Ground> Controller::find_ground() const {
  // Prefer the ground that rises fastest, then ground that gives a jump, then the nearest.
  const auto rank = [&](const Touch& touch) {
    return std::tuple(physics_.velocity_at(touch.part, touch.point).y,
                      !physics_.surface(touch.part).footing,
                      std::abs(touch.point.x - player_.feet.x));
  };
  std::optional<Touch> best;
  for (Touch touch : contacts_.touches()) {
    if (is_wedged_against(touch)) touch.normal = upward;
    if (!is_floor(touch.normal) || is_moving_away_from(touch)) continue;
    if (!best || rank(touch) < rank(*best)) best = touch;
  }
  if (!best) return std::nullopt;
  return Ground{*best, physics_.surface(best->part)};
}

// A slope that is too steep to stand on still holds the player up in the bottom of a V.
bool Controller::is_wedged_against(const Touch& touch) const {
  const bool is_steep_slope = is_wall(touch.normal) && touch.normal.y < -0.01F;
  return is_steep_slope && std::ranges::any_of(contacts_.touches(), [&](const Touch& other) {
           return is_wall(other.normal) && other.normal.x * touch.normal.x < 0;
         });
}

// A jump that has just begun may still touch the ground, and that must not count as a landing.
bool Controller::is_moving_away_from(const Touch& touch) const {
  if (player_.ground) return false;
  Vec2 theirs = physics_.velocity_at(touch.part, touch.point);
  // A landing may knock a dynamic body downward. The player has still landed on it.
  if (physics_.is_loose(touch.part)) theirs.y = std::min(theirs.y, 0.0F);
  return dot(player_.world_velocity() - theirs, touch.normal) > resting_speed;
}

// Moves the feet exactly on to a floor that is just below them, and returns the ground there.
// `contact` is the ground that the contacts gave before the move.
std::optional<Ground> Controller::snap_to_ground(std::optional<Ground> contact) {
  const Tiles reach = contact ? skin : snap_distance(steepest_slope);
  const auto hit = physics_.cast(player_.box(), {0, reach});
  if (!hit || !is_floor(hit->normal)) return contact;
  const Touch below{hit->part, hit->normal, player_.feet};
  if (!contact && is_moving_away_from(below)) return std::nullopt;

  // A dash is so fast that the full reach would pull it into pits. It follows only a real slope.
  const Tiles drop = hit->fraction * reach;
  if (!contact && player_.ground && player_.dash.active()) {
    const float slope = std::max(steepness(hit->normal), steepness(player_.ground->touch.normal));
    if (drop > snap_distance(slope)) return std::nullopt;
  }

  if (std::abs(drop) > precision_at(player_.feet)) {
    // A negative drop lifts feet that are too deep, as far as any ceiling allows.
    const Vec2 down{0, drop};
    shift_and_update_contacts(drop > 0 ? down
                                       : slide(physics_, player_.box(), down, AtWalls::stop));
    contact = find_ground();
  }
  if (contact) return contact;

  // On a slope the cast stands in for a missing contact, since Box2D loses it near the slope's top.
  const bool is_slope = hit->side.from.y != hit->side.to.y;
  if (!is_slope) return std::nullopt;
  return Ground{below, physics_.surface(hit->part)};
}

// Returns how far below the feet the ground can be, after this tick's move down a slope of that
// steepness. A player who was already in the air is hardly snapped at all.
Tiles Controller::snap_distance(float slope) const {
  if (!player_.ground) return b2_linearSlop;
  const Vec2 moved = player_.feet - feet_before_;
  const Tiles slack = physics_.is_loose(player_.ground->touch.part) ? 0.3F : 4 * skin;
  return slack + std::abs(moved.x) * slope - std::min(moved.y, 0.0F);
}

// Tells the JumpLogic what there is to jump from: the ground, an entity's offer, a wall or nothing.
void Controller::update_footing() {
  using Kind = JumpSource::Kind;
  JumpLogic<JumpSource>& jump = player_.jump;
  const std::optional<Ground>& ground = player_.ground;
  if (ground && ground->surface.footing) {
    jump.set_footing({Kind::ground, ground->touch.normal, ground->surface});
    return;
  }
  if (!ground && player_.requests.footing) return use_offered_footing();
  const bool was_on_wall = jump.has_footing() && jump.last_footing().kind == Kind::wall;
  jump.clear_footing();  // This starts coyote time, if the player had footing until now.
  if (ground) return;

  // A late jump off a ledge must not turn into a kick off the ledge's own wall.
  if (jump.last_footing().kind == Kind::ground && jump.in_coyote_time(jump_rules())) return;
  for (const float side : {player_.facing, -player_.facing}) {
    const bool just_kicked_off = !was_on_wall && player_.velocity.x * side < 0;
    if (just_kicked_off) continue;
    const auto wall = wall_within(tuning_.wall_reach + contact_reach, side);
    if (!wall) continue;
    using Refill = JumpLogic<JumpSource>::Refill;
    jump.set_footing(*wall, player_.sliding && tuning_.wall_refills ? Refill::yes : Refill::no);
    return;
  }
}

void Controller::land(const Ground& ground) {
  events_.push_back({"land", player_.feet, Landing{player_.velocity.y}});
  // Speed left over from a moving platform becomes the player's own, if they are running that way.
  const Vec2 theirs = physics_.velocity_at(ground.touch.part, ground.touch.point);
  const TilesPerSecond extra = player_.carried.x - theirs.x;
  if (extra * player_.velocity.x > 0 && extra * player_.carried.x > 0) player_.velocity.x += extra;
  player_.velocity.y = 0;
  player_.carried = theirs;
  player_.hanging = false;
  player_.thrown = false;
  player_.sliding = false;
  player_.steering_lock = 0;
  if (!player_.dash.active()) player_.dash.refill();
}

// Drops any upward speed, so that running off a ramp or a rising lift does not launch the player.
// The player keeps the sideways speed of a moving platform, but not that of a crate or a plank.
void Controller::leave_ground() {
  if (!player_.ground) return;
  if (!player_.ride) player_.velocity.y = std::max(player_.world_velocity().y, 0.0F);
  player_.carried = {player_.platform_speed_x.speed == 0 ? 0 : player_.carried.x, 0};
  player_.ground.reset();
  player_.ride.reset();
}

// Takes on the velocity of whatever the player stands on, before this tick's move.
void Controller::move_with_ground() {
  Vec2 platform_velocity;
  if (b2Body* body = player_.ground ? physics_.find_body(player_.ground->touch.part) : nullptr) {
    const b2Vec2 point = to_b2(player_.ground->touch.point);
    player_.carried = from_b2(body->GetLinearVelocityFromWorldPoint(point));
    // Box2D gives the player no gravity, so a see-saw or a bridge needs their weight added by hand.
    body->ApplyForce(physics_.player().GetMass() * physics_.world().GetGravity(), point, true);
    // Only platforms add to a jump, so one from a swaying bridge is as high as any other.
    if (body->GetType() == b2_kinematicBody) platform_velocity = player_.carried;
  }
  const Ticks memory = to_ticks(tuning_.platform_momentum_time);
  player_.platform_speed_x.feed(platform_velocity.x, memory);
  player_.platform_speed_y.feed(std::min(platform_velocity.y, 0.0F), memory);
}

std::optional<Tiles> Controller::height_above_ground(Tiles reach) const {
  const auto hit = physics_.cast(player_.box(), {0, reach});
  if (!hit || !is_floor(hit->normal)) return std::nullopt;
  return hit->fraction * reach;
}
