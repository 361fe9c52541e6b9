#include "support/basics.hpp"

#include <algorithm>

namespace fs = std::filesystem;

Path test_data(std::string_view name) { return to_path(TEST_DATA) / to_path(name); }

Scratch::Scratch()
    : folder_(fs::temp_directory_path() /
              to_path(fmt::format("cañon test {:08x}", std::random_device()()))) {
  fs::create_directories(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Path Scratch::write(std::string_view name, std::string_view content) const {
  Path file = *this / name;
  fs::create_directories(file.parent_path());
  replace_file(file, content);
  return file;
}

bool operator==(const std::string& text, const Mentions& mentions) {
  return std::ranges::all_of(
      mentions.parts, [&](const auto& part) { return text.find(part) != std::string::npos; });
}

std::ostream& operator<<(std::ostream& out, const Mentions& mentions) {
  for (const std::string& part : mentions.parts) out << "[" << part << "]";
  return out;
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}
