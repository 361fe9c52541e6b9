// The Effects tab: what each event does, from effects.toml, and the hero's squash and stretch.
#include <charconv>

#include "tools/workbench/panels/panels.hpp"

namespace {

using NameList = std::vector<std::string>;

// A number in effects.toml. It is described as a tunable is, so that it gets the same slider.
struct EffectNumber {
  const char* label;
  Tunable about;
  std::optional<int> axis;  // 0 or 1 if it is one number of a pair
};

constexpr EffectNumber effect_number(const char* label, std::string_view key, float min, float max,
                                     Unit unit, const char* help,
                                     std::optional<int> axis = std::nullopt) {
  return {label, {"", key.substr(0, key.find(' ')), key, min, max, unit, help}, axis};
}

// clang-format off
constexpr EffectNumber sound_numbers[] = {
    effect_number("Volume", "volume", 0, 1, Unit::number, "How loud the sound is, from 0 to 1."),
    effect_number("Pitch, semitones", "pitch", -24, 24, Unit::number, "How many semitones higher the sound is played."),
    effect_number("Pitch variety", "pitch_spread", 0, 12, Unit::number, "Each play is up to this many semitones higher or lower."),
};
constexpr EffectNumber impact_numbers[] = {
    effect_number("Shake, in pixels", "shake", 0, 16, Unit::number, "How many pixels of the art the screen shakes by."),
    effect_number("Shake time", "shake_time", 0, 5, Unit::seconds, "How long the shake takes to die away."),
    effect_number("Rumble", "rumble", 0, 1, Unit::number, "How hard the pad rumbles, from 0 to 1."),
    effect_number("Rumble time", "rumble_time", 0, 5, Unit::seconds, "How long the pad rumbles."),
    effect_number("Hit-stop", "hit_stop", 0, 4, Unit::share, "How long the game freezes. It multiplies the Hit-stop on the next page, which is off at 0."),
    effect_number("Flash time", "flash_time", 0, 5, Unit::seconds, "How long the flash takes to fade."),
};
constexpr EffectNumber particle_numbers[] = {
    effect_number("Count", "count", 0, 500, Unit::count, "How many particles there are."),
    effect_number("Size, in pixels", "size", 1, 128, Unit::number, "Their width, in pixels of the art."),
    effect_number("Life", "life", 0.02F, 10, Unit::seconds, "How long each one lasts."),
    effect_number("Speed forward", "velocity x", -100, 100, Unit::speed, "Their speed in the way that the player faces.", 0),
    effect_number("Speed down", "velocity y", -100, 100, Unit::speed, "Their speed downward. A negative value is upward.", 1),
    effect_number("Scatter across", "spread x", -100, 100, Unit::speed, "A random speed up to this is added, to either side.", 0),
    effect_number("Scatter up, down", "spread y", -100, 100, Unit::speed, "A random speed up to this is added, up or down.", 1),
    effect_number("Burst", "burst", -100, 100, Unit::speed, "An outward speed, with the particles evenly spaced round a circle."),
    effect_number("Gravity", "gravity", -200, 200, Unit::number, "In tiles a second squared."),
    effect_number("Drag", "drag", 0, 60, Unit::number, "How quickly they slow down."),
};
// clang-format on

TomlKey key_under(TomlKey table, std::string_view name) {
  table.emplace_back(name);
  return table;
}

std::string event_name(const TomlKey& event) {
  std::string name;
  for (const std::string& word : std::span(event).subspan(1))
    name += (name.empty() ? "" : ", ") + with_spaces(word);
  return name;
}

// Returns the effect that an event has now, or an empty one.
Effect effect_at(const Effects& effects, const TomlKey& event) {
  Effect effect{.variants = effects.all};
  for (const std::string& word : std::span(event).subspan(1)) {
    const auto found = std::ranges::find(effect.variants, word, &Effect::name);
    if (found == effect.variants.end()) return {};
    effect = Effect(*found);
  }
  return effect;
}

void list_events(const std::vector<Effect>& effects, const TomlKey& outer,
                 std::set<TomlKey>& events) {
  for (const Effect& effect : effects) {
    events.insert(key_under(outer, effect.name));
    list_events(effect.variants, key_under(outer, effect.name), events);
  }
}

// Draws a list that drops down, and returns the name that was chosen on this frame. `names` is
// called only while it is open.
template <class Names>
std::optional<std::string> choose_from(const char* id, const std::string& shown, float width,
                                       Names names) {
  ImGui::SetNextItemWidth(width);
  const Vec2 corner = from_gui(ImGui::GetCursorScreenPos());
  const Pen pen;
  const bool is_open = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_HeightLarge);
  pen.text(shown, corner + from_gui(ImGui::GetStyle().FramePadding), colors::cream);
  if (!is_open) return std::nullopt;
  std::optional<std::string> chosen;
  for (const std::string& name : names()) {
    ImGui::PushID(name.c_str());
    if (ImGui::Selectable("##choice", name == shown)) chosen = name;
    if (name == shown) ImGui::SetItemDefaultFocus();
    ImGui::PopID();
    Pen().text(name, {last_item_box().min.x + em() / 3, last_item_box().center().y}, colors::cream,
               {0, 0.5F});
  }
  ImGui::EndCombo();
  return chosen;
}

