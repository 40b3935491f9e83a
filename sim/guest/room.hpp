#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// A temporary folder for one process of an engine: its saves, its adapter, and the game as it is
/// to be played. It is removed when this is.
class Room {
 public:
  struct File {
    std::string name;
    std::string bytes;

    bool operator==(const File&) const = default;
  };

  Room();
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  const std::string& path() const { return path_; }

  /// The variables that send a program's saves, settings and caches here.
  std::vector<std::string> environment() const;

  /// Makes a folder from elsewhere appear here: by a link, or on Windows by a copy.
  void link(const std::string& name, const std::string& folder) const;

  /// Nothing is written through a link. One on the way becomes a folder of links to what it held.
  void put(const File& file) const;

  void forget_saves() const;

 private:
  std::string path_;
};

}  // namespace hazumi
