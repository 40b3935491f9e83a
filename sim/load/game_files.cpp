#include "sim/load/game_files.hpp"

#include <array>
#include <filesystem>

#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"
#include "sim/load/files.hpp"

namespace hazumi {
namespace {

/// For a script that cannot start by itself.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> interpreters{
    {{".py", "python3"}, {".sh", "sh"}, {".rb", "ruby"}, {".pl", "perl"}}};

/// Such a file, or the folder that has it, stands for a project.
constexpr std::array<std::pair<const char*, const char*>, 2> project_files{
    {{"project.godot", "game.godot"}, {"main.lua", "game.love"}}};

/// By its first bytes, since on some file systems every file may be executed.
bool starts_by_itself(const std::string& path) {
  std::string start(128, '\0');
  InputFile(path).read(start);
  std::string_view rest = start;
  if (start.starts_with("#!")) {
    return is_executable(path) &&
           std::ranges::none_of(words_of(take_line(rest), " \t\r"), [](std::string_view word) {
             return word == "hazumi" || word.ends_with("/hazumi");
           });
  }
  return start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") ||
         start.starts_with("\xCA\xFE\xBA\xBE") || extension_of(path) == ".exe";
}

}  // namespace

std::vector<Entry> entries_standing_for(const std::string& path) {
  const std::string ending = extension_of(path);
  if (is_built_in(path) || ending == ".toml") return {};
  const Place place{path};
  const std::string name = std::filesystem::path(path).filename().string();
  const auto text = [&](std::string_view value) {
    return Literal{Text{std::string(value), place, false, folder_of(path)}};
  };
  if (ending == ".csv" || ending == ".tsv") return {{"game.recording", text(name), place}};
  if (is_among(ending, ".js .mjs .html .htm")) return {{"game.web", text(name), place}};
  if (ending == ".love") return {{"game.love", text(name), place}};
  for (const auto& [file, key] : project_files) {
    if (name == file) return {{key, text("."), place}};
    if (is_file(path + '/' + file)) return {{key, Literal{Text{path, place}}, place}};
  }
  if (!is_file(path)) return {};

  if (starts_by_itself(path)) return {{"game.command", {Literal::List{text("./" + name)}}, place}};
  for (const auto& [its_ending, interpreter] : interpreters) {
    if (ending != its_ending) continue;
    return {{"game.command", {Literal::List{text(interpreter), text("./" + name)}}, place}};
  }
  return {};
}

}  // namespace hazumi
