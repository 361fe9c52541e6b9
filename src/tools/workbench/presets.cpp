#include "tools/workbench/presets.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "tuning/tuning_file.hpp"

std::map<std::string, Path> find_presets(const std::vector<Path>& folders) {
  std::map<std::string, Path> presets;
  for (const Path& folder : folders) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
      if (entry.path().extension() == ".toml") presets.emplace(to_text(entry.path().stem()), entry);
    }
  }
  return presets;
}

Path save_preset(const std::vector<Path>& folders, std::string_view name, const Tuning& tuning) {
  constexpr std::string_view forbidden = R"(/\:*?"<>|)";
  name = trimmed(name);
  if (name.empty() || name[0] == '.' || name.find_first_of(forbidden) != std::string_view::npos) {
    fail("a preset's name is a file name, so it cannot be empty, begin with a dot or contain {}",
         forbidden);
  }
  std::string problems;
  for (const Path& folder : folders) {
    try {
      Path file = folder / to_path(fmt::format("{}.toml", name));
      make_folder(folder);
      replace_file(file, describe_tuning(tuning), Writing::preset);
      return file;
    } catch (const Error& error) {
      problems += fmt::format("{}{}", problems.empty() ? "" : "; ", error.what());
    }
  }
  throw Error(problems);
}

Preset read_preset(const Path& file) {
  const std::string bytes = read_file(file);
  Preset preset{.values = parse_tuning(bytes, to_text(file))};
  const std::string text = as_utf8(bytes);
  for (const std::string_view line : split_lines(without_byte_order_mark(text))) {
    if (!line.starts_with('#')) break;
    const std::string_view comment = trimmed(line.substr(1));
    if (same_name(comment, "base: shipped")) {
      preset.resets_the_rest = true;
    } else if (!comment.starts_with("format:")) {
      preset.description += fmt::format("{}{}", preset.description.empty() ? "" : " ", comment);
    }
  }
  return preset;
}
