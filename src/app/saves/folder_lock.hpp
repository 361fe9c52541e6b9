// Makes copies of the game take turns with a folder. The operating system holds the lock, so it is
// released even if the game crashes.
#pragma once

#include <chrono>

#include "core/files.hpp"

class FolderLock {
 public:
  // Waits for the lock, and holds it until this object is destroyed. It goes on without the lock if
  // the folder cannot be locked, or if another copy still holds it after `longest_wait`.
  explicit FolderLock(const Path& folder,
                      std::chrono::milliseconds longest_wait = std::chrono::seconds(5));
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

  bool held() const { return held_; }

 private:
  int file_;  // a file descriptor, or -1
  bool held_ = false;
};
