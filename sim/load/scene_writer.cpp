#include "sim/load/scene_writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/document.hpp"
#include "sim/load/keys/describe.hpp"

namespace hazumi {
namespace {

/// The key's value as a scene in `folder` writes it, even if that is to have none.
Cell written_value(Settings& settings, const Key& key, const std::string& folder) {
  const Cell value = value_of(settings, key);
  if (!std::holds_alternative<std::monostate>(value)) {
    const bool is_path = is_path_key(key.name) && !is_built_in(plain_text(value));
    return is_path ? path_from(folder, plain_text(value)) : value;
  }
  const Slot slot = key.slot(settings);
  if (std::holds_alternative<std::optional<Position>*>(slot)) return false;
  return std::holds_alternative<Text*>(slot) ? Cell(std::string()) : CellList{};
}

}  // namespace

bool is_path_key(std::string_view key) {
  return key == "level.map" || key.ends_with(".image") || key.ends_with(".sheet") ||
         key.ends_with(".input");
}

std::string extends_name(const std::string& scene, const std::string& folder) {
  return is_built_in(find_scene("", scene)) ? scene : path_from(folder, scene);
}

std::string extension_text(const SceneRequest& request, const Scene& loaded, const Record& more,
                           const std::string& folder) {
  std::string text = fmt::format("format = {}\nextends = {}\n\n", scene_format,
                                 json_string(extends_name(request.scene, folder)));
  Record keys;
  Settings settings = loaded.settings;
  for (const std::string& assignment : request.sets) {
    for (const Entry& entry : entries_set_by(assignment)) {
      if (removes_table(entry) && !contains(keys, entry.key, &Record::value_type::first)) {
        keys.emplace_back(entry.key, false);
      }
    }
  }
  for (const Key& key : keys_of(settings)) {
    if (settings.place_of({key.name}).file != "--set" ||
        contains(more, key.name, &Record::value_type::first)) {
      continue;
    }
    keys.emplace_back(key.name, written_value(settings, key, folder));
  }
  keys.insert(keys.end(), more.begin(), more.end());
  for (const auto& [key, value] : keys) {
    const std::string table = file_key(key) + '.';
    if (std::ranges::any_of(
            keys, [&](const auto& other) { return file_key(other.first).starts_with(table); })) {
      throw Error("one scene file cannot both remove " + in_quotes(key) + " and set keys in it",
                  "remove it in a scene of its own, and fit that");
    }
    text += fmt::format("{} = {}\n", file_key(key), json_text(value));
  }
  return text;
}

}  // namespace hazumi
