#include "sim/engines/godot/import.hpp"

#include <filesystem>
#include <regex>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/engines/cached_folder.hpp"
#include "sim/engines/run_tool.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/output_file.hpp"
#include "sim/load/files.hpp"

namespace hazumi {
namespace {

/// The endings of the files that Godot imports, or keeps a list of, without any plugin.
constexpr std::string_view imported_endings =
    ".png .jpg .jpeg .webp .svg .bmp .tga .exr .hdr .dds .ktx .wav .ogg .mp3 .ttf .otf .ttc .otc "
    ".woff .woff2 .pfb .pfm .fnt .font .csv .obj .dae .gltf .glb .bin .fbx .escn .glsl "
    ".res .scn .material .mesh .theme .gdextension .cs .csproj .import .uid";

/// Whether a file is most likely hazumi's own output: a frame or a trace that the editor
/// has never seen and no source names. Importing those would only waste time.
bool is_output(const Project& project, const std::string& name) {
  static const std::regex output(R"((.*\D)?\d{4,}\.png|.*\.csv)");
  return std::regex_match(name, output) && !exists(joined(project.folder(), name + ".import")) &&
         !project.mentions(name);
}

/// The lines of a script, a scene or a resource that the importer keeps lists of: those that
/// declare a global class, or a first line that has a uid.
std::string declarations_of(const std::string& name, std::string_view text) {
  const auto has = [](std::string_view line, std::string_view word) {
    return line.find(word) != std::string_view::npos;
  };
  std::string lines;
  if (!name.ends_with(".gd")) {
    if (const std::string_view first = take_line(text); has(first, "uid=")) lines = first;
  } else if (has(text, "class_name")) {
    for (const std::string_view line : split(text, '\n')) {
      if (has(line, "class_name") || has(line, "extends")) lines += line;
    }
  }
  return lines;
}

/// A text that changes when the importer would make something else of these files. It is empty if
/// there is nothing to import.
std::string stamp_of_import(const Project& project, const GodotSettings& settings,
                            const std::vector<std::string>& names) {
  std::string stamp;
  for (const std::string& name : names) {
    const std::string path = joined(project.folder(), name);
    const std::string ending = extension_of(name);
    const bool is_plugins = settings.has_plugins &&
                            (name.starts_with("addons/") ||
                             !is_among(ending, ".gd .tscn .tres .txt .md .toml .keys .gif .mp4"));
    if (is_plugins || is_among(ending, imported_endings) || exists(path + ".import")) {
      stamp += stamp_of_file(path);
    } else if (is_among(ending, ".gd .tscn .tres")) {
      const std::string lines = declarations_of(name, read_bytes(path));
      if (!lines.empty()) stamp += fmt::format("{} {}\n", name, lines);
    }
  }
  return stamp.empty() ? "" : stamp + stamp_of_file(project.folder() + "/project.godot");
}

/// Makes the copy hold these files as the project now has them, and what was imported from them.
void update_copy(const std::string& copy, const std::string& folder,
                 const std::vector<std::string>& names) {
  for (const std::string& name : files_under(copy)) {
    const bool is_importers = is_among(extension_of(name), ".import .uid");
    const std::string own = is_importers ? name.substr(0, name.rfind('.')) : name;
    if (!std::ranges::binary_search(names, own)) remove_file(joined(copy, name));
  }
  for (const std::string& name : names) {
    const std::string bytes = read_bytes(joined(folder, name), limits::project_bytes);
    const std::string path = joined(copy, name);
    if (!is_file(path) || read_bytes(path, limits::project_bytes) != bytes) write_file(path, bytes);
  }
  // The importer would trust a file whose time, to the second, is the one that it noted there.
  std::filesystem::remove_all(copy + "/.godot/editor");
}

}  // namespace

bool is_ignored(const std::string& folder, const std::string& name) {
  for (std::string above = folder_of(name); !above.empty(); above = folder_of(above)) {
    if (exists(joined(joined(folder, above), ".gdignore"))) return true;
  }
  return is_hidden(name);
}

Imported import_project(const Project& project, const GodotSettings& settings,
                        const GodotExecutable& executable, Invocation godot,
                        const GuestServices& services) {
  std::vector<std::string> names = project.entries();
  std::erase_if(names, [&](const std::string& name) {
    // One file that only Blender could convert makes a headless Godot import nothing at all.
    return name.ends_with('/') || name.ends_with(".blend") || is_ignored(project.folder(), name) ||
           is_output(project, name);
  });
  const std::string stamp = stamp_of_import(project, settings, names);
  if (stamp.empty()) return {};
  const CachedFolder cached("godot", project.folder() + '\n' + executable.version, services);
  if (stamp != cached.stamp()) {
    cached.set_stamp("");
    update_copy(cached.path(), project.folder(), names);
    // Godot 3 has no flag for importing, but it imports everything before it finds that it cannot
    // export.
    const bool is_old = settings.version == 3;
    godot.command.insert(godot.command.end(), {"--path", cached.path()});
    for (const std::string_view word :
         words_of(is_old ? "--export hazumi-none none.pck" : "--import")) {
      godot.command.emplace_back(word);
    }
    if (executable.has_csharp()) godot.command.emplace_back("--build-solutions");
    run_tool("import the project", {godot, is_old ? "Invalid export preset" : ""}, Workspace(),
             services);
    cached.set_stamp(stamp);
  }
  Imported imported{cached.path(), entries_under(cached.path(), [](const auto&) { return false; })};
  std::erase_if(imported.names, [](const std::string& name) {
    const std::string ending = extension_of(name);
    const bool is_made = is_hidden(name) || is_among(ending, ".import .uid .translation");
    return name.ends_with('/') || !is_made;
  });
  return imported;
}

}  // namespace hazumi
