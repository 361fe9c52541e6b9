#include "tools/workbench/edits.hpp"

#include "core/text.hpp"
#include "engine/tiled/edit_property.hpp"

namespace {

MapProperty as_map_property(const Tunable& row, float value) {
  const std::string key(row.key);
  if (row.unit == Unit::easing)
    return {key, "string", std::string(easing_names[static_cast<std::size_t>(value)])};
  if (row.unit == Unit::flag) return {key, "bool", row.text(value)};
  const bool is_whole = row.unit == Unit::count || row.unit == Unit::ways;
  return {key, is_whole ? "int" : "float", row.text(value)};
}

}  // namespace

Edits::Edits(const Session& session, TuningEditor& editor, std::optional<Path> folder,
             std::optional<EffectEdits> effects)
    : session_(session), editor_(editor), effects_(std::move(effects)), folder_(std::move(folder)) {
  try {
    if (folder_) read_unsaved();
  } catch (const Error& error) {
    notice =
        fmt::format("{}. It is left alone, and unsaved changes will not be kept.", error.what());
    folder_.reset();
  }
}

// Does `work`. If that throws, the notice gives `failure` and the cause.
void Edits::try_to(std::string_view failure, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    notice = fmt::format("{}: {}", failure, error.what());
  }
}

void Edits::update() {
  if (effects_) try_to("Your changes to the effects no longer fit", [&] { effects_->update(); });
  std::erase_if(saved_in_map_, [&](const Tunable* row) {
    const Overrides& level = session_.sources().level;
    const bool has_reloaded = level.contains(row) && level.at(row) == state_of(*row).in_force;
    if (has_reloaded) editor_.let_level_decide(*row);
    return has_reloaded;
  });
  if (unsaved_tunables().empty()) asks_where = false;
}

Edits::Before Edits::state_of(const Tunable& row) const {
  const float in_force = row.get(session_.world().tuning());
  return {editor_.is_unsaved(row) ? std::optional(in_force) : std::nullopt, row.get(saved_with({})),
          in_force, session_.world().stage().level.file};
}

void Edits::set(const Tunable& row, float value) {
  remember(row);
  saved_in_map_.erase(&row);
  editor_.set(row, value);
}

void Edits::set_for_game(const Tunable& row, float value) {
  remember(row);
  editor_.set_for_game(row, value);
}

void Edits::set(const TomlKey& key, const TomlSetting& value) {
  step_.effects.try_emplace(key, effects_->value(key));
  try_to("Not changed", [&] { effects_->set(key, value); });
}

void Edits::revert(const Tunable& row) {
  remember(row);
  editor_.revert(row);
}

void Edits::revert(const TomlKey& key) {
  step_.effects.try_emplace(key, effects_->value(key));
  TomlSettings changes = effects_->unsaved();
  changes.erase(key);
  try_to("Not changed", [&] { effects_->replace_unsaved(changes); });
}

void Edits::revert() {
  for (const auto& [row, value] : editor_.unsaved()) revert(*row);
  if (!effects_) return;
  step_.effects.insert(effects_->unsaved().begin(), effects_->unsaved().end());
  effects_->replace_unsaved({});
}

void Edits::end_step() {
  std::erase_if(step_.tunables,
                [&](const auto& one) { return state_of(*one.first) == one.second; });
  std::erase_if(step_.effects,
                [&](const auto& one) { return effects_->value(one.first) == one.second; });
  if (step_.tunables.empty() && step_.effects.empty()) return;
  side_.undo_steps.push_back(std::exchange(step_, {}));
  side_.redo_steps.clear();
  notice.clear();
  write_unsaved();
}

// Values that equal the saved ones are skipped, so that the level's overrides of them still apply.
void Edits::try_preset(const Overrides& preset) {
  for (const auto& [row, value] : editor_.unsaved()) revert(*row);
  const Tuning saved = designed();
  for (const auto& [row, value] : preset) {
    if (row->get(saved) != value) set_for_game(*row, value);
  }
  end_step();
}

