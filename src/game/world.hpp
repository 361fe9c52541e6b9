// One level in play: the player, the entities and the physics. step() is the only way that time
// passes. The same stage, tuning and inputs always give the same result, bit for bit, and
// recordings, rewind and the solver all rely on that.
//
// An "attempt" lasts until the next respawn or change of room. Each attempt has a fresh Box2D world
// and fresh copies of the entities, and only the Progress carries over.
#pragma once

#include "game/rooms/run_start.hpp"
#include "player/controller.hpp"

// What the player keeps after a death, and from room to room, until the level is left or restarted.
struct Progress {
  Vec2 respawn_feet;
  EntityId checkpoint = 0;  // the last one touched, or 0
  int deaths = 0;
  int coins = 0;
  Powers powers;
  std::vector<EntityId> collected;  // entities of this room that World::collect() has removed
  NamedNumbers counters;            // see World::counter()
  NamedNumbers saved;               // see World::saved()
  std::vector<std::pair<int, EntityId>> collected_elsewhere;  // each with the number of its room

  // Adds the counters and the saved values to the hash.
  void hash_counters(Hash& hash) const;
};

// One hit, on an entity or on the player.
struct Blow {
  int damage = 1;
  Vec2 direction;         // which way it pushes; if you leave it out, the World works it out
  EntityId attacker = 0;  // an entity's id, player_owner, or 0 for nobody
};

class World {
 public:
  // The player's stay in one room.
  struct Visit {
    int room = 0;
    std::string spawn;  // where they came in
    Ticks since = 0;
    float facing = 1;                   // as they came in
    std::optional<RoomLinkId> leaving;  // set on their last tick there
  };

  // Everything that changes during play, apart from the player and the bodies.
  struct State {
    Ticks tick = 0;
    int attempt = 0;
    Controls controls;
    Progress progress;
    Entities entities;
    EntityId last_id = 0;
    union {
      int hits = 0;  // strikes that landed in this attempt, which the solver counts as progress
      int blows;     // the same field, by its name in version 0.1.0
    };
    std::optional<Ticks> died_at;
    std::optional<Ticks> finished_at;
    Vec2 safe_feet;                // where the player last stood safely on terrain
    Vec2 safe_feet_at_checkpoint;  // what that was when they took the checkpoint
    Input input;                   // this tick's, as it was given to step()
    std::optional<Ticks> controls_taken_at;
    std::vector<BodyContact> touching;
    std::uint32_t seed = 0;
    std::uint32_t random_numbers = 0;  // how many have been drawn
    Ticks clock_at_start = 0;          // above 0 in a run that was continued
    Ticks attempt_began_at = 0;
    Visit visit;
  };

  struct Snapshot {
    State state;
    Player player;
    std::vector<BodyState> bodies;
  };

  // All that is needed to begin an attempt again. Its state holds no entities.
  struct Start {
    State state;
    Vec2 feet;
    Tuning tuning;
  };

  World(std::shared_ptr<const Stage> stage, const Tuning& tuning, const RunStart& run = {});
  World(std::shared_ptr<const Stage> stage, const Start& start);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  // Plays one tick, with those buttons held.
  void step(Input input);

  // --- What an entity can do, from its hooks.

  // Reports an event, which [on.NAME] in effects.toml can give a sound, particles and a shake.
  void report(Event event) { coming_events_.push_back(std::move(event)); }

  // Removes the entity until the level restarts. With `gone`, it would be back after a death.
  void collect(Entity& entity);

  // Removes the entity until the player chooses New game. It is saved by its map and its Tiled id.
  void collect_for_good(Entity& entity);

  // Kills the player, unless an entity's shield() or the invincible assist saves them.
  void kill(Cause cause, Blow blow = {});

  // Finishes the level.
  void finish();

  // Takes the player through a link to another room, on the next tick. See Placement::room_link().
  void follow(RoomLinkId link);

  // Attacks with `box` as it slides along `move`. Entities in the way get struck(), the nearest
  // first, until one takes the hit. The attacker is left out. Returns true if one took it.
  bool strike(const Box& box, Vec2 move = {}, Blow blow = {});

  // Returns the buttons, and hides them from the player's moves and from controls(). Call it on
  // every tick for as long as you want them, as during a dialogue.
  const Controls& take_controls();

  // These return a random number from `min` to `max`. Unlike rand(), they rewind and replay.
  float random(float min = 0, float max = 1);
  int random_int(int min, int max);

  // Adds a copy of `entity` as this tick ends, and returns its id. `class_name` names its sprite.
  template <class Type>
  EntityId spawn(std::string_view class_name, const Type& entity) {
    return add(class_name, make_entity(entity));
  }

  // Returns the entity with that id, or null if it has been removed. Do not keep the pointer.
  Entity* find(EntityId id) const { return state_.entities.find(id); }

  // Returns the entities whose boxes overlap `box`. Do not keep the pointers.
  std::vector<Entity*> entities_in(const Box& box) const;

  // Returns a named number that starts at 0 and outlasts a death, as in `++world.counter("keys")`.
  // The HUD shows it, unless it is 0 or its name begins with an underscore.
  int& counter(const std::string& name) { return state_.progress.counters[name]; }

