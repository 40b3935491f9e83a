#include "sim/engines/web/build.hpp"

#include <filesystem>
#include <regex>
#include <set>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/adapter_files.hpp"
#include "sim/engines/cached_folder.hpp"
#include "sim/engines/project.hpp"
#include "sim/engines/run_tool.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/read_log.hpp"
#include "sim/load/engine.hpp"

namespace hazumi {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view output_folders = "dist build out docs coverage";

bool is_for_building(std::string_view module) {
  return module.starts_with("build/") || module.starts_with("runtime/");
}

std::string top_folder_of(const std::string& name) { return name.substr(0, name.find('/') + 1); }

/// The nearest folder that has a package.json, from this path up, or nothing.
std::string package_of(const std::string& path) {
  for (fs::path at = path; at.has_relative_path(); at = at.parent_path()) {
    if (is_file((at / "package.json").string())) return os::with_slashes(at.string());
  }
  return {};
}

/// Whether the entry is the folder or a source page of a project that has Vite.
bool is_vite_source(const std::string& entry, const std::string& package) {
  static const std::regex vite(R"("(rolldown-)?vite"\s*:)");
  if (package.empty() || !std::regex_search(read_bytes(package + "/package.json"), vite)) {
    return false;
  }
  if (is_folder(entry)) return true;
  const std::string name = path_from(package, entry);
  const std::string_view top = std::string_view(name).substr(0, name.find('/'));
  return is_among(extension_of(entry), ".html .htm") && !is_among(top, output_folders) &&
         top != "public" && read_bytes(entry).find("module") != std::string::npos;
}

/// Whether holes and the scope are looked for in this file of a project.
bool is_source(const std::string& name) {
  static const std::regex other(R"(\.(min|test|spec|config|d)\.\w+$|^(vite|webpack)/)");
  const std::string_view top = std::string_view(name).substr(0, name.find('/'));
  return is_among(extension_of(name), ".ts .tsx .mts .js .jsx .mjs .vue .svelte .html") &&
         !is_among(top, output_folders) && !std::regex_search(name, other);
}

/// What build/main.js is to do. Builds that differ in this are kept apart.
Json recipe_of(const Scene& scene, const Project& project, const std::string& package,
               const std::string& entry, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  const Json config = adapter_config(scene, services);
  Json recipe{{"project", project.folder()},
              {"package", path_from(project.folder(), package)},
              {"entry", is_folder(entry) ? "" : path_from(project.folder(), entry)},
              {"command", strings_of(game.build, &Text::value)},
              {"probes", config["probes"]},
              {"scope", game.scope.value},
              {"lists", services.lists_values},
              {"maps", services.shows_errors},
              {"holes", Json::array()}};
  for (const GameParameter& parameter : game.params) {
    recipe["holes"].push_back({parameter.at.value, parameter.file.value});
  }
  return recipe;
}

/// A text that changes when one of the inputs does, or a file joins them, or a package is
/// installed.
std::string stamp_of_build(const Project& project, const std::string& package,
                           const std::set<std::string>& inputs) {
  std::set<std::string> folders;
  for (const std::string& name : inputs) folders.insert(top_folder_of(name));
  folders.erase("");
  std::string stamp;
  for (const std::string& name : project.entries()) {
    const std::string path = joined(project.folder(), name);
    if (inputs.contains(name)) {
      read_log::add_for_game(path);
      stamp += stamp_of_file(path);
    } else if (folders.contains(top_folder_of(name)) || name.starts_with(".env") ||
               name.find(".config.") != std::string::npos) {
      stamp += name + '\n';
    }
  }
  for (const char* list : {".package-lock.json", ".modules.yaml", ".yarn-integrity"}) {
    const std::string path = package + "/node_modules/" + list;
    if (is_file(path)) stamp += stamp_of_file(path);
  }
  for (const auto& [name, bytes] : adapter_files("web/")) {
    if (is_for_building(name)) stamp += fmt::format("{:x} ", std::hash<std::string_view>{}(bytes));
  }
  return stamp;
}

/// The project's files that a build has read in its copy. Where the file system keeps no record of
/// that, they are all but those which hazumi itself is likely to have written.
std::set<std::string> inputs_of(const Project& project, const Workspace& workspace) {
  static const std::regex output(R"(\.(gif|mp4|csv|keys|toml)$|\d{5}\.png$)");
  const std::optional<std::vector<std::string>> read = workspace.files_read();
  std::set<std::string> inputs;
  for (const std::string& name : project.entries()) {
    if (name.ends_with('/')) continue;
    const bool is_read =
        read ? std::ranges::binary_search(*read, "game/" + name) : !std::regex_search(name, output);
    if (is_read || (is_source(name) && !name.ends_with(".html"))) inputs.insert(name);
  }
  return inputs;
}

/// Builds the project into the cached folder's `site`, and returns the build's inputs.
std::set<std::string> build(const Project& project, Json recipe, const GameSource& game,
                            const std::string& node, const CachedFolder& cached,
                            const GuestServices& services) {
  services.note("building " + printable(project.folder()));
  Workspace workspace;
  for (const std::string& entry : project.entries()) {
    copy_to_workspace(project.folder(), entry, workspace);
  }
  for (const auto& [name, bytes] : adapter_files("web/")) {
    if (is_for_building(name)) workspace.put({"adapter/" + std::string(name), std::string(bytes)});
  }
  recipe["site"] = cached.path() + "/site";
  for (const auto& [name, text] : project.code()->files()) {
    recipe["sources"][name] = Json::parse(project.code()->answer(name, game));
  }
  workspace.put({"recipe.json", config_text(recipe)});
  // A larger young heap saves a bundler a fifth of its time on an engine such as Phaser.
  const Invocation builder{.command = {node, "--experimental-vm-modules", "--no-warnings",
                                       "--max-semi-space-size=64", "adapter/build/main.js"},
                           .if_missing = where_node_is};
  run_tool("build the project", {builder}, workspace, services);
  return inputs_of(project, workspace);
}

Site built_site(const Scene& scene, const std::string& package, const std::string& entry,
                const std::string& node, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  const std::string folder = game.folder.empty() ? package : real_path(resolve_path(game.folder));
  std::string left_out = "node_modules dist .parcel-cache .cache";
  const std::string name = path_from(package, entry);
  if (!game.build.empty() && is_among(name.substr(0, name.find('/')), output_folders)) {
    left_out += ' ' + name.substr(0, name.find('/'));
  }
  const Project project(folder, {is_source, left_out}, game);
  const Json recipe = recipe_of(scene, project, package, entry, services);

  const CachedFolder cached("web", config_text(recipe), services);
  const std::string list = cached.path() + "/inputs.json";
  const auto known = is_file(list) ? Json::parse(read_bytes(list)).get<std::set<std::string>>()
                                   : std::set<std::string>{};
  if (stamp_of_build(project, package, known) != cached.stamp()) {
    cached.set_stamp("");
    const std::set<std::string> inputs = build(project, recipe, game, node, cached, services);
    write_file(list, config_text(inputs));
    cached.set_stamp(stamp_of_build(project, package, inputs));
  }
  const std::string root = cached.path() + "/site";
  const Json made = Json::parse(read_bytes(root + "/.hazumi.json"));
  return {.entry = joined(root, made["entry"]),
          .base = made["base"],
          .root = root,
          .unbuilt = made.contains("root") ? joined(package, made["root"]) : "",
          .code = project.code()};
}

Site plain_site(const std::string& entry, const GameSource& game) {
  const std::string page = is_folder(entry) ? entry + "/index.html" : entry;
  if (!is_file(page)) {
    throw Error(
        game.entry.place, in_quotes(entry) + " has no index.html, and no Vite",
        R"(name its build and the page that it makes, as in game.build = ["npm", "run", "build"] and game.web = "dist/index.html")");
  }
  const auto name_of = [folder = folder_of(page)](const Text& file) {
    const std::string path = resolve_path(file);
    if (!is_file(path)) throw Error(file.place, "there is no file " + in_quotes(path));
    return path_from(folder, real_path(path));
  };
  return {.entry = page, .code = std::make_shared<GameCode>(game, folder_of(page), name_of)};
}

}  // namespace

Site site_of(const Scene& scene, const std::string& node, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  const std::string named = resolve_path(game.entry);
  const std::string entry = real_path(without_query(named));
  const std::string package = package_of(entry);
  if (!game.build.empty() && package.empty() && game.folder.empty()) {
    throw Error(game.build.front().place, "no folder above game.web has a package.json",
                "game.folder names the project that game.build is run in");
  }
  Site site =
      !game.build.empty() || is_vite_source(entry, package)
          ? built_site(scene, package.empty() ? real_path(resolve_path(game.folder)) : package,
                       entry, node, services)
          : plain_site(entry, game);
  site.query = named.substr(without_query(named).size());
  if (!game.base.empty()) site.base = game.base.value;
  return site;
}

}  // namespace hazumi
