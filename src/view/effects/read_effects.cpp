// Reads and checks assets/effects.toml. To add a key, read it in the function for its table.
#include "core/toml_fields.hpp"
#include "view/effects/effects.hpp"

namespace {

constexpr int effects_format = 1;

struct NamedSpray {
  Spray spray;
  bool used = false;
};
using NamedSprays = std::map<std::string_view, NamedSpray>;

void read_style(TomlFields& fields, ParticleStyle& style) {
  if (const TomlValue* shape = fields["shape"]) {
    const std::vector names(particle_shape_names.begin(), particle_shape_names.end());
    const auto found = std::ranges::find(names, shape->text());
    if (found == names.end()) shape->refuse_name("is no shape", shape->text(), names);
    style.shape = static_cast<ParticleShape>(found - names.begin());
  }
  if (const TomlValue* count = fields["count"])
    style.count = static_cast<int>(count->number(0, 500));
  if (const TomlValue* given = fields["colors"]) {
    style.colors.clear();
    for (const TomlValue& item : given->list()) style.colors.push_back(item.color());
    if (style.colors.empty()) given->refuse("needs a colour");
  }
  fields.read("size", style.size, 1, 128);
  fields.read("velocity", style.velocity);
  fields.read("spread", style.spread);
}

Spray read_spray(const TomlValue& table) {
  TomlFields fields(table);
  Spray spray;
  read_style(fields, spray);
  fields.read("life", spray.life, 0.02F, 10);
  fields.read("offset", spray.offset);
  fields.read("area", spray.area);
  fields.read("burst", spray.burst, -100, 100);
  fields.read("inherit", spray.inherit, -2, 2);
  fields.read("gravity", spray.gravity, -200, 200);
  fields.read("drag", spray.drag, 0, 60);
  fields.refuse_the_rest();
  return spray;
}

AmbientParticles read_ambient_particles(const TomlValue& table) {
  TomlFields fields(table);
  AmbientParticles ambient;
  read_style(fields, ambient);
  fields.read("wander", ambient.wander, 0, 10);
  fields.read("blink", ambient.blink, 0, 60);
  fields.read("parallax", ambient.parallax, 0, 4);
  fields.refuse_the_rest();
  return ambient;
}

ScarfStyle read_scarf(const TomlValue& table) {
  TomlFields fields(table);
  ScarfStyle scarf;
  const TomlValue* enabled = fields["enabled"];
  scarf.enabled = enabled == nullptr || enabled->flag();
  fields.read("neck", scarf.neck);
  fields.read("length", scarf.length, 0, 64);
  fields.read("length_per_move", scarf.length_per_move, 0, 16);
  fields.read("color", scarf.color);
  fields.read("spent_color", scarf.spent_color);
  fields.read("outline", scarf.outline);
  fields.refuse_the_rest();
  return scarf;
}

NamedSpray& spray_named(const TomlValue& name, NamedSprays& sprays) {
  if (const auto found = sprays.find(name.text()); found != sprays.end()) return found->second;
  std::vector<std::string_view> known;
  for (const auto& entry : sprays) known.push_back(entry.first);
  name.refuse_name(fmt::format("needs a table [particles.{}]", name.text()), name.text(), known);
}

// Reads an [on.NAME] table and the variants nested in it. `effect` holds the inherited values.
Effect read_effect(std::string_view name, const TomlValue& table, NamedSprays& sprays,
                   Effect effect) {
  TomlFields fields(table);
  effect.name = name;
  if (name.empty()) table.refuse("needs a name");
  if (const TomlValue* sound = fields["sound"]) effect.sound = sound->text();
  if (const TomlValue* particles = fields["particles"]) {
    effect.particles.clear();
    for (const TomlValue& item : particles->list()) {
      NamedSpray& named = spray_named(item, sprays);
      named.used = true;
      effect.particles.push_back(named.spray);
    }
  }
  fields.read("volume", effect.volume, 0, 1);
  fields.read("pitch", effect.pitch, -24, 24);
  fields.read("pitch_spread", effect.pitch_spread, 0, 12);
  fields.read("shake", effect.shake, 0, 16);
  fields.read("shake_time", effect.shake_time, 0, 5);
  fields.read("flash", effect.flash);
  fields.read("flash_time", effect.flash_time, 0, 5);
  fields.read("rumble", effect.rumble, 0, 1);
  fields.read("rumble_time", effect.rumble_time, 0, 5);
  fields.read("hit_stop", effect.hit_stop, 0, 4);
  fields.refuse_the_rest(TomlFields::Tables::allowed);

  const Effect general = effect;
  for (const auto& [word, value] : table.entries()) {
    if (value.node.is_table()) effect.variants.push_back(read_effect(word, value, sprays, general));
  }
  return effect;
}

Effects effects_from(const TomlValue& root) {
  TomlFields fields(root);
  Effects effects;
  NamedSprays sprays;
  if (const TomlValue* group = fields["particles"]) {
    for (const auto& [name, table] : group->entries()) sprays[name].spray = read_spray(table);
  }
  if (const TomlValue* group = fields["on"]) {
    for (const auto& [name, table] : group->entries())
      effects.all.push_back(read_effect(name, table, sprays, {}));
  }
  for (const auto& [name, named] : sprays) {
    if (!named.used) effects.unused_particles.emplace_back(name);
  }
  if (const TomlValue* group = fields["ambience"]) {
    for (const auto& [name, tables] : group->entries()) {
      auto& ambience = effects.ambiences[std::string(name)];
      for (const TomlValue& table : tables.list())
        ambience.push_back(read_ambient_particles(table));
    }
  }
  if (const TomlValue* table = fields["scarf"]) effects.scarf = read_scarf(*table);
  fields.refuse_the_rest();
  return effects;
}

}  // namespace

Effects parse_effects(const std::string& text, const std::string& name) {
  Effects effects = effects_from({parse_toml(text, name, effects_format), name, ""});
  effects.text = text;
  return effects;
}

Effects read_effects(const Path& file) {
  return file_exists(file) ? parse_effects(read_file(file), to_text(file)) : Effects{};
}
