// Reads and writes whole files. A failure throws an Error that names the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

using Path = std::filesystem::path;

// Convert between paths and UTF-8 text. Use these instead of Path's own conversions, which do not
// use UTF-8 on Windows.
Path to_path(std::string_view text);
std::string to_text(const Path& path);

bool file_exists(const Path& path);

// Returns the file's bytes, and marks it as an input. A file over 64 MiB is refused.
std::string read_file(const Path& path);

// Marks a file as an input of this run without reading it, so that no output can replace it.
void mark_as_input(const Path& path);

// What is being written. This decides which existing files it may replace, so that a slip such as
// `--out level.tmx` loses no work. A read-only file is never replaced.
enum class Writing {
  edit,     // a new version of a file that the caller has read: it may replace any file
  preset,   // may not replace a file whose extension is another kind's, such as .tmx
  script,   // may not replace such a file, or an input
  picture,  // the same
};

// Creates or overwrites a file. Every write in the game goes through here. It writes a temporary
// file, flushes it to the disk and renames it, so no crash or power cut can leave half a file.
void replace_file(const Path& path, std::string_view content, Writing writing = Writing::edit);

// The same for a file that is written again and again during play. It does not wait for the disk,
// which could hold up a frame, so the file survives a crash but perhaps not a power cut.
void replace_file_quickly(const Path& path, std::string_view content);

// Throws if replace_file() would. Call it after reading the inputs, and before long work whose
// result goes in that file.
void require_writable(const Path& path, Writing writing = Writing::edit);

// Creates a folder and its parents. It does not throw: writing a file there reports any problem.
void make_folder(const Path& folder);

// Returns the first of STEM-1.EXTENSION, STEM-2.EXTENSION and so on that does not exist.
Path unused_name(const Path& stem, std::string_view extension);
