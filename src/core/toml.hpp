// The one way into a TOML file. toml++ is slow to compile, so keep this out of other headers.
#pragma once

#include <toml++/toml.h>

#include <algorithm>

#include "core/limit.hpp"
#include "core/text.hpp"

// Words to add to a syntax error, given the line that has it.
using TomlAdvice = std::string (*)(std::string_view line);

// `name` is the file's, for messages, and `format` the newest that can be read.
inline toml::table parse_toml(std::string_view bytes, const std::string& name, int format,
                              TomlAdvice advice = nullptr) {
  const std::string text = within(name, [&] {
    Limit{mebibyte, "bytes in a TOML file"}.spend(bytes.size());
    std::string utf8 = as_utf8(bytes);
    // Each dot in a key is a level of toml++'s recursion.
    Limit{5000, "dots in a TOML file"}.spend(std::ranges::count(utf8, '.'));
    require_format(without_byte_order_mark(utf8), format);
    return utf8;
  });
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::string_view cause = error.description();
    const std::size_t line = error.source().begin.line;
    const auto lines = split_lines(without_byte_order_mark(text));
    const bool advisable = advice != nullptr && line >= 1 && line <= lines.size() &&
                           cause.find("redefine") == std::string_view::npos;
    fail("{}:{}: {}{}", name, line, cause,
         cause.find("utf-8") != std::string_view::npos ? "; save the file as UTF-8"
         : advisable                                   ? advice(lines[line - 1])
                                                       : "");
  }
}
