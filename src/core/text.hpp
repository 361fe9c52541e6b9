// String helpers for reading files and commands that people type. A returned string_view points
// into the argument, so keep that alive while you use the result.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Returns `text` without the spaces, tabs and line breaks at its start and end.
std::string_view trimmed(std::string_view text);

// Returns `text` without the UTF-8 byte-order mark that some editors put at the start of a file.
std::string_view without_byte_order_mark(std::string_view text);

// Converts a file's bytes to UTF-8 if they start with a UTF-16 byte-order mark, as files from
// Notepad and PowerShell can. Anything else is returned unchanged. Throws on invalid UTF-16.
std::string as_utf8(std::string_view bytes);

// Changes A to Z to lower case, and leaves all other characters alone.
std::string lower_case(std::string_view text);

// True if the names are the same apart from letter case. Use it for any name that people type.
bool same_name(std::string_view a, std::string_view b);

// Replaces underscores with spaces, to show a name such as "air_jump" to the player.
std::string with_spaces(std::string_view name);

// Returns a number and a noun, such as "1 coin" or "2 coins".
std::string counted(std::size_t count, std::string_view noun);

// Splits `text` at LF, CRLF or CR. Empty lines are kept, and the line breaks are not.
std::vector<std::string_view> split_lines(std::string_view text);

// Splits `text` at any of the characters in `separators`. No word in the result is empty.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t");

// Reads a decimal number such as "-1.5", whatever the user's locale. Returns nothing unless the
// whole text, apart from spaces round it, is one finite number.
std::optional<float> parse_float(std::string_view text);

// Returns the name that is spelt most like `word`, however unlike. `names` must not be empty. For a
// message, use did_you_mean().
std::string_view nearest_name(std::string_view word, const std::vector<std::string_view>& names);

// Returns an ending for a message about an unknown word, such as "; did you mean goal?". It is
// empty unless one of `names` is close enough for `word` to be a slip for it.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& names);

// Appends the first ten of `more` to `warnings`, and then a line that counts the rest. Use it where
// one mistake can be repeated in thousands of places.
void add_first_few(std::vector<std::string>& warnings, const std::vector<std::string>& more);

// Returns `text` as a JSON string: escaped, and in double quotes.
std::string json_string(std::string_view text);

// Returns a line such as "# format: 1". Put it at the top of a text file that the game writes, so
// that an older version of the game can tell that it cannot read the file.
std::string format_comment(int format);

// Throws an Error if `text` has such a line with a number above `newest`. Call it before parsing.
void require_format(std::string_view text, int newest);
