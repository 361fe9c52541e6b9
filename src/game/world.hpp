// One level in play. step() is the only way that time passes, and a stage, a tuning and the inputs
// decide everything, bit for bit.
#pragma once

#include "game/stage.hpp"
#include "player/controller.hpp"

// What outlives a death. Put keys, health or a score here, and name them in World::hash().
struct Progress {
  Vec2 restart;
  Owner checkpoint = 0;
  int deaths = 0;
};

class World {
 public:
  struct State {
    Ticks tick = 0;
    int attempt = 0;  // counts up whenever the player is put somewhere new
    Controls controls;
    Progress progress;
    Entities entities;
    std::optional<Ticks> died_at;
    std::optional<Ticks> finished_at;
  };

  struct Snapshot {
    State state;
    Player player;
    std::vector<BodyState> bodies;
  };

  World(std::shared_ptr<const Stage> stage, const Tuning& tuning);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  void step(Input input);

  // Between ticks. The last two begin a new attempt, in a fresh b2World.
  void retune(const Tuning& tuning) { tuning_ = tuning; }
  void place(Vec2 feet);
  void retry();

  // For entities.
  Progress& progress() { return state_.progress; }
  Physics& physics() { return attempt_->physics; }
  Controller& controller() { return attempt_->controller; }
  void report(Event event) { coming_events_.push_back(std::move(event)); }
  void kill(Cause cause);
  void finish();

  const Stage& stage() const { return *stage_; }
  const Tuning& tuning() const { return tuning_; }
  const State& state() const { return state_; }
  const Progress& progress() const { return state_.progress; }
  const Physics& physics() const { return attempt_->physics; }
  const Controller& controller() const { return attempt_->controller; }
  const Player& player() const { return controller().player(); }
  const Events& events() const { return events_; }  // of the last tick
  Ticks tick() const { return state_.tick; }
  bool dead() const { return state_.died_at.has_value(); }
  bool finished() const { return state_.finished_at.has_value(); }
  std::uint64_t hash() const;

  // Box2D has no snapshots of its own, so loose bodies may drift after a restore. A replay of the
  // inputs in a new World is always exact.
  Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);

 private:
  struct Attempt {
    Attempt(World& world, Vec2 feet);
    Physics physics;
    Controller controller;
  };

  void play();
  void meet_things();
  void remove_gone_entities();

  std::shared_ptr<const Stage> stage_;
  Tuning tuning_;
  State state_;
  Events events_;
  Events coming_events_;
  std::unique_ptr<Attempt> attempt_;
};
