#include "tools/workbench/effect_edits.hpp"

#include "core/text.hpp"
#include "engine/platform/browser_storage.hpp"
#include "engine/platform/system.hpp"

namespace {

using Names = std::vector<std::string>;

// Returns what a key of an effect or of particles is when the file does not set it.
TomlSetting default_setting(const std::string& name) {
  const Effect effect;
  const Spray spray;
  static const std::map<std::string, TomlSetting> defaults{
      {"sound", effect.sound},
      {"volume", effect.volume},
      {"pitch_spread", effect.pitch_spread},
      {"particles", Names{}},
      {"shake_time", effect.shake_time},
      {"flash", "#ffffff00"},
      {"flash_time", effect.flash_time},
      {"rumble_time", effect.rumble_time},
      {"shape", "speck"},
      {"count", static_cast<float>(spray.count)},
      {"size", spray.size},
      {"colors", Names{"#ffffff"}},
      {"life", spray.life},
      {"velocity", std::vector<float>{0, 0}},
      {"spread", std::vector<float>{0, 0}},
      {"offset", std::vector<float>{0, 0}},
      {"area", std::vector<float>{0, 0}}};
  return defaults.contains(name) ? defaults.at(name) : 0.0F;
}

}  // namespace

std::string with_toml_settings(const std::string& text, const TomlSettings& changes) {
  std::string edited = text.empty() ? format_comment(1) : as_utf8(text);
  for (const auto& [key, value] : changes)
    edited = with_toml_value(edited, key, toml_literal(value));
  return edited;
}

EffectEdits::EffectEdits(Effects& effects, Path file) : effects_(&effects), file_(std::move(file)) {
  update();
}

void EffectEdits::update() {
  if (effects_->text == edited_text_) return;
  saved_text_ = effects_->text;
  edited_text_ = saved_text_;
  saved_ = list_toml_settings(saved_text_, to_text(file_));
  if (!changes_.empty()) use_text(with_toml_settings(saved_text_, changes_));
}

void EffectEdits::use_text(const std::string& text) {
  *effects_ = parse_effects(text, to_text(file_));
  edited_text_ = text;
}

TomlSetting EffectEdits::value(const TomlKey& key) const { return value_with(changes_, key); }

TomlSetting EffectEdits::value_with(const TomlSettings& changes, TomlKey key) const {
  for (; key.size() >= 3; key.erase(key.end() - 2)) {
    for (const TomlSettings* settings : {&changes, &saved_}) {
      const auto found = settings->find(key);
      if (found == settings->end()) continue;
      // The file may give a list of one without its brackets.
      const auto* one = std::get_if<std::string>(&found->second);
      const bool is_list = std::holds_alternative<Names>(default_setting(key.back()));
      return one != nullptr && is_list ? Names{*one} : found->second;
    }
  }
  return default_setting(key.back());
}

void EffectEdits::set(const TomlKey& key, const TomlSetting& value) {
  TomlSettings changes = changes_;
  changes.erase(key);
  if (value_with(changes, key) == value) return replace_unsaved(std::move(changes));
  use_text(with_toml_settings(edited_text_, {{key, value}}));
  changes_[key] = value;
}

void EffectEdits::replace_unsaved(TomlSettings changes) {
  if (changes == changes_) return;
  use_text(with_toml_settings(saved_text_, changes));
  changes_ = std::move(changes);
}

std::vector<std::string> EffectEdits::particle_names() const {
  Names names;
  for (const auto& [key, value] : saved_) {
    const bool is_new = key[0] == "particles" && (names.empty() || names.back() != key[1]);
    if (is_new) names.push_back(key[1]);
  }
  return names;
}

std::string EffectEdits::save() {
  if (in_browser) {
    offer_download("effects.toml", edited_text_);
    return "Downloaded effects.toml, because a web page cannot change the game's files.";
  }
  require_writable(file_);
  const std::string on_disk = read_effects(file_).text;  // This throws if the file is broken.
  use_text(with_toml_settings(on_disk, changes_));
  replace_file(file_, edited_text_);
  saved_text_ = edited_text_;
  saved_ = list_toml_settings(saved_text_, to_text(file_));
  changes_.clear();
  return saved_message(file_);
}
