// The b2World of one attempt: the terrain, the player's body, and the bodies of entities.
#pragma once

#include <map>

#include "physics/contact_listener.hpp"
#include "physics/terrain.hpp"

// Box2D rests shapes this far apart. Ours are smaller by as much, so feet stand on the ground.
inline constexpr Tiles skin = 2 * b2_polygonRadius - b2_linearSlop;

// For b2Filter::categoryBits. Casts see `solid_category` alone, which is the default.
enum Category : std::uint16_t { solid_category = 1, player_category = 2, unseen_category = 4 };

// One place where the player is held off by something.
struct Touch {
  Part part;
  Vec2 normal;  // pointing at the player
  Vec2 point;
  Tiles gap = 0;  // negative where they overlap
};

struct Hit {
  float fraction = 0;  // of the move; a little below 0 if the box is already too close
  Vec2 normal;
  Segment side;
  Part part;
};

enum class CastAt { everything, fixed_things, all_but_one_ways };

struct BodyState {
  Part part;
  Vec2 position;
  float angle = 0;
  Vec2 velocity;
  float spin = 0;
  bool awake = true;
  bool enabled = true;
};

class Physics {
 public:
  explicit Physics(const Terrain& terrain);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;

  const Terrain& terrain() const { return terrain_; }
  b2World& world() { return world_; }

  // Give the body its fixtures and joints with Box2D's own calls. Owners count theirs from 0.
  b2Body& add_body(EntityId owner, b2BodyDef definition, Surface surface = {});
  void remove_bodies(EntityId owner);
  b2Body* find_body(Part part) const;  // null if it has gone
  b2Body& body(Part part) const;
  bool is_loose(Part part) const;
  Part part_of(b2Fixture& fixture) const;
  const Surface& surface(Part part) const;
  Vec2 velocity_at(Part part, Vec2 point) const;

  b2Body& player() const { return *player_; }
  Box player_box() const;
  void place_player(Vec2 feet, Vec2 size);

  // Both leave the contacts true to where the bodies are now.
  //
  // A kinematic body with nothing dynamic near it is parked: disabled, and moved for Box2D at a
  // tenth of the cost. It stays where it should be, and cast() still sees it.
  void step();
  void update_contacts();

  std::vector<ContactEvent>& contact_events() { return listener_.events; }
  void add_touches(Part part, std::vector<Touch>& touches) const;

  // The first edge or polygon in the way of `box`. It skips the player, sensors, circles, fixtures
  // of `unseen_category`, and one-ways that are being passed.
  std::optional<Hit> cast(const Box& box, Vec2 move, CastAt at = CastAt::everything) const;

  int sides_in(const Box& area) const;  // of the things that cast() sees

  // The place nearest to `box` where it is in nothing solid, as an offset.
  std::optional<Vec2> room_near(const Box& box, Tiles reach) const;

  // Feet for a body of that size, close to `feet` or else above it. There is always the sky.
  Vec2 nearest_room(Vec2 feet, Vec2 size) const;

  std::vector<BodyState> save_bodies() const;
  void restore_bodies(const std::vector<BodyState>& states);

 private:
  struct Body {
    Part part;
    b2Body* body = nullptr;
    Surface surface;
    std::optional<Box> parked;  // its bounds, from its origin

    // With the margin that Box2D's own tree would give it.
    Box parked_bounds() const {
      return parked->moved(from_b2(body->GetPosition())).grown(b2_aabbExtension);
    }
  };

  void park_lone_movers();
  template <class Visit>
  void each_solid(const Box& area, Visit visit) const;
  template <class Visit>
  void each_side(const Box& area, Visit visit) const;
  bool has_room(const Box& box) const;

  const Terrain& terrain_;
  std::map<Part, Body> bodies_;
  std::vector<const Body*> parked_;
  std::vector<Box> near_loose_;  // kept only so that a tick allocates nothing
  ContactListener listener_{*this};
  b2World world_;
  b2Body* ground_ = nullptr;
  b2Body* player_ = nullptr;
  Vec2 player_size_;
};
