// Whole files in and out. Failures are Errors that name the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

using Path = std::filesystem::path;

// Text is UTF-8 everywhere, which Path's own conversions are not on Windows.
Path to_path(std::string_view text);
std::string to_text(const Path& path);

bool file_exists(const Path& path);
std::string read_file(const Path& path);

// A reader, or a crash, sees either the old file or the new one.
void replace_file(const Path& path, std::string_view content);

// Fails now if replace_file would fail later, before there is anything to lose.
void require_writable(const Path& path);

// With its parents. If it cannot be made, writing in it will say why.
void make_folder(const Path& folder);

// The first of STEM-1.EXTENSION, STEM-2.EXTENSION and so on that does not exist.
Path unused_name(const Path& stem, std::string_view extension);
