#include "sim/load/built_in.hpp"

#include <algorithm>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"

namespace hazumi {

std::string built_in_bytes(std::string_view path) {
  std::vector<std::string> paths;
  for (const EmbeddedFile& file : built_in_files()) {
    paths.push_back(std::string(built_in_prefix).append(file.name));
    if (paths.back() == path) return std::string(file.bytes);
  }
  throw Error("there is no file " + in_quotes(path), suggest(path, paths));
}

std::vector<BuiltInScene> built_in_scenes() {
  constexpr std::string_view ending = ".toml";
  std::vector<BuiltInScene> scenes;
  for (const EmbeddedFile& file : built_in_files()) {
    if (!file.name.ends_with(ending)) continue;
    scenes.push_back({std::string(file.name.substr(0, file.name.size() - ending.size())),
                      std::string(trim(file.bytes.substr(1, file.bytes.find('\n'))))});
  }
  std::ranges::sort(scenes, {}, &BuiltInScene::name);
  return scenes;
}

}  // namespace hazumi
