// An entity whose hooks a test fills in, as a stand-in for a fork's own.
#pragma once

#include "support/play.hpp"

struct ScriptedEntity : Entity {
  std::function<void(World&, Entity&)> on_think;
  std::function<void(World&, Entity&)> on_touch;
  std::function<bool(World&, Entity&)> on_struck;
  std::function<void(HudItems&)> on_hud;

  void think(World& world) override {
    if (on_think) on_think(world, *this);
  }
  void touch(World& world, Vec2 /*feet*/) override {
    if (on_touch) on_touch(world, *this);
  }
  bool struck(World& world) override { return on_struck && on_struck(world, *this); }
  void show_hud(const World& /*world*/, HudItems& hud) const override {
    if (on_hud) on_hud(hud);
  }
};

// Adds an entity to a stage that has been loaded, or puts it in the place of the one with id
// `replacing`. Call it before any World has been made from the stage.
template <class Type>
EntityId add_to_stage(const Stage& stage, const Type& entity, EntityId replacing = 0) {
  Entities& entities = const_cast<Stage&>(stage).entities;
  std::unique_ptr<Entity> added = make_entity(entity);
  const EntityId id = replacing != 0 ? replacing : static_cast<EntityId>(entities.size()) + 1;
  added->id = id;
  if (replacing == 0) entities.emplace_back();
  if (replacing != 0) added->box = entities[id - 1]->box;
  entities[id - 1] = std::move(added);
  return id;
}

// Returns the sketch's stage, with an entity that calls `think` on each tick.
inline std::shared_ptr<const Stage> stage_that(const std::function<void(World&)>& think,
                                               const Sketch& sketch) {
  auto stage = sketch.stage();
  ScriptedEntity entity;
  entity.on_think = [think](World& world, Entity& /*self*/) { think(world); };
  add_to_stage(*stage, entity);
  return stage;
}
