// Finds out which sprites, animations and events the game uses.
//
// An entity names those in its code, so the only way to learn them is to run it. We put the player
// beside one entity of each class, press each button, and note its looks and the events. That finds
// a fork's own entities too, but misses anything that needs more, such as a door that needs a key.
// So in a checkout, a name that is in quotes in an entity's file counts as used as well.
#include "app/screens/screens.hpp"
#include "commands/checking/checks.hpp"
#include "core/text.hpp"
#include "game/rooms/level_tuning.hpp"

namespace {

// The names that the game's own code uses.
constexpr std::string_view hero_animations =
    "idle fidget run skid rise apex fall slide dash ride death cheer climb hold swim";
constexpr std::string_view entity_animations =
    "idle walk rise fall lit spent bounce spit shake on surface talk";
constexpr std::string_view icon_tags = "coin clock skull lock paw star heart heart_empty";
constexpr std::string_view known_events =
    "jump rise_end land dash drop slide ride step skid sliding riding dashing death respawn goal "
    "checkpoint collect defeat refill power_up crumble spit break room plate_on plate_off lever "
    "gate_open gate_close grab climb splash stroke gust talk lost_press "
    "menu_move menu_choose menu_back menu_refuse pause";

// Names that the story's entities use, but that trying them out does not reveal. They stand in for
// the quoted words in a packaged game, which has no source files.
constexpr std::string_view story_names =
    "crash hoot owl_beaten owl_hurt pearl owl_dust owl_feather owl_mark top talk idle open empty "
    "warn dive swoop dazed hurt";

constexpr Ticks watching_time = 6 * ticks_per_second;
constexpr Ticks trial_time = ticks_per_second;
constexpr int levels_for_each_class = 2;

NameSet names_in(std::string_view words) {
  NameSet names;
  for (const std::string_view word : split_words(words)) names.emplace(word);
  return names;
}

Usage stock_usage() {
  Usage usage;
  for (const char* name : {"player", "icons"}) usage.sprites[name] = likely_use_of_sprite(name);
  for (const std::string& event : names_in(known_events)) usage.events[event];
  usage.events["jump"] = names_in("ground air wall spring enemy");
  usage.events["land"] = names_in("soft hard");
  usage.events["death"] = names_in("hazard enemy crush fall");
  return usage;
}

void note_looks(const World& world, const Entity& entity, Usage& usage) {
  const auto note_text = [&](const std::string& text) {
    if (!text.empty()) usage.texts[world.stage().level.file][entity.class_name].insert(text);
  };
  Looks looks;
  entity.show(world, looks);
  for (const Look& look : looks) {
    note_text(look.text);
    if (look.sprite.empty()) continue;
    SpriteUse& use = usage.sprites[look.sprite];
    use.animations.insert(look.animation);
    if (look.fit == Look::Fit::stand) use.stands = true;
  }
  HudItems hud;
  entity.show_hud(world, hud);
  for (const HudItems::Item& item : hud.row) {
    if (item.kind == HudItems::Kind::icon) usage.sprites[item.name].animations.insert(item.text);
    if (item.kind == HudItems::Kind::text) note_text(item.text);
  }
  for (const HudItems::Item& item : hud.panels) {
    note_text(item.name);
    note_text(item.text);
  }
}

// Plays one tick. It notes the looks of the entities in `watched`, and of any that were spawned.
void step_and_note(World& world, Input input, const std::set<EntityId>& watched, Usage& usage) {
  world.step(input);
  for (const Event& event : world.events()) usage.events[event.type];
  const Player& player = world.player();
  if (player.ground) usage.surfaces.insert(player.ground->surface.tag);
  if (player.requests.footing) usage.surfaces.insert(player.requests.footing->tag);
  if (!player.requests.animation.empty())
    usage.sprites["player"].animations.insert(player.requests.animation);
  for (const auto& entity : world.state().entities) {
    const bool spawned = entity->id > std::ssize(world.stage().entities);
    if (spawned || watched.contains(entity->id)) note_looks(world, *entity, usage);
  }
}

// Drops the player on an entity with each action, presses up in it, and walks in from each side.
void try_entity(World& world, const Entity& entity, Usage& usage) {
  const World::Snapshot start = world.snapshot();
  const auto try_from = [&](Vec2 feet, Action action, const auto& is_held_on) {
    world.controller().teleport(feet);
    for (Ticks tick = 0; tick < trial_time && !world.dead(); ++tick) {
      Input input;
      if (is_held_on(tick)) input.hold(action);
      step_and_note(world, input, {entity.id}, usage);
    }
    world.restore(start);
  };
  // The second tap makes an air jump, and a refill does nothing until one has been used.
  const auto two_taps = [](Ticks tick) { return tick == 1 || tick == 4; };
  const auto always = [](Ticks) { return true; };
  const Box box = entity.box;
  for (const ActionInfo& info : all_actions)
    try_from({box.center().x, box.min.y - 0.5F}, info.action, two_taps);
  try_from(box.feet(), Action::up, [](Ticks tick) { return tick == 1; });
  try_from({box.min.x - 1, box.max.y}, Action::right, always);
  try_from({box.max.x + 1, box.max.y}, Action::left, always);
}

// `tries` counts the levels in which each class has been tried so far.
void try_room(const std::shared_ptr<const Stage>& level, int room, const Tuning& tuning,
              std::map<std::string, int>& tries, Usage& usage) {
  const Stage* stage = &level->room(room);
  for (const Edge& edge : stage->terrain.edges) usage.surfaces.insert(edge.surface.tag);
  for (const Layer& layer : stage->level.layers) {
    for (const Object& object : layer.objects)
      usage.surfaces.insert(object.properties.text("surface"));
  }
  World world(level, tuning, {.room = stage->name});
  NameSet classes;
  std::set<EntityId> chosen;
  for (const auto& entity : world.state().entities) {
    note_looks(world, *entity, usage);
    if (classes.contains(entity->class_name)) continue;
    classes.insert(entity->class_name);
    if (tries[entity->class_name] < levels_for_each_class) chosen.insert(entity->id);
    ++tries[entity->class_name];
  }
  if (chosen.empty()) return;
  for (const EntityId id : chosen) try_entity(world, *stage->entities.find(id), usage);
  // Some entities act on a timer, so leave the player at the spawn and watch.
  for (Ticks tick = 0; tick < watching_time; ++tick) step_and_note(world, {}, chosen, usage);
}

// Returns the text between each pair of quotes in the entities' files. A packaged game has none.
NameSet quoted_in_entities(const Path& assets) {
  NameSet words;
  std::error_code missing;
  for (const auto& file :
       std::filesystem::directory_iterator(assets / "../src/game/entities", missing)) {
    if (!file.is_regular_file(missing)) continue;
    const std::string code = read_file(file.path());
    for (const std::string_view word : split_words(code, "\"")) {
      if (word.find_first_of(" \n") == word.npos) words.emplace(word);
    }
  }
  return words;
}

// Opens the game with no display, and asks its title and its ending what they show.
void note_menus(const Campaign& campaign, Session session, Usage& usage) {
  App app(std::move(session),
          {.display = Window::Display::none, .assets = campaign.assets, .campaign = campaign});
  for (const Menu& menu : {title_screen(app), ending_screen(app)(app)}) {
    if (!menu.picture.empty()) usage.menu_pictures.insert(menu.picture);
    if (!menu.tune.empty()) usage.menu_tunes.insert(menu.tune);
    if (!menu.ambience.empty()) usage.menu_ambiences.insert(menu.ambience);
  }
}

}  // namespace

SpriteUse likely_use_of_sprite(std::string_view name) {
  if (name == "icons") return {names_in(icon_tags)};
  SpriteUse use{names_in(hero_animations), true};
  if (name != "player") use.animations.merge(names_in(entity_animations));
  return use;
}

Usage find_usage(const Campaign& campaign, const std::vector<std::shared_ptr<const Stage>>& stages,
                 const TuningSources& sources) {
  Usage usage = stock_usage();
  usage.quoted = quoted_in_entities(campaign.assets);
  if (usage.quoted.empty()) usage.quoted = names_in(story_names);
  std::map<std::string, int> tries;
  for (const auto& stage : stages) {
    const LevelTuning tuning(*stage, sources);
    for (int room = 0; room < stage->room_count(); ++room) {
      within(to_text(stage->room(room).level.file),
             [&] { try_room(stage, room, tuning.in_room(room), tries, usage); });
    }
  }
  if (!stages.empty()) note_menus(campaign, Session(stages[0], sources), usage);
  return usage;
}
