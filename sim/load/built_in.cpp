#include "sim/load/built_in.hpp"

#include <algorithm>

#include "sim/base/strings.hpp"

namespace hazumi {

std::vector<BuiltInScene> built_in_scenes() {
  constexpr std::string_view ending = ".toml";
  std::vector<BuiltInScene> scenes;
  for (const EmbeddedFile& file : built_in_files()) {
    if (!file.name.ends_with(ending)) continue;
    scenes.push_back({std::string(file.name.substr(0, file.name.size() - ending.size())),
                      std::string(trim(file.bytes.substr(1, file.bytes.find('\n'))))});
  }
  std::sort(scenes.begin(), scenes.end(),
            [](const auto& a, const auto& b) { return a.name < b.name; });
  return scenes;
}

}  // namespace hazumi
