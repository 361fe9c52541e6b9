#include "app/campaign.hpp"

#include <algorithm>
#include <set>

#include "core/toml_fields.hpp"
#include "engine/tiled/level.hpp"

namespace {

constexpr int campaign_format = 1;

struct CampaignReader {
  Campaign campaign;
  std::set<Path> listed;

  Path level_named(const TomlValue& entry) const {
    std::string name(trimmed(entry.text()));
    std::ranges::replace(name, '\\', '/');
    return (campaign.assets / to_path(name)).lexically_normal();
  }

  // Adds the files in `list` to `levels`. `list` is null if the file does not have that key.
  void read_levels(const TomlValue* list, std::vector<Path>& levels) {
    if (list == nullptr) return;
    for (const TomlValue& entry : list->list()) {
      const std::string_view name = trimmed(entry.text());
      const Path level = level_named(entry);
      std::error_code ignored;
      if (!is_regular_file(level, ignored))
        entry.refuse(fmt::format("lists {}, but there is no file {}", name, to_text(level)));
      if (listed.contains(level)) entry.refuse(fmt::format("lists {} twice", name));
      listed.insert(level);
      levels.push_back(level);
    }
  }

  // A region may list extras too, because TOML gives a key at the end of the file to the last one.
  void read_region(TomlFields& fields, const std::string& name) {
    Campaign::Region region{name};
    read_levels(fields["levels"], region.levels);
    read_levels(fields["extras"], campaign.extras);
    if (const TomlValue* earlier = fields["opens_after"]) {
      const Path level = level_named(*earlier);
      if (std::ranges::count(campaign.story(), level) == 0)
        earlier->refuse("must be a level of an earlier region");
      if (!region.levels.empty()) campaign.opens_after[region.levels[0]] = level;
    }
    if (!region.levels.empty()) campaign.regions.push_back(std::move(region));
  }

  void read(const TomlValue& root) {
    TomlFields top(root);
    read_region(top, "");
    const TomlValue* regions = top["region"];
    top.refuse_the_rest();
    if (regions == nullptr) return;
    for (const TomlValue& table : regions->list()) {
      TomlFields fields(table);
      const TomlValue* name = fields["name"];
      read_region(fields, name == nullptr ? "" : name->text());
      fields.refuse_the_rest();
    }
  }
};

// Pads each number in the file's name with zeros, so that level2 sorts before level10. The path
// itself settles a tie, such as level1 and level01.
std::pair<std::string, Path> natural_sort_key(const Path& file) {
  std::string padded;
  std::string digits;
  for (const char letter : to_text(file.filename())) {
    if (letter >= '0' && letter <= '9') {
      digits += letter;
      continue;
    }
    if (!digits.empty()) padded += fmt::format("{:0>255}", digits);
    digits.clear();
    padded += letter;  // A map's name ends in a letter, so no number is left over.
  }
  return {padded, file};
}

Campaign campaign_of_folder(const Path& assets) {
  std::vector<Path> maps;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(assets / "levels", ignored)) {
    if (is_map_file(entry.path())) maps.push_back(entry.path());
  }
  if (maps.empty()) fail("{}: there is no levels.toml, and no map in levels/", to_text(assets));
  std::ranges::sort(maps, {}, natural_sort_key);
  return {assets, {{"", maps}}};
}

}  // namespace

std::vector<Path> Campaign::story() const {
  std::vector<Path> all;
  for (const Region& region : regions) {
    all.insert(all.end(), region.levels.begin(), region.levels.end());
  }
  return all;
}

std::vector<Path> Campaign::levels() const {
  std::vector<Path> all = story();
  all.insert(all.end(), extras.begin(), extras.end());
  return all;
}

std::optional<Path> Campaign::find(const Path& level) const {
  std::error_code ignored;
  for (const Path& listed : levels()) {
    if (std::filesystem::equivalent(listed, level, ignored)) return listed;
  }
  return std::nullopt;
}

Campaign read_campaign(const Path& file) {
  if (!file_exists(file)) return campaign_of_folder(file.parent_path());
  const std::string name = to_text(file);
  CampaignReader reader{{.assets = file.parent_path().lexically_normal()}};
  reader.read({parse_toml(read_file(file), name, campaign_format), name, ""});
  if (reader.campaign.regions.empty())
    fail(R"({}: the story has no level; add levels = ["levels/first.tmx"])", name);
  return reader.campaign;
}
