// A Level that is still being read, with the files, images and limits that its map, tilesets and
// templates share.
#pragma once

#include "engine/tiled/attributes.hpp"
#include "engine/tiled/find_file.hpp"

// Remembers which tiles or templates are broken. Thousands of objects may use the same one, and
// each of them should get its error without reading it again.
template <class Key>
class Failures {
 public:
  // Returns the result of `work`. If that threw before for this key, it throws the same Error.
  template <class Work>
  auto attempt(const Key& key, Work work) {
    if (causes_.contains(key)) throw Error(causes_.at(key));
    try {
      return work();
    } catch (const Error& error) {
      causes_[key] = error.what();
      throw;
    }
  }

 private:
  std::map<Key, std::string> causes_;
};

class LevelDraft {
 public:
  Level level;
  MapLimits limits;

  // Open a Tiled file, by its path or by a reference to it in the file `from`. Each file is read
  // only once. `kind` is "map", "tileset" or "template".
  const Document& open(const Path& file, const char* kind);
  const Document& open(const Document& from, std::string reference, const char* kind);

  // Adds the file that an <image> element names to Level::images, unless it is there already.
  // Returns its index, or nothing if the element names no file.
  std::optional<int> add_image(const Document& from, Node image);

  // Counts the memory for one more copy of these against the limit. A small file can use a large
  // template or tile many times, and each use is a copy.
  void count_copy(const Properties& properties, const Shape& shape = {});

 private:
  const Path& locate(const Document& from, std::string reference);

  std::map<Path, Document> documents_;
  std::map<std::pair<const Document*, std::string>, Path> located_;
  std::map<std::pair<Path, std::string>, int> images_;  // by file and colour key
};
