// Someone to talk to. Up starts its `text`, which has a page for each line, and jump turns the
// page. The object's name is the speaker's, and `sprite` chooses who it looks like. Copy it for
// anything that takes the controls, or uses the HUD.
#include "game/world.hpp"

namespace {

struct Talker : Entity {
  struct Speech {
    std::string speaker;
    std::string sprite;
    std::vector<std::string> pages;
  };

  std::shared_ptr<const Speech> speech;  // shared, so that snapshots do not copy it
  int page = 0;                          // counts from 1, and is 0 between talks
  Ticks page_time = 0;                   // since this page appeared

  explicit Talker(const Placement& from) : Entity(from) {
    Speech read{from.object.name, from.properties().text("sprite", "talker")};
    const std::string text = from.properties().text("text");
    for (const std::string_view line : split_lines(text)) {
      if (!trimmed(line).empty()) read.pages.emplace_back(trimmed(line));
    }
    if (read.pages.empty()) fail("it has nothing to say; give it the property text");
    speech = std::make_shared<Speech>(read);
  }

  bool is_in_reach(const World& world) const { return box.overlaps(world.player().box()); }

  void think(World& world) override {
    ++page_time;
    if (world.dead()) {
      page = 0;
      return;
    }
    const bool starts = page == 0 && is_in_reach(world) && world.controls().pressed(Action::up);
    if (page == 0 && !starts) return;

    // The player stands still for as long as the talk lasts.
    const Controls& controls = world.take_controls();
    world.controller().set_velocity_x(0);
    if (starts || controls.pressed(Action::jump)) turn_page(world);
  }

  // Shows the next page, or ends the talk after the last.
  void turn_page(World& world) {
    page = page < std::ssize(speech->pages) ? page + 1 : 0;
    page_time = 0;
    if (page != 0) world.report({"talk", box.center()});
  }

  void fields(Fields& field) const override { field("page", page); }
  int solver_state(const World& /*world*/) const override { return page; }

  // Returns how much of the page has been typed out, from 0 to 1.
  float share_typed() const {
    constexpr float bytes_per_tick = 2;
    const auto bytes = static_cast<float>(speech->pages[page - 1].size());
    return std::min(static_cast<float>(page_time + 1) * bytes_per_tick / bytes, 1.0F);
  }

  void show(const World& world, Looks& looks) const override {
    Look self = look(page != 0 && share_typed() < 1 ? "talk" : "idle");
    self.sprite = speech->sprite;
    self.mirrored = world.player().feet.x < box.center().x;
    if (page == 0 && is_in_reach(world)) self.text = "Press {up} to talk.";
    looks.push_back(self);
  }

  void show_hud(const World& /*world*/, HudItems& hud) const override {
    if (page != 0) hud.dialogue(speech->speaker, speech->pages[page - 1], share_typed());
  }
};

}  // namespace

EntityKind talker_entity() { return kind_of<Talker>(); }