float control_width() {
  return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() -
         ImGui::GetStyle().ItemInnerSpacing.x;
}

// Draws a row whose control is not a slider. `control` returns the new value, if there is one.
template <class Control>
void draw_effect_row(Workbench& workbench, const TomlKey& key, const std::string& label,
                     Control control) {
  const bool unsaved = workbench.edits.effects().unsaved().contains(key);
  draw_label(label + (unsaved ? "*" : ""), unsaved ? colors::gold : colors::cream);
  const std::optional<TomlSetting> changed = control(workbench.edits.effects().value(key));
  if (changed) workbench.edits.set(key, *changed);
  if (unsaved && row_button("x", key.back(), "Go back to the saved value."))
    workbench.edits.revert(key);
}

void draw_effect_numbers(Workbench& workbench, const TomlKey& table,
                         std::span<const EffectNumber> numbers) {
  for (const EffectNumber& number : numbers) {
    const TomlKey key = key_under(table, number.about.name);
    TomlSetting setting = workbench.edits.effects().value(key);
    float& value = number.axis ? std::get<std::vector<float>>(setting).at(*number.axis)
                               : std::get<float>(setting);
    const bool unsaved = workbench.edits.effects().unsaved().contains(key);
    const ValueRow row{.about = number.about,
                       .label = number.label,
                       .value = value,
                       .unsaved = unsaved,
                       .fine_near_zero = true};
    const ValueRow::Use use = row.draw(workbench);
    if (use.reverted) workbench.edits.revert(key);
    if (!use.new_value) continue;
    value = *use.new_value;
    workbench.edits.set(key, setting);
  }
}

// Draws a swatch that opens a picker, for "#rrggbb" or "#rrggbbaa". Returns true if it changed.
bool edit_hex_color(std::string& hex) {
  const std::string digits = (hex + "ff").substr(1, 8);
  std::uint32_t bits = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
  const auto part = [&](int shift) { return static_cast<float>((bits >> shift) & 255) / 255; };
  std::array parts{part(24), part(16), part(8), part(0)};
  const bool changed =
      ImGui::ColorEdit4("##color", parts.data(),
                        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                            ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip |
                            ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoSidePreview);
  if (!changed) return false;
  hex = "#";
  for (const float share : parts)
    hex += fmt::format("{:02x}", std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
  return true;
}

NameList sound_names(const Path& assets) {
  std::set<std::string> names;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(assets / "sounds", missing)) {
    if (is_sound_file(entry.path())) names.insert(to_text(entry.path().stem()));
  }
  NameList list{"(none)"};
  list.insert(list.end(), names.begin(), names.end());
  return list;
}

// Draws the list of particles that can be added, and returns `names` with any that was chosen.
std::optional<TomlSetting> edit_particle_list(Workbench& workbench, NameList names) {
  const auto added = choose_from("##add", "Add...", control_width(),
                                 [&] { return workbench.edits.effects().particle_names(); });
  if (!added) return std::nullopt;
  workbench.particles = *added;
  names.push_back(*added);
  return names;
}

