#include "support/fonts.hpp"

#include "engine/graphics/picture.hpp"

namespace {

// A font is mostly big-endian numbers of 16 bits.
std::string shorts(std::initializer_list<int> numbers) {
  std::string bytes;
  for (const int number : numbers)
    bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
  return bytes;
}

std::string one_long(std::size_t number) {
  return shorts({static_cast<int>(number >> 16 & 0xFFFF), static_cast<int>(number & 0xFFFF)});
}

std::string font_of_tables(const std::map<std::string, std::string>& tables) {
  std::string directory = shorts({1, 0, static_cast<int>(tables.size()), 0, 0, 0});
  std::string contents;
  for (const auto& [name, bytes] : tables) {
    const std::string table = bytes + std::string((4 - bytes.size() % 4) % 4, '\0');
    std::uint32_t checksum = 0;
    for (std::size_t i = 0; i < table.size(); ++i)
      checksum += std::uint32_t{static_cast<std::uint8_t>(table[i])} << (24 - i % 4 * 8);
    const std::size_t offset = 12 + tables.size() * 16 + contents.size();
    directory += name + one_long(checksum) + one_long(offset) + one_long(table.size());
    contents += table;
  }
  return directory + contents;
}

}  // namespace

// Glyph 0 is empty, and every letter maps to glyph 1. An em is 1,000 units.
std::string tiny_truetype(std::u32string_view letters) {
  std::string cmap = shorts({0, 1, 3, 10, 0, 12, 12, 0}) + one_long(16 + 12 * letters.size()) +
                     one_long(0) + one_long(letters.size());
  for (const char32_t letter : letters) cmap += one_long(letter) + one_long(letter) + one_long(1);
  const std::string block = shorts({1, 0, 0, 750, 700, 3, 0, 0x0101, 0x0101}) +
                            shorts({0, 0, 750, 0}) + shorts({0, 700, 0, -700});
  return font_of_tables({{"cmap", cmap},
                         {"glyf", block},
                         {"head", std::string(18, '\0') + shorts({1000}) + std::string(34, '\0')},
                         {"hhea", std::string(34, '\0') + shorts({2})},
                         {"hmtx", shorts({1000, 0, 1000, 0})},
                         {"loca", shorts({0, 0, static_cast<int>(block.size()) / 2})},
                         {"maxp", shorts({0, 0x5000, 2})}});
}

void write_block_font(const Path& file, int rows, int cell_width, int cell_height) {
  const auto sheet = blank_picture(16 * cell_width, rows * cell_height);
  std::ranges::fill(pixels_of(*sheet), Color{});
  write_png(*sheet, file);
}
