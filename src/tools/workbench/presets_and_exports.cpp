// The part of Workbench that reads and writes files: presets, and exported tunings and scripts.
#include "core/text.hpp"
#include "engine/platform/browser_storage.hpp"
#include "engine/platform/system.hpp"
#include "tools/workbench/workbench.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// Saves a script or a preset as NAME-1, NAME-2 or the next name that is free, and returns its path.
Path write_new_file(const std::optional<Path>& folder, std::string_view name, Writing writing,
                    std::string_view content) {
  if (!folder) fail("there is no user folder to write in");
  make_folder(*folder);
  Path file = unused_name(*folder / to_path(name), writing == Writing::script ? "txt" : "toml");
  replace_file(file, content, writing);
  return file;
}

}  // namespace

// The user's folder comes first, so that a preset there wins over a shipped one with the same name.
std::vector<Path> Workbench::preset_folders() const {
  std::vector<Path> folders;
  if (const auto& user = app.user_folder()) folders.push_back(*user / "presets");
  folders.push_back(app.scene().art().assets() / "presets");
  return folders;
}

void Workbench::try_preset(const Path& file) {
  report_errors([&] {
    const Preset preset = read_preset(file);
    Overrides values = preset.values;
    const bool is_shipped = presets.contains("shipped") && presets.at("shipped") == file;
    if (preset.resets_the_rest || is_shipped) values.merge(all_values(shipped));
    edits.try_preset(values);
  });
}

// Without a preset named "shipped", the game's own tuning file stands in for it.
void Workbench::read_presets() {
  presets = find_presets(preset_folders());
  const Path own = app.scene().art().assets() / "tuning.toml";
  if (file_exists(own)) presets.try_emplace("shipped", own);
  preset_descriptions.clear();
  for (const auto& [name, file] : presets) {
    try {
      const Preset preset = read_preset(file);
      preset_descriptions[name] = file == own ? "The game's own tuning." : preset.description;
      if (name == "shipped") shipped = overridden({}, preset.values);
    } catch (const Error& error) {
      preset_descriptions[name] = without_hidden_folders(error.what());
    }
  }
}

void Workbench::save_preset(std::string_view name) {
  report_errors([&] {
    // Save in assets if we can, unless the user's preset of that name would then hide the new one.
    std::vector<Path> folders = preset_folders();
    if (file_exists(folders.front() / to_path(fmt::format("{}.toml", trimmed(name))))) {
      folders.resize(1);
    }
    std::ranges::reverse(folders);
    const Path file = ::save_preset(folders, name, edits.designed());
    edits.notice = saved_message(file);
    read_presets();
  });
}

void Workbench::save_attempt() {
  report_errors([&] {
    const std::string level = to_text(world().first_stage().level.file.stem());
    if (in_browser) {
      offer_download(level + ".txt", rewinder.recording().text());
      return;
    }
    const Path file =
        write_new_file(app.user_folder(), level, Writing::script, rewinder.recording().text());
    SDL_SetClipboardText(to_text(file).c_str());
    edits.notice = fmt::format("Saved {}, and copied its path.", to_text(file));
  });
}

void Workbench::export_tuning() {
  report_errors([&] {
    const std::string text = describe_tuning(edits.designed());
    if (in_browser) {
      offer_download("tuning.toml", text);
      return;
    }
    SDL_SetClipboardText(text.c_str());
    const Path file = write_new_file(app.user_folder(), "tuning", Writing::preset, text);
    edits.notice = fmt::format("Copied the tuning, and saved it as {}", to_text(file));
  });
}