void Edits::save() {
  end_step();
  if (unsaved_count() == 0) {
    notice = "Nothing to save.";
    return;
  }
  const Overrides& level = session_.sources().level;
  Overrides plain = unsaved_tunables();
  const std::size_t overridden_here = std::erase_if(plain, [&](const auto& change) {
    return level.contains(change.first) && level.at(change.first) != change.second;
  });
  asks_where = overridden_here > 0;
  notice.clear();
  try_to("Not saved", [&] {
    if (!plain.empty()) notice = editor_.save(plain) + "\n";
  });
  const std::string about_tuning = std::exchange(notice, "");
  try_to("The effects are not saved", [&] {
    if (effects_ && !effects_->unsaved().empty()) notice = effects_->save();
  });
  notice = trimmed(about_tuning + notice);
  write_unsaved();
}

void Edits::save_for_game(const Tunable& row) {
  end_step();
  try_to("Not saved", [&] {
    notice = editor_.save({{&row, state_of(row).in_force}});
    if (!session_.sources().level.contains(&row)) return;
    editor_.let_level_decide(row);
    notice +=
        fmt::format("\nThis level keeps its own value, {}.", row.text(state_of(row).in_force));
  });
  write_unsaved();
}

void Edits::save_for_level(const Tunable& row) {
  end_step();
  const Before now = state_of(row);
  try_to("Not saved", [&] {
    require_writable(now.map);
    const std::string text = read_file(now.map);
    replace_file(now.map, within(to_text(now.map), [&] {
                   return with_map_property(text, as_map_property(row, now.in_force));
                 }));
    saved_in_map_.insert(&row);
    notice = fmt::format("Saved {} as a property of {}.", row.key, to_text(now.map.filename()));
  });
  write_unsaved();
}

Overrides Edits::unsaved_tunables() const {
  Overrides values = editor_.unsaved();
  for (const Tunable* row : saved_in_map_) values.erase(row);
  return values;
}

std::size_t Edits::unsaved_count() const {
  return unsaved_tunables().size() + (effects_ ? effects_->unsaved().size() : 0);
}

// Returns a tunable to how it was. Going back to a saved value only drops the change, so that a
// level's own value never becomes the whole game's. If the change has been saved since, going back
// is a new change.
void Edits::go_back(const Tunable& row, const Before& before) {
  revert(row);
  saved_in_map_.erase(&row);
  const Before now = state_of(row);
  if (before.unsaved) {
    editor_.set_for_game(row, *before.unsaved);
  } else if (now.saved != before.saved) {
    editor_.set_for_game(row, before.saved);
  } else if (now.map == before.map) {
    editor_.set(row, before.in_force);
  }
}

// Undoes or redoes: applies the last step of `from`, and adds its inverse to `to`.
void Edits::apply_step(std::vector<Step>& from, std::vector<Step>& to) {
  end_step();
  if (from.empty()) return;
  notice.clear();
  for (const auto& [row, before] : from.back().tunables) go_back(*row, before);

  // Outer effects go first, because an inner one needs a value only where it differs from them.
  std::vector<std::pair<TomlKey, TomlSetting>> effects;
  for (const auto& [key, value] : from.back().effects) {
    step_.effects[key] = effects_->value(key);
    effects.emplace_back(key, value);
  }
  std::ranges::stable_sort(effects, {}, [](const auto& one) { return one.first.size(); });
  for (const auto& [key, value] : effects) set(key, value);
  from.pop_back();
  to.push_back(std::exchange(step_, {}));
  write_unsaved();
}

void Edits::switch_sides() {
  end_step();
  const Overrides incoming = std::exchange(other_changes_, unsaved_tunables());
  editor_.revert();
  for (const auto& [row, value] : incoming) editor_.set_for_game(*row, value);
  if (effects_) {
    const TomlSettings changes = std::exchange(other_effect_changes_, effects_->unsaved());
    try_to("This side's effects no longer fit", [&] { effects_->replace_unsaved(changes); });
  }
  std::swap(side_, other_side_);
  write_unsaved();
}

Tuning Edits::saved_with(const Overrides& changes) const {
  const TuningSources& sources = session_.sources();
  return overridden(overridden(overridden({}, sources.file), sources.user), changes);
}