void draw_particles(Workbench& workbench) {
  const TomlKey list_key = key_under(workbench.event, "particles");
  draw_effect_row(workbench, list_key, "Particles", [&](const TomlSetting& names) {
    return edit_particle_list(workbench, std::get<NameList>(names));
  });
  NameList names = std::get<NameList>(workbench.edits.effects().value(list_key));
  if (names.empty()) return;
  if (std::ranges::count(names, workbench.particles) == 0) workbench.particles = names[0];
  for (int i = 0; i < std::ssize(names); ++i) {
    ImGui::PushID(i);
    if (text_button(names[i], control_width(), names[i] == workbench.particles))
      workbench.particles = names[i];
    tooltip("Show the values of these particles. Other events may use them too.");
    const bool removed = row_button("-", "remove", "Take these particles out of this event.");
    ImGui::PopID();
    if (!removed) continue;
    names.erase(names.begin() + i);
    return workbench.edits.set(list_key, names);
  }

  const TomlKey table{"particles", workbench.particles};
  draw_effect_row(workbench, key_under(table, "shape"), "Shape", [](const TomlSetting& shape) {
    return choose_from("##shape", std::get<std::string>(shape), control_width(), [] {
      return NameList(particle_shape_names.begin(), particle_shape_names.end());
    });
  });
  draw_effect_row(workbench, key_under(table, "colors"), "Colours", [](const TomlSetting& setting) {
    NameList hexes = std::get<NameList>(setting);
    bool changed = false;
    for (int i = 0; i < std::ssize(hexes); ++i) {
      ImGui::PushID(i);
      if (i > 0) ImGui::SameLine();
      if (edit_hex_color(hexes[i])) changed = true;
      ImGui::PopID();
    }
    return changed ? std::optional<TomlSetting>(hexes) : std::nullopt;
  });
  draw_effect_numbers(workbench, table, particle_numbers);
}

void draw_event_choice(Workbench& workbench) {
  std::set<TomlKey> events;
  const auto chosen = choose_from("##event", event_name(workbench.event), -em() * 6, [&] {
    list_events(workbench.app.scene().effects.all, {"on"}, events);
    for (const std::string& name : workbench.seen_events) events.insert({"on", name});
    NameList names(events.size());
    std::ranges::transform(events, names.begin(), event_name);
    return names;
  });
  if (chosen) workbench.event = *std::ranges::find(events, *chosen, event_name);
  ImGui::SameLine();
  if (ImGui::Button("Fire", {-1, 0}))
    workbench.fire(effect_at(workbench.app.scene().effects, workbench.event));
  tooltip("Play this effect at the player's feet, even while paused.");
}

}  // namespace

void draw_events_page(Workbench& workbench) {
  draw_event_choice(workbench);
  const TomlKey event = workbench.event;
  ImGui::BeginChild("effect");
  draw_effect_row(workbench, key_under(event, "sound"), "Sound", [&](const TomlSetting& setting) {
    const auto& sound = std::get<std::string>(setting);
    auto chosen = choose_from("##sound", sound.empty() ? "(none)" : sound, control_width(),
                              [&] { return sound_names(workbench.app.scene().art().assets()); });
    if (chosen == "(none)") chosen = "";
    return chosen;
  });
  draw_effect_numbers(workbench, event, sound_numbers);
  ImGui::Separator();
  draw_effect_numbers(workbench, event, impact_numbers);
  draw_effect_row(
      workbench, key_under(event, "flash"), "Flash colour", [](const TomlSetting& setting) {
        std::string hex = std::get<std::string>(setting);
        const bool changed = edit_hex_color(hex);
        tooltip("The colour that covers the scenery. While it is clear, there is no flash.");
        return changed ? std::optional(hex) : std::nullopt;
      });
  ImGui::Separator();
  draw_particles(workbench);
  ImGui::EndChild();
}

void draw_juice_page(Workbench& workbench) {
  draw_text("None of these changes where the player goes, or what a recording does.",
            colors::faint);
  draw_heading("Squash and stretch");
  draw_sliders(workbench, "juice.jump_stretch juice.spring_stretch juice.fall_stretch");
  draw_sliders(workbench, "juice.land_squash juice.dash_squash juice.recovery_time");
  draw_heading("Lean");
  draw_sliders(workbench, "juice.run_lean rail.lean_speed");
  draw_heading("Freezing on impact");
  draw_sliders(workbench, "juice.hit_stop");
}
