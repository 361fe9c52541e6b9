// The row for a tunable, with its notes: what overrides it, what holds it back, and what was
// shipped. A note is a word on the slider and a line in the help box, so that rows never move.
#include "tools/workbench/panels/panels.hpp"

namespace {

struct SliderNote {
  HelpLine tag;
  std::string help;
};

std::optional<SliderNote> override_note(const Workbench& workbench, const Tunable& row) {
  const TuningSources& sources = workbench.app.session().sources();
  const std::tuple<const Overrides&, const char*, const char*> above[] = {
      {sources.flags, "--set", "--set makes it"},
      {sources.settings, "option", "Your options make it"},
      {sources.level, "level", "This level sets it to"}};
  for (const auto& [source, tag, prefix] : above) {
    const auto found = source.find(&row);
    if (found == source.end()) continue;
    const bool slider_wins = row.get(workbench.world().tuning()) != found->second;
    return SliderNote{{tag, colors::violet},
                      fmt::format("{} {}{}.", prefix, with_unit(row, found->second),
                                  slider_wins ? ", but your change wins" : "")};
  }
  return std::nullopt;
}

std::vector<SliderNote> notes_on(const Workbench& workbench, const Tunable& row) {
  std::vector<SliderNote> notes;
  if (const auto note = override_note(workbench, row)) notes.push_back(*note);
  const std::string_view reason = why_no_effect(row, workbench.world());
  if (!reason.empty()) notes.push_back({{"note", colors::gold}, fmt::format("Note: {}.", reason)});
  return notes;
}

// Returns the values over which this level stays whole. Only a few tunables have any.
KnownRange whole_range_of(const Workbench& workbench, const Tunable& row) {
  const Checkup* here = workbench.checkup_here();
  return here != nullptr && here->ranges.contains(&row) ? here->ranges.at(&row) : KnownRange{};
}

}  // namespace

void draw_slider(Workbench& workbench, std::string_view key, const std::string& label) {
  const Tunable& row = tunable(key);
  const float height = ImGui::GetFrameHeight();
  const bool is_in_use = ImGui::IsAnyItemActive();
  const bool is_visible = ImGui::IsRectVisible({1, height});
  if (!is_visible && !is_in_use) return ImGui::Dummy({1, height});
  if (is_visible && row.group == "camera") workbench.camera_sliders_showing = true;

  const std::vector<SliderNote> notes = notes_on(workbench, row);
  const bool unsaved = workbench.app.editor().is_unsaved(row);
  const KnownRange range = whole_range_of(workbench, row);
  ValueRow shown{row, label, row.get(workbench.world().tuning()), unsaved,
                 notes.empty() ? HelpLine{} : notes[0].tag};
  shown.whole = range.values;
  const ValueRow::Use use = shown.draw(workbench);
  if (use.new_value) workbench.edits.set(row, *use.new_value);
  if (use.reverted) workbench.edits.revert(row);
  if (use.hovered) {
    for (const SliderNote& note : notes) add_help(note.help, note.tag.color);
    if (shown.whole) {
      add_help(
          fmt::format("This level stays whole from {} to {}{}.", with_unit(row, shown.whole->low),
                      with_unit(row, shown.whole->high), range.is_complete ? "" : ", so far"),
          colors::leaf);
    }
  }

  const float shipped = row.get(workbench.shipped);
  if (unsaved || row.get(workbench.edits.designed()) == shipped) return;
  const std::string help =
      fmt::format("The saved value differs from the shipped {}. Click to go back to that.",
                  with_unit(row, shipped));
  if (row_button("<", key, help)) workbench.edits.set_for_game(row, shipped);
}

void draw_sliders(Workbench& workbench, std::string_view keys) {
  for (const std::string_view key : split_words(keys))
    draw_slider(workbench, key, label_of(tunable(key)));
}
