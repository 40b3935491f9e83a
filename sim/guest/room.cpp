#include "sim/guest/room.hpp"

#include <filesystem>

#include "sim/io/output_file.hpp"
#include "sim/os/places.hpp"

namespace hazumi {
namespace {

namespace fs = std::filesystem;

}  // namespace

Room::Room() : path_(os::make_temporary_folder()) {
  for (const char* name : {"saves", "settings", "cache"}) {
    fs::create_directory(fs::path(path_) / name);
  }
}

Room::~Room() {
  std::error_code left_behind;
  fs::remove_all(path_, left_behind);
}

std::vector<std::string> Room::environment() const {
  std::vector<std::string> variables = os::variables_of_home(path_);
  variables.push_back("HAZUMI_ROOM=" + path_);
  return variables;
}

void Room::link(const std::string& name, const std::string& folder) const {
  os::mirror_folder(folder, path_ + '/' + name);
}

void Room::put(const File& file) const {
  fs::path at = path_;
  for (const fs::path& part : fs::path(file.name).parent_path()) {
    if (!fs::is_symlink(at /= part)) continue;
    const fs::path folder = fs::canonical(at);
    fs::remove(at);
    fs::create_directory(at);
    for (const fs::path& held : fs::directory_iterator(folder)) {
      fs::create_symlink(held, at / held.filename());
    }
  }
  fs::remove(at /= fs::path(file.name).filename());
  write_file(at.string(), file.bytes);
}

// The folders stay, since an engine makes its own only as it starts.
void Room::forget_saves() const {
  std::vector<fs::path> saves;
  for (const auto& entry : fs::recursive_directory_iterator(path_ + "/saves")) {
    if (!entry.is_directory()) saves.push_back(entry);
  }
  for (const fs::path& save : saves) fs::remove(save);
}

}  // namespace hazumi
