// Reading and writing text as people type it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

// Windows' Notepad and PowerShell can save UTF-16, with a byte-order mark. All else is left alone.
std::string as_utf8(std::string_view bytes);

std::string lower_case(std::string_view text);
std::string with_spaces(std::string_view name);  // for its underscores

// Lines end in LF, CRLF or CR. Words are parted by any of `separators`.
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t");

// A finite decimal number with nothing after it, in any locale.
std::optional<float> parse_float(std::string_view text);

// The name that `word` is most likely a slip for.
std::string_view nearest_name(std::string_view word, const std::vector<std::string_view>& names);

// `text` in quotes, escaped for JSON.
std::string json_string(std::string_view text);

// Files that the game writes carry a comment, "# format: 1". Throws if it names a later format.
std::string format_comment(int format);
void require_format(std::string_view text, int newest);
