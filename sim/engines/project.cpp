#include "sim/engines/project.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/paths.hpp"
#include "sim/io/read_log.hpp"
#include "sim/load/files.hpp"

namespace hazumi {
namespace {

std::vector<std::string> entries_of_project(const std::string& folder, std::string_view caches) {
  const std::string cache = cache_folder().empty() ? "" : real_path(cache_folder());
  std::vector<std::string> entries = entries_under(folder, [&](const std::string& path) {
    const std::string name = path.substr(name_start(path));
    return path == cache || is_among(name, ".git .hg .svn .jj .hazumi") || is_among(name, caches);
  });
  std::erase_if(entries, [&](const std::string& name) {
    return !name.ends_with('/') && !is_file(joined(folder, name));
  });
  int64_t bytes = 0;
  for (const std::string& name : entries) bytes += os::stamp_of(joined(folder, name)).size;
  if (bytes <= limits::project_bytes.most) return entries;
  throw Error({folder}, "this is " + limits::project_bytes.over(),
              "a game is played in a copy of its folder, so give it a folder of its own");
}

}  // namespace

bool is_hidden(const std::string& name) {
  return name.starts_with('.') || name.find("/.") != std::string::npos;
}

void copy_to_workspace(const std::string& folder, const std::string& entry, Workspace& workspace) {
  stop_if_interrupted();
  if (entry.ends_with('/')) return workspace.make_folder("game/" + entry);
  workspace.copy("game/" + entry, joined(folder, entry));
}

Project::Project(std::string folder, Layout layout, const GameSource& game)
    : folder_(std::move(folder)),
      layout_(std::move(layout)),
      entries_(entries_of_project(folder_, layout_.caches)),
      code_(std::make_shared<GameCode>(game, folder_,
                                       [this](const Text& file) { return name_of(file); })) {
  const std::vector<std::string> named = code_->named_files();
  for (const std::string& name : entries_) {
    const bool is_named = contains(named, name);
    if (name.ends_with('/') || (is_hidden(name) && !is_named)) continue;
    const std::string path = folder_ + '/' + name;
    read_log::add_writable(path);
    if (!is_named && !layout_.is_source(name)) continue;
    read_log::add_for_game(path);
    code_->add(name, read_bytes(path));
  }
  code_->find_places();
}

/// A file is named from the scene, as any other is, or else from the project.
std::string Project::name_of(const Text& file) const {
  std::string name = file.value;
  if (name.starts_with(layout_.scheme)) name.erase(0, layout_.scheme.size());
  if (const std::string path = resolve_path(file); is_file(path) && is_within(path, folder_)) {
    name = path_from(folder_, path);
  }
  if (contains(entries_, name)) return name;
  throw Error(file.place, "the project has no file " + in_quotes(file.value));
}

bool Project::mentions(const std::string& name) const {
  const std::string_view file = std::string_view(name).substr(name_start(name));
  return std::ranges::any_of(code_->files(), [&](const auto& source) {
    return source.second.find(file) != std::string::npos;
  });
}

void Project::log_reads(const Workspace& workspace) const {
  const std::optional<std::vector<std::string>> read = workspace.files_read();
  const auto was_read = [&](const std::string& name) {
    // If the file system keeps no access times, a file counts as read when the source names it or
    // its folder.
    if (!read) return mentions(name) || (name_start(name) > 0 && mentions(folder_of(name)));
    return std::ranges::binary_search(*read, "game/" + name) ||
           std::ranges::binary_search(*read, "game/" + name + std::string(layout_.stand_in_ending));
  };
  for (const std::string& name : entries_) {
    if (!name.ends_with('/') && was_read(name)) read_log::add_for_game(folder_ + '/' + name);
  }
}

std::vector<Workspace::File> Project::edited(const GameSource& variant) const {
  std::vector<Workspace::File> files;
  for (auto& [name, text] : code_->filled(variant)) {
    files.push_back({"game/" + name, std::move(text)});
  }
  return files;
}

}  // namespace hazumi
