#include "app/saves/merge_saves.hpp"

#include "app/saves/save_format.hpp"
#include "tuning/tuning_file.hpp"

namespace {

std::string merged_progress_text(const SaveConflict& file) {
  const Records before = file.before.empty() ? Records{} : parse_records(file.before);
  return records_text(merge_records(before, parse_records(file.ours), parse_records(file.theirs)));
}

std::string merged_settings_text(const SaveConflict& file) {
  const Settings before = file.before.empty() ? Settings{} : parse_settings(file.before);
  return settings_text(
      merge_settings(before, parse_settings(file.ours), parse_settings(file.theirs)));
}

std::string merged_tuning_text(const SaveConflict& file) {
  const Overrides before = parse_tuning(file.before, file.name);
  Overrides changes = parse_tuning(file.ours, file.name);
  std::erase_if(changes, [&](const auto& value) { return std::ranges::count(before, value) > 0; });
  return edit_tuning(file.theirs, file.name, changes);
}

}  // namespace

Settings merge_settings(const Settings& before, const Settings& ours, Settings theirs) {
  const auto take_if_changed = [&](auto Settings::*option) {
    if (ours.*option != before.*option) theirs.*option = ours.*option;
  };
#define AMOUNT(name, ...) take_if_changed(&Settings::name);
#define FLAG(name, value) take_if_changed(&Settings::name);
#include "app/settings.inc"
#undef AMOUNT
#undef FLAG
  take_if_changed(&Settings::bindings);
  return theirs;
}

Records merge_records(const Records& before, const Records& ours, Records theirs) {
  if (ours.game > theirs.game) return ours;  // We have chosen New game since they saved.
  // If they have chosen it instead, we add only the records that we have set since `before`.
  for (const auto& [key, record] : ours.best) {
    const bool is_new = !before.best.contains(key) || before.best.at(key) != record;
    if (is_new || ours.game == theirs.game) theirs.add(key, record);
  }
  repeat_changes(before.saved, ours.saved, theirs.saved);
  repeat_changes(before.left_runs, ours.left_runs, theirs.left_runs);
  if (ours.latest_run != before.latest_run) theirs.latest_run = ours.latest_run;
  return theirs;
}

std::optional<std::string> merge_saves(const SaveConflict& file) {
  try {
    if (file.name == progress_file) return merged_progress_text(file);
    if (file.name == settings_file) return merged_settings_text(file);
    if (file.name == user_tuning_file) return merged_tuning_text(file);
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The caller keeps both files.
  }
}
