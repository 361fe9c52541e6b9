// The part of Edits that keeps unsaved changes in the user folder, from one run to the next.
#include "tools/workbench/edits.hpp"
#include "tuning/tuning_file.hpp"

namespace {

constexpr const char* unsaved_name = "unsaved.toml";
constexpr const char* other_side_name = "unsaved_other_side.toml";
constexpr const char* effects_name = "unsaved_effects.toml";
constexpr const char* other_effects_name = "unsaved_effects_other_side.toml";
constexpr std::string_view side_a_comment = "# side: A";  // in unsaved.toml; without it, that is B

std::string read_if_any(const Path& file) { return file_exists(file) ? read_file(file) : ""; }

void write_if_needed(const Path& file, const std::string& text, bool has_content) {
  if (!has_content && !file_exists(file)) return;
  if (read_if_any(file) == text) return;
  make_folder(file.parent_path());
  replace_file(file, text);
}

}  // namespace

void Edits::read_unsaved() {
  const auto tuning_in = [&](const char* name) {
    return parse_tuning(read_if_any(*folder_ / name), to_text(*folder_ / name));
  };
  const auto effects_in = [&](const char* name) {
    return list_toml_settings(read_if_any(*folder_ / name), to_text(*folder_ / name));
  };
  other_changes_ = tuning_in(other_side_name);
  for (const auto& [row, value] : tuning_in(unsaved_name)) {
    if (session_.has_script() || session_.sources().flags.contains(row)) {
      not_applied_[row] = value;
    } else {
      editor_.set_for_game(*row, value);
    }
  }
  if (read_if_any(*folder_ / unsaved_name).find(side_a_comment) != std::string::npos)
    std::swap(side_, other_side_);
  if (effects_) {
    other_effect_changes_ = effects_in(other_effects_name);
    const TomlSettings changes = effects_in(effects_name);
    within(to_text(*folder_ / effects_name), [&] { effects_->replace_unsaved(changes); });
  }
  if (unsaved_count() > 0) notice = "Your unsaved changes from last time are back.";
}

void Edits::write_unsaved() {
  if (!folder_) return;
  Overrides values = unsaved_tunables();
  std::erase_if(not_applied_, [&](const auto& kept) { return values.contains(kept.first); });
  values.insert(not_applied_.begin(), not_applied_.end());
  const auto write_tuning = [&](const char* name, const Overrides& changes, bool is_side_a) {
    const std::string comment = is_side_a ? fmt::format("{}\n", side_a_comment) : "";
    write_if_needed(*folder_ / name, edit_tuning("", name, changes) + comment,
                    is_side_a || !changes.empty());
  };
  const auto write_effects = [&](const char* name, const TomlSettings& changes) {
    write_if_needed(*folder_ / name, with_toml_settings("", changes), !changes.empty());
  };
  try_to("Unsaved changes will not be kept", [&] {
    write_tuning(unsaved_name, values, side() == 'A');
    write_tuning(other_side_name, other_changes_, false);
    if (!effects_) return;
    write_effects(effects_name, effects_->unsaved());
    write_effects(other_effects_name, other_effect_changes_);
  });
}
