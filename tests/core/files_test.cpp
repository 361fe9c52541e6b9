#include <fstream>

#include "support/basics.hpp"

namespace fs = std::filesystem;

TEST_CASE("a replaced file is whole, and leaves no draft behind") {
  const Scratch scratch;
  const Path file = scratch.write("é.txt", "old");
  replace_file(file, std::string("new\0\r\n", 6));
  CHECK(read_file(file) == std::string("new\0\r\n", 6));
  CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
}

#ifndef _WIN32
TEST_CASE("replacing never writes into the old file, and goes through a link") {
  const Scratch scratch;
  const Path file = scratch.write("real", "old");
  fs::create_symlink(file, scratch / "link");
  std::ifstream reader(file);
  replace_file(scratch / "link", "new");
  std::string seen;
  reader >> seen;
  CHECK(seen == "old");
  CHECK(read_file(file) == "new");
  CHECK(fs::is_symlink(scratch / "link"));
}
#endif

TEST_CASE("a file that cannot be read or written is named, with the cause") {
  const Scratch scratch;
  CHECK(error_of([&] { read_file(scratch / "absent"); }) ==
        Mentions{"absent", "cannot read", "No such file"});
  CHECK(error_of([&] { read_file(scratch / ""); }) == Mentions{"folder"});
  CHECK(error_of([&] { require_writable(scratch / "no/where"); }) ==
        Mentions{"where", "cannot write"});
}
