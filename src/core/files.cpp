#include "core/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <mutex>
#include <optional>
#include <random>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#include <fcntl.h>

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largest_file = 64 << 20;

// The kinds of file that a game's folder holds. A file with any other extension may be an earlier
// output, so it can be replaced.
struct FileKind {
  std::string_view name;
  std::string_view extensions;
  std::optional<Writing> replaced_by;
};

constexpr FileKind file_kinds[] = {
    {"a script", ".txt", Writing::script},
    {"a picture", ".png", Writing::picture},
    {"a tuning or another TOML file", ".toml", Writing::preset},
    {"a map", ".tmx .tmj .xml .ldtk"},
    {"a map, a sprite or a save", ".json"},
    {"a tileset", ".tsx .tsj"},
    {"a template", ".tx .tj"},
    {"a Tiled project or world", ".tiled-project .tiled-session .world"},
    {"an image", ".jpg .jpeg .gif .bmp .tga .webp .qoi .svg .ase .aseprite .psd .kra .xcf"},
    {"a sound", ".wav .ogg .mp3 .flac .opus"},
    {"source code or a document", ".cpp .hpp .h .inc .cmake .py .sh .md .html"},
};

// The files that this run has read. The solver reads levels on other threads, hence the mutex.
struct InputFiles {
  std::mutex mutex;
  std::set<Path> paths;
};

InputFiles& input_files() {
  static InputFiles inputs;
  return inputs;
}

[[noreturn]] void cannot(std::string_view verb, const Path& path, std::string_view cause) {
  fail("{}: cannot {} it: {}", to_text(path), verb, cause);
}

// True for a device or a pipe. We write straight to those, because a rename would replace them.
bool is_stream(const Path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

// Returns the file that a symbolic link leads to, or else `path` itself.
Path link_target(const Path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
}

// It compares the files and not their names, so links and other spellings of a path count too.
bool is_input(const Path& path) {
  InputFiles& inputs = input_files();
  const std::scoped_lock lock(inputs.mutex);
  std::error_code ignored;
  return std::ranges::any_of(
      inputs.paths, [&](const Path& input) { return fs::equivalent(path, input, ignored); });
}

// The permission bits are checked as well, because root can open any file.
bool is_read_only(const Path& path) {
  constexpr fs::perms write_bits =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  if ((fs::status(path, ignored).permissions() & write_bits) == fs::perms::none) return true;
  return !std::ofstream(path, std::ios::app).is_open();
}

void require_same_kind(const Path& path, Writing writing) {
  const std::string extension = lower_case(to_text(path.extension()));
  for (const FileKind& kind : file_kinds) {
    const bool matches = std::ranges::count(split_words(kind.extensions), extension) > 0;
    if (matches && kind.replaced_by != writing) {
      cannot(
          "replace", path,
          fmt::format("its extension says that it is {}; give the output another name", kind.name));
    }
  }
}

// Throws if there is something at `path` that this kind of write must not replace.
void require_replaceable(const Path& path, Writing writing) {
  std::error_code ignored;
  if (!file_exists(path)) return;
  if (fs::is_directory(path, ignored)) cannot("write", path, "it is a folder");
  if (writing != Writing::edit) require_same_kind(path, writing);
  // /dev/stdout links to whichever file the shell has opened for us, and that may have any name.
  if (writing != Writing::edit && !to_text(path).starts_with("/dev/")) {
    require_same_kind(link_target(path), writing);
  }
  if ((writing == Writing::script || writing == Writing::picture) && is_input(path)) {
    cannot("replace", path, "it is an input of this command; give the output another name");
  }
  if (is_read_only(path)) cannot("replace", path, "it is read-only");
}

bool write_bytes(const Path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  file.write(content.data(), static_cast<std::streamsize>(content.size()));
  file.close();
  return file.good();
}

// Waits until a file, or a folder's list of files, is really on the disk. Returns false if the disk
// reports an error. Where this is not supported, as for a folder on Windows, it does nothing.
bool flush_to_disk(const Path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), _O_WRONLY);
  if (file < 0) return true;
  const bool flushed = _commit(file) == 0;
  _close(file);
#else
  const int file = open(path.c_str(), O_RDONLY);
  if (file < 0) return true;
  const bool flushed = fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
  close(file);
#endif
  return flushed;
}

enum class Flush { no, yes };

// Writes a temporary file and returns its path. It goes in the same folder as `path`, because a
// rename is atomic only within one disk.
Path write_temporary(const Path& path, std::string_view content, Flush flush) {
  Path temporary = path;
  temporary += fmt::format(".{:08x}.tmp", std::random_device()());
  bool written = write_bytes(temporary, content);
  if (written && flush == Flush::yes) written = flush_to_disk(temporary);
  if (written) return temporary;
  const std::string cause = std::strerror(errno);
  std::error_code ignored;
  fs::remove(temporary, ignored);
  cannot("write", path, cause);
}

void write_and_rename(const Path& path, std::string_view content, Writing writing, Flush flush) {
  if (is_stream(path)) {
    const bool written = write_bytes(path, content);
    if (!written) cannot("write", path, std::strerror(errno));
    return;
  }
  require_replaceable(path, writing);
  std::error_code error;
  const Path target = link_target(path);
  const Path temporary = write_temporary(target, content, flush);
  if (file_exists(target))
    fs::permissions(temporary, fs::status(target, error).permissions(), error);
  fs::rename(temporary, target, error);
  if (error) {
    const std::string cause = error.message();
    fs::remove(temporary, error);
    cannot("write", path, cause);
  }
  // This makes the rename survive a power cut too.
  if (flush == Flush::yes) flush_to_disk(target.parent_path() / ".");
}

}  // namespace

Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

bool file_exists(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

void mark_as_input(const Path& path) {
  if (!file_exists(path)) return;
  InputFiles& inputs = input_files();
  const std::scoped_lock lock(inputs.mutex);
  std::error_code ignored;
  inputs.paths.insert(fs::absolute(path, ignored));
}

std::string read_file(const Path& path) {
  mark_as_input(path);
  std::error_code error;
  if (fs::is_directory(path, error)) cannot("read", path, "it is a folder");
  const auto require_small = [&](std::uintmax_t size) {
    if (size <= largest_file) return;
    cannot("read", path, fmt::format("it is over the limit of {} MiB", largest_file >> 20));
  };
  std::string content;
  if (const std::uintmax_t size = fs::file_size(path, error); !error) {  // a pipe has no size
    require_small(size);
    content.reserve(static_cast<std::size_t>(size));
  }
  std::ifstream file(path, std::ios::binary);
  std::array<char, 1 << 14> block{};
  while (file.good()) {
    file.read(block.data(), block.size());
    require_small(content.size() + file.gcount());
    content.append(block.data(), file.gcount());
  }
  if (!file.eof()) cannot("read", path, std::strerror(errno));
  return content;
}

void replace_file(const Path& path, std::string_view content, Writing writing) {
  write_and_rename(path, content, writing, Flush::yes);
}

void replace_file_quickly(const Path& path, std::string_view content) {
  write_and_rename(path, content, Writing::edit, Flush::no);
}

void require_writable(const Path& path, Writing writing) {
  if (is_stream(path)) return;
  require_replaceable(path, writing);
  const Path temporary = write_temporary(link_target(path), "", Flush::no);
  fs::remove(temporary);
}

void make_folder(const Path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
}

Path unused_name(const Path& stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    Path file = stem;
    file += fmt::format("-{}.{}", number, extension);
    if (!file_exists(file)) return file;
  }
}
