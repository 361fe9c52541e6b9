#include "app/saves/save_format.hpp"

#include <climits>
#include <nlohmann/json.hpp>

namespace {

using Json = nlohmann::json;

constexpr int settings_format = 1;
constexpr int progress_format = 2;           // Format 1 has only "levels".
constexpr int largest_number = 100'000'000;  // so that the total of all levels fits an int
constexpr std::array device_keys{std::pair{Device::keyboard, "keys"},
                                 std::pair{Device::pad, "pad"}};

int get_int(const Json& object, const char* key, int min, int max) {
  const auto found = object.find(key);
  const double value = found != object.end() && found->is_number() ? found->get<double>() : NAN;
  if (value >= min && value <= max && value == std::floor(value)) return static_cast<int>(value);
  fail("{} must be a whole number from {} to {}", key, min, max);
}

bool get_bool(const Json& object, const char* key, bool fallback) {
  if (!object.contains(key)) return fallback;
  if (!object[key].is_boolean()) fail("{} must be true or false", key);
  return object[key];
}

const Json& get_object(const Json& object, const char* key) {
  if (!object.contains(key) || !object[key].is_object()) fail("{} must be a JSON object", key);
  return object[key];
}

Json parse_save(const std::string& text, int newest) {
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
    fail("it is damaged at line {}", std::ranges::count(before, '\n') + 1);
  } catch (const Json::exception&) {
    fail("it has a number that is too large");
  }
  const int format = get_int(json, "format", 1, largest_number);
  if (format > newest) {
    fail("it is in format {}, from a newer version of the game; this one reads up to format {}",
         format, newest);
  }
  return json;
}

std::string save_text(Json json, int format) {
  json["format"] = format;
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

// Replaces the bindings of each action that the file names. Any other action keeps its default
// buttons, except for those that the file gives to something else.
void read_bindings(const Json& actions, Device device, Bindings& bindings) {
  for (const ActionInfo& info : all_actions) {
    const auto names = actions.find(info.name);
    if (names == actions.end()) continue;
    if (!names->is_array()) fail("{} must be a list of names", info.name);
    std::erase_if(bindings, [&](const Binding& old) { return old.is_for(info.action, device); });
    for (const Json& name : *names) {
      if (!name.is_string()) fail("{} must be a list of names", info.name);
      const Button button = button_named(device, name);
      std::erase_if(bindings, [&](const Binding& old) { return old.button == button; });
      bindings.push_back({info.action, button});
    }
  }
}

Marks get_marks(const Json& entry) {
  return {get_bool(entry, "assisted", false), get_bool(entry, "tuned", false)};
}

// A run is saved as the lines that a script would begin with.
LeftRun get_left_run(const Json& entry) {
  LeftRun run{.marks = get_marks(entry)};
  if (!entry.contains("start") || !entry["start"].is_array()) fail("start must be a list of lines");
  for (const Json& line : entry["start"]) {
    const bool understood =
        line.is_string() && parse_start_line(line.get<std::string>(), run.start);
    if (!understood) fail("start has the unknown line {}", line.dump());
  }
  return run;
}

void read_game_in_progress(const Json& json, Records& records) {
  const Json& saved = get_object(json, "saved");
  for (const auto& value : saved.items())
    records.saved[value.key()] = get_int(saved, value.key().c_str(), INT_MIN, INT_MAX);
  for (const auto& run : get_object(json, "runs").items())
    records.left_runs[run.key()] = within(run.key(), [&] { return get_left_run(run.value()); });
  if (!json.contains("latest_run") || !json["latest_run"].is_string())
    fail("latest_run must be text");
  records.latest_run = json["latest_run"];
  records.game = get_int(json, "game", 0, largest_number);
}

}  // namespace

std::string settings_text(const Settings& settings) {
  Json json;
#define AMOUNT(name, ...) json[#name] = settings.name.value;
#define FLAG(name, value) json[#name] = settings.name;
#include "app/settings.inc"
#undef AMOUNT
#undef FLAG
  // Save only the bindings that the player has changed, so that the rest follow actions.inc.
  const Bindings defaults = default_bindings();
  for (const auto& [device, key] : device_keys) {
    for (const ActionInfo& info : all_actions) {
      const auto buttons = buttons_for(settings.bindings, info.action, device);
      if (buttons == buttons_for(defaults, info.action, device)) continue;
      Json names = Json::array();
      for (const Button button : buttons) names.push_back(name_of(button));
      json[key][std::string(info.name)] = names;
    }
  }
  return save_text(json, settings_format);
}

Settings parse_settings(const std::string& text) {
  const Json json = parse_save(text, settings_format);
  Settings settings;
  const auto read_amount = [&](const char* key, Amount& amount) {
    if (json.contains(key)) amount.value = get_int(json, key, amount.min, amount.max);
  };
#define AMOUNT(name, ...) read_amount(#name, settings.name);
#define FLAG(name, value) settings.name = get_bool(json, #name, value);
#include "app/settings.inc"
#undef AMOUNT
#undef FLAG
  for (const auto& [device, key] : device_keys) {
    if (json.contains(key)) read_bindings(get_object(json, key), device, settings.bindings);
  }
  return settings;
}

std::string records_text(const Records& records) {
  Json levels = Json::object();
  for (const auto& [key, record] : records.best) {
    levels[key] = {{"ticks", record.time},
                   {"assisted", record.marks.assisted},
                   {"tuned", record.marks.tuned},
                   {"coins", record.coins},
                   {"deaths", record.deaths}};
  }
  // Progress that format 1 can hold is written in that, so that an older game can still read it.
  if (records == Records{records.best}) return save_text({{"levels", levels}}, 1);

  Json runs = Json::object();
  for (const auto& [key, run] : records.left_runs) {
    runs[key] = {{"start", start_lines(run.start)},
                 {"assisted", run.marks.assisted},
                 {"tuned", run.marks.tuned}};
  }
  return save_text({{"levels", levels},
                    {"saved", records.saved},
                    {"runs", runs},
                    {"latest_run", records.latest_run},
                    {"game", records.game}},
                   progress_format);
}

Records parse_records(const std::string& text) {
  const Json json = parse_save(text, progress_format);
  Records records;
  for (const auto& level : get_object(json, "levels").items()) {
    const Json& entry = level.value();
    records.best[level.key()] = within(level.key(), [&] {
      return Record{get_int(entry, "ticks", 0, largest_number), get_marks(entry),
                    get_int(entry, "coins", 0, largest_number),
                    get_int(entry, "deaths", 0, largest_number)};
    });
  }
  if (json["format"] != 1) read_game_in_progress(json, records);
  return records;
}
