// Draws a World, and starts the particles and screen shake for its events. It never changes the
// World, so nothing here affects how the game plays.
#pragma once

#include "engine/effects/particles.hpp"
#include "engine/effects/screen_shake.hpp"
#include "engine/platform/button_labels.hpp"
#include "view/camera.hpp"
#include "view/drawing/draw_look.hpp"
#include "view/drawing/scenery.hpp"
#include "view/hero.hpp"

class Scene {
 public:
  // The player's options for effects that some people find unpleasant.
  struct Comfort {
    bool shake = true;
    bool flashes = true;
  };

  // A view that a tool shows in place of the camera's. It may reach outside the level.
  struct FreeView {
    Vec2 center;
    Tiles height = 0;
  };

  Scene(SDL_Renderer& renderer, const Path& assets);

  // Call it after every tick. `area` is the size in pixels of the game's part of the window.
  void update(const World& world, Vec2 area);

  // Clears the effects and cuts the camera to the player. Call it for a new or rewound World.
  void reset(const World& world, Vec2 area);

  // The two parts of update() that run effects. The workbench uses them to try one while paused.
  void start_effect(const Effect& effect, Vec2 place, const Player& player);
  void advance_effects();

  // Draws what the camera sees. `blend` runs from 0 at the previous tick to 1 at the latest, and
  // `labels` gives the names of the buttons that signs mention.
  void draw(const World& world, Vec2 area, float blend, const ButtonLabels& labels);

  // Draws the whole level at the map's own tile size, for saving as an image.
  void draw_whole(const World& world);

  Art& art() { return art_; }
  Font& font() { return font_; }
  Scenery& scenery() { return scenery_; }
  const Camera& camera() const { return camera_; }
  void set_camera(const Camera& camera) { camera_ = camera; }
  const Hero& hero() const { return hero_; }
  Box view() const { return view_; }  // the part of the level that the last draw() showed

  // The effects that the last update() started, so that the caller can play their sound and rumble.
  // They point into `effects`, so use them before that is reloaded.
  std::span<const Effect* const> triggered_effects() const { return triggered_effects_; }

  Effects effects;  // from assets/effects.toml
  Comfort comfort;
  bool speech = true;  // whether to draw the text of signs
  SpeechLimits speech_limits;
  std::optional<FreeView> free_view;

#include "old_names/Scene.inc"  // for forks of earlier releases

 private:
  void trigger_effect(const World& world, const Event& event, const Box& near_view);
  void draw_ambience(const World& world, const Canvas& canvas, float blend) const;
  void draw_actors(const World& world, const Canvas& canvas, float blend,
                   const ButtonLabels& labels);
  void draw_bubbles(const World& world, const Canvas& canvas, float blend,
                    const ButtonLabels& labels);
  bool shows_text(const Look& look, const Canvas& canvas) const;

  Art art_;
  Font font_;
  int room_ = 0;
  Camera camera_;
  Box view_;
  Hero hero_;
  Particles particles_;
  ScreenShake shake_;
  std::optional<Ticks> last_tick_;  // the latest tick whose effects have been started
  std::vector<const Effect*> triggered_effects_;
  Looks looks_;
  Scenery scenery_;
};

// Returns the size in tiles of what the camera shows, in an area of that many pixels.
Vec2 camera_view_size(const World& world, Vec2 area);
