// The Box2D world of one attempt at a level. It holds the terrain, the player's body and the bodies
// of entities. An entity uses it to add bodies, and to ask what is in the way.
#pragma once

#include <map>

#include "physics/contact_listener.hpp"
#include "physics/terrain.hpp"

// Box2D rests shapes this far apart. We make bodies smaller by as much, so feet meet the ground.
inline constexpr Tiles skin = 2 * b2_polygonRadius - b2_linearSlop;

// Values for a fixture's b2Filter::categoryBits. Casts see only `solid_category`, the default. Give
// a fixture `unseen_category` if it should collide, but casts should pass through it.
enum Category : std::uint16_t { solid_category = 1, player_category = 2, unseen_category = 4 };

// One place where the player is touching something solid.
struct Touch {
  Part part;
  Vec2 normal;  // points from the surface toward the player
  Vec2 point;
  Tiles gap = 0;  // negative where they overlap
};

// What a cast ran into.
struct Hit {
  float fraction = 0;  // how much of the move is free; just below 0 if the box is already too close
  Vec2 normal;         // points from the surface toward the box
  Segment side;        // the terrain edge, or the side of a body
  Part part;
};

// What a cast can hit. `fixed_things` are the terrain and static bodies.
enum class CastAt { everything, fixed_things, all_but_one_ways };

// A body's place and motion, for a snapshot.
struct BodyState {
  Part part;
  Vec2 position;
  float angle = 0;  // in radians
  Vec2 velocity;
  float spin = 0;  // in radians a second
  bool awake = true;
  bool enabled = true;
};

// The contacts of entities' bodies that began and ended in one tick. A bounce is in both lists.
struct BodyContactChanges {
  std::vector<BodyContact> began;
  std::vector<BodyContact> ended;
};

struct TerrainTree;

// Returns the smallest box that holds a body's shapes.
Box box_around(const b2Body& body);

class Physics {
 public:
  // Given the Physics of an `earlier` attempt on the same terrain, this is many times quicker.
  explicit Physics(const Terrain& terrain, const Physics* earlier = nullptr);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;

  const Terrain& terrain() const { return terrain_; }

  // Use this to create joints. To create a body, use add_body().
  b2World& world() { return world_; }

  // Adds a body with no fixtures, to which you add them with Box2D's own calls. Call it from
  // build(), with the entity's id. The body is removed along with the entity.
  b2Body& add_body(EntityId owner, b2BodyDef definition, Surface surface = {});

  // These return a body, such as `body({id})` for an entity's first. If there is none, find_body()
  // returns null and body() throws. Look the body up on each tick, and do not keep the pointer.
  b2Body* find_body(Part part) const;
  b2Body& body(Part part) const;

  // Returns true for a dynamic body, such as a crate or a plank.
  bool is_loose(Part part) const;

  Part part_of(b2Fixture& fixture) const;
  const Surface& surface(Part part) const;

  // Returns how fast the part is moving at that point in the level, in tiles a second.
  Vec2 velocity_at(Part part, Vec2 point) const;

  // Slides `box` along `move`, and returns the first thing that it hits. It passes through the
  // player, sensors, circles and whatever the box overlaps already. It hits a one-way only on top.
  std::optional<Hit> cast(const Box& box, Vec2 move, CastAt at = CastAt::everything) const;

  // Returns the dynamic bodies, such as crates, that overlap `area`. The player is left out.
  std::vector<b2Body*> loose_bodies_in(const Box& area) const;

  // Returns how many terrain edges and sides of bodies are in `area`.
  int sides_in(const Box& area) const;

  // Returns the smallest offset, up to `reach` along x and y, that takes `box` out of rock and
  // platforms. It is zero if the box is clear already, and empty if there is no room.
  std::optional<Vec2> room_near(const Box& box, Tiles reach) const;

  // Returns where a body of that size can stand: near `feet` if possible, or else straight above.
  Vec2 nearest_room(Vec2 feet, Vec2 size) const;

  // The rest is for the World and the Controller.

  // Moves the bodies on by one tick, and updates the contacts.
  void step();

  // Updates the contacts without moving anything. Call it after place_player().
  void update_contacts();

  std::vector<ContactEvent>& contact_events() { return listener_.events; }

  // Returns what has changed since the contacts were `touching`, and brings that list up to date.
  const BodyContactChanges& take_body_contacts(std::vector<BodyContact>& touching);

  // Adds each place where the player is touching `part` to `touches`.
  void add_touches(Part part, std::vector<Touch>& touches) const;

  // Returns true if `box` overlaps a body or an edge of the terrain, apart from one-ways.
  bool is_blocked(const Box& box) const;

  b2Body& player() const { return *player_; }
  Box player_box() const;
  void place_player(Vec2 feet, Vec2 size);
  void remove_bodies(EntityId owner);
  std::vector<BodyState> save_bodies() const;
  void restore_bodies(const std::vector<BodyState>& states);

 private:
  struct Body {
    Part part;
    b2Body* body = nullptr;
    Surface surface;
    std::optional<Box> parked;  // While it is parked, this is its bounds relative to its position.

    // Returns its bounds in the level, with the margin that Box2D would give them.
    Box parked_bounds() const {
      return parked->moved(from_b2(body->GetPosition())).grown(b2_aabbExtension);
    }
  };

  // parking.cpp
  void park_far_platforms();
  void move_parked_bodies();
  void disable_parked_bodies();
  void disguise_parked_bodies();

  // casts.cpp
  template <class Visit>
  void each_solid(const Box& area, Visit visit) const;
  template <class Visit>
  void each_side(const Box& area, Visit visit) const;
  bool has_room(const Box& box) const;

  const Terrain& terrain_;
  std::shared_ptr<const TerrainTree> terrain_tree_;
  std::map<Part, Body> bodies_;
  std::vector<Body*> parked_;

  // These are members only so that a tick allocates nothing.
  std::vector<Box> near_loose_;
  std::vector<BodyContact> contacts_now_;
  BodyContactChanges contact_changes_;

  mutable bool met_unknown_body_ = false;
  ContactListener listener_{*this};
  b2World world_;
  b2Body* ground_ = nullptr;
  b2Body* player_ = nullptr;
  Vec2 player_size_;
};
