// What entities draw: in front of the hero, on the hero, and on the HUD.
#include "engine/graphics/picture.hpp"
#include "support/arcade.hpp"
#include "support/scripted_entity.hpp"

namespace {

constexpr Color hero_red{250, 0, 0};
constexpr Color gem_green{0, 250, 0};

struct Curtain : Entity {
  bool in_front = false;
  void show(const World& /*world*/, Looks& looks) const override {
    looks.push_back({.sprite = "gem", .box = box, .fit = Look::Fit::repeat, .in_front = in_front});
  }
};

struct PaintedArcade : Arcade {
  PaintedArcade() {
    make_folder(*this / "assets/sprites");
    for (const auto& [name, color] : {std::pair{"player", hero_red},
                                      {"gem", gem_green},
                                      {"icons", {}},
                                      {"coin", {}},
                                      {"goal", {}}}) {
      const auto picture = blank_picture(8, 8);
      std::ranges::fill(pixels_of(*picture), color);
      write_png(*picture, *this / fmt::format("assets/sprites/{}.png", name));
    }
    start("one");
  }

  template <class Type>
  void show_with(const Type& entity) {
    const auto stage =
        load_stage(write("assets/levels/field.tmx", Sketch::floor(40, 20).spawn({20, 19}).tmx()));
    add_to_stage(*stage, entity);
    app->show_level(stage);
    frames(2);
  }
};

}  // namespace

TEST_CASE_FIXTURE(PaintedArcade, "a look is behind the hero unless it asks to be in front") {
  Curtain curtain;
  curtain.box = {{-500, -500}, {500, 500}};
  show_with(curtain);
  CHECK(count_pixels(hero_red) > 0);
  curtain.in_front = true;
  show_with(curtain);
  CHECK(count_pixels(hero_red) == 0);
}

TEST_CASE_FIXTURE(PaintedArcade, "an entity can tint the hero") {
  ScriptedEntity shade;
  shade.on_think = [](World& inside, Entity& /*self*/) { inside.controller().set_tint({0, 0, 0}); };
  show_with(shade);
  CHECK(count_pixels(hero_red) == 0);
  show_with(ScriptedEntity());
  CHECK(count_pixels(hero_red) > 0);
}

TEST_CASE_FIXTURE(PaintedArcade,
                  "the HUD shows icons from any sprite, and bars as full as they are") {
  const auto pixels_with = [&](const std::function<void(HudItems&)>& add) {
    ScriptedEntity entity;
    entity.on_hud = add;
    show_with(entity);
    return count_pixels(gem_green);
  };
  CHECK(pixels_with([](HudItems& hud) { hud.icons("gem", "idle", 3); }) == 3 * 64);
  const int full = pixels_with([](HudItems& hud) { hud.bar(1, gem_green); });
  CHECK(full > 0);
  CHECK(pixels_with([](HudItems& hud) { hud.bar(0.5F, gem_green); }) == full / 2);
  CHECK(pixels_with([](HudItems& hud) { hud.bar(7, gem_green); }) == full);
  CHECK(pixels_with([](HudItems& hud) { hud.bar(NAN, gem_green); }) == 0);
  CHECK(pixels_with([](HudItems& hud) { hud.boss_bar("Boss", 1, gem_green); }) > 3 * full);
}
