// What the fuzz targets share. Each defines try_input(), which may throw an Error and nothing else.
#pragma once

#include <cstdint>
#include <fstream>
#include <random>

#include "core/error.hpp"
#include "core/files.hpp"

void try_input(std::string_view first, std::string_view second);

// In a folder of this run's own.
inline Path write_input(const char* name, std::string_view content) {
  static const struct Folder {
    Path path =
        std::filesystem::temp_directory_path() / fmt::format("fuzz-{:x}", std::random_device()());
    Folder() { std::filesystem::create_directory(path); }
    ~Folder() {
      std::error_code ignored;
      std::filesystem::remove_all(path, ignored);
    }
  } folder;
  std::ofstream(folder.path / name, std::ios::binary) << content;
  return folder.path / name;
}

// An input is one file, or two with a line of ==== between them.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  constexpr std::string_view divider = "\n====\n";
  const std::string_view input(bytes, size);
  const std::size_t end = input.find(divider);
  try {
    try_input(input.substr(0, end),
              end == std::string_view::npos ? "" : input.substr(end + divider.size()));
  } catch (const Error&) {
    return 0;  // a refusal is a right answer
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

// A changed byte seldom gets past a parser, so two times in three this changes numbers instead.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                               unsigned seed) {
  constexpr const char* numbers[] = {"0",       "1",   "-1",    "0.001",     "0.16", "1.6",
                                     "15.99",   "16",  "45",    "-90",       "255",  "8000",
                                     "-500000", "1e7", "1e-30", "4294967295"};
  std::minstd_rand dice(seed);
  if (dice() % 3 == 0) return LLVMFuzzerMutate(bytes, size, room);
  std::string text(bytes, size);
  for (auto changes = 1 + dice() % 3; changes > 0; --changes) {
    const std::size_t start = text.find_first_of("-0123456789", dice() % (text.size() + 1));
    if (start == std::string::npos) continue;
    text.replace(start, text.find_first_not_of("-.0123456789", start) - start,
                 numbers[dice() % std::size(numbers)]);
  }
  return text.copy(bytes, room);
}