  // Like a counter, but it also lasts from level to level and after a quit, until the player
  // chooses New game. The HUD does not show it.
  int& saved(const std::string& name) { return state_.progress.saved[name]; }

  // Prints a line on the terminal, as in `world.log("speed {}", speed)`. Use it instead of
  // printf(), which would also print for the workbench's thousands of trial ticks.
  template <class... Values>
  void log(fmt::format_string<Values...> text, Values&&... values) const {
    if (!logs) return;
    fmt::print(stderr, "tick {}: {}\n", tick(), fmt::format(text, std::forward<Values>(values)...));
  }

  Progress& progress() { return state_.progress; }
  Physics& physics() { return attempt_->physics; }           // for bodies and casts
  Controller& controller() { return attempt_->controller; }  // for moving the player

  // --- What anyone can read.

  const Player& player() const { return controller().player(); }
  const Controls& controls() const;  // this tick's buttons, unless an entity has taken them
  const Blow& blow() const { return blow_; }                // during struck() and shield()
  const Events& events() const { return events_; }          // those of the last whole tick
  Ticks tick() const { return state_.tick; }                // since the level began
  bool dead() const { return state_.died_at.has_value(); }  // Entities still think meanwhile.
  bool finished() const { return state_.finished_at.has_value(); }
  bool leaving_room() const { return state_.visit.leaving.has_value(); }  // since a follow()
  int counter(const std::string& name) const;
  int saved(const std::string& name) const;
  bool is_on(EntityId id) const;  // for a switch; false if there is no such entity

  // True on the level's first tick, and on the first after a death or Retry, but not after a
  // passage. That is the time to refill health or air.
  bool just_spawned() const;

  // Returns the way that the mouse or the right stick points from the player, with length 1. With
  // neither in use, it is the direction that is held, or else the way that the player faces.
  Vec2 aim() const;

  // The time on the HUD. It is more than tick() in a run that was continued.
  Ticks clock() const { return state_.clock_at_start + state_.finished_at.value_or(tick()); }

  const Stage& stage() const { return stage_->room(state_.visit.room); }  // the player's room
  const Stage& first_stage() const { return *stage_; }                    // it owns the other rooms
  const Tuning& tuning() const { return tuning_; }
  float tuning(const Tunable& tunable) const { return tunable.get(tuning_); }  // see add_tunable()
  const State& state() const { return state_; }
  const Progress& progress() const { return state_.progress; }
  const Physics& physics() const { return attempt_->physics; }
  const Controller& controller() const { return attempt_->controller; }

  // --- For the app and the tools. Call these between ticks, and never from an entity.

  void retune(const Tuning& tuning);

  // These begin a new attempt, at `feet` or at the last checkpoint.
  void begin_attempt(Vec2 feet);
  void retry();

  // Returns where retry() would put the player.
  Vec2 respawn_point() const;

  // Returns what Continue needs to carry on with this run, from the entrance of this room.
  RunStart continue_point() const;

  // True once an entity has called aim(). Until then, recordings leave the aim out.
  bool uses_aim() const { return uses_aim_; }

  bool logs = false;  // whether log() prints; a Session turns it on

  // Returns a number that changes with any of the state, to tell whether two runs are the same.
  std::uint64_t hash() const;

  // Box2D cannot save all of its state, so crates may drift after a restore. To go back exactly,
  // make a World from start(), and replay the inputs.
  Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);
  const Start& start() const { return start_; }

 private:
  struct Attempt {
    Attempt(World& world, Vec2 feet, const Attempt* earlier);
    Physics physics;
    Controller controller;
  };

  void play();
  void report_contacts();
  void touch_entities();
  void find_meetings();
  void remove_and_spawn();
  EntityId add(std::string_view class_name, std::unique_ptr<Entity> entity);
  bool try_shields(Cause cause);

  // rooms/travel.cpp
  void begin_run(const RunStart& run);
  void change_room();
  void arrive_at(const RoomPlace& place);

  // respawn.cpp
  void build_attempt(Vec2 feet);
  void remember_safe_ground();
  bool is_deadly_respawn(Vec2 feet) const;

  // An entity that the player met on this tick, and the fraction of their move at which they did.
  struct Meeting {
    float fraction;
    EntityId id;
    auto operator<=>(const Meeting&) const = default;
  };

  std::shared_ptr<const Stage> stage_;
  Tuning tuning_;
  Tuning player_tuning_;  // the same, with what entities have changed for this move
  State state_;
  Start start_;
  Events events_;
  Events coming_events_;
  Entities spawned_;
  std::vector<Meeting> meetings_;  // a member only so that a tick allocates nothing
  std::map<int, std::unique_ptr<Attempt>> attempts_;  // the latest in each room
  Attempt* attempt_ = nullptr;                        // the one in this room
  Blow blow_;
  mutable bool uses_aim_ = false;
  bool playing_ = false;   // true while the entities' hooks are being called
  bool shielded_ = false;  // true once a shield has saved the player on this tick
};
