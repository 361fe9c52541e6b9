// Changes single values in the text of a TOML file. Its comments, order and spacing are kept, so
// that saving from the game does not undo a designer's layout.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

// The way to a value, such as {"on", "jump", "sound"}.
using TomlKey = std::vector<std::string>;

using TomlSetting = std::variant<float, std::string, std::vector<float>, std::vector<std::string>>;
using TomlSettings = std::map<TomlKey, TomlSetting>;

// Returns the file's numbers and strings, and its lists of either. `name` is for error messages.
TomlSettings list_toml_settings(const std::string& text, const std::string& name);

// Writes a value as TOML.
std::string toml_literal(const TomlSetting& value);

// Returns `text`, which must be valid TOML in UTF-8, with `key` set to `literal`. A new key goes at
// the end of its table, and a new table at the end of the file. Throws an Error if it cannot.
std::string with_toml_value(std::string text, const TomlKey& key, const std::string& literal);
