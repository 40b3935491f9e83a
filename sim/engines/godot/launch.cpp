#include "sim/engines/godot/launch.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/adapter_config.hpp"
#include "sim/engines/godot/import.hpp"
#include "sim/engines/godot/needs.hpp"
#include "sim/engines/godot/played_copy.hpp"
#include "sim/engines/godot/scripts.hpp"
#include "sim/engines/godot/shadowed_exports.hpp"
#include "sim/engines/mesa.hpp"
#include "sim/os/machine.hpp"

namespace hazumi {
namespace {

constexpr const char* what_drawing_needs =
    "Godot's renderer needs Xvfb and Mesa: sudo apt-get install xvfb libgl1 libglx-mesa0 "
    "libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0. Or do without it, "
    "with game.opengl = false";

/// Parts of lines that Godot prints for any game.
constexpr auto usual_prints = std::to_array<std::string_view>(
    {"Godot Engine v", "OpenGL API ", "OpenGL ES ", "V-Sync", "set_use_vsync", "(res://.hazumi/",
     "GDScript backtrace", "leaked at exit", "still in use at exit", "at: cleanup (core/",
     "at: clear (core/",
     // The renderer lists what a game has not freed when it exits.
     "RID of type \"", "RIDs of type \"", "at: _free_rids (", " were never freed",
     " with GL ID of ", "at: ~",
     // A shader cannot read the screen in a frame that is drawn to one pixel.
     "rt->direct_to_screen", "_back_buffer",
     // Debian's Godot 3 prints these for each regular expression.
     "ERROR: free_static: ", "   At: core/os/memory.cpp"});

std::string scene_to_play(const GameSource& game, const GodotSettings& settings,
                          const Project& project) {
  std::string path = game.scene.empty() ? settings.main_scene : game.scene.value;
  if (path.empty()) {
    throw Error(game.entry.place, "the project has no main scene", "set game.scene");
  }
  if (path.find("://") == std::string::npos) path = "res://" + path;
  if (path.starts_with("res://") && !is_file(joined(project.folder(), path.substr(6)))) {
    throw Error(game.scene.place, "there is no scene " + printable(path));
  }
  return path;
}

std::string code_of(const GameSource& game) {
  std::string code = game.setup.value + '\n' + game.start.value;
  for (const GameProbe& probe : game.probes) code += '\n' + probe.expression.value;
  return code;
}

/// Whether Godot's renderer plays the game. If that is not what the scene or the command would lead
/// the user to expect, this says why.
bool uses_renderer(const GameSource& game, const RendererNeeds& needs,
                   const GuestServices& services) {
  if (needs.reason.empty()) return game.opengl.value_or(services.expects_pictures);
  if (game.opengl == false) {
    services.warn("with game.opengl = false there is no renderer and no window, so " +
                  needs.reason + " may not work as it does for players");
  } else if (!game.opengl && !services.expects_pictures) {
    services.note("Godot runs with its renderer, for " + needs.reason);
  }
  return game.opengl.value_or(true);
}

/// Godot with no window, or with one that nobody sees, and with no sound.
Invocation godot_invocation(const GodotExecutable& godot, int version,
                            const VirtualDisplay* display, bool has_renderer, bool rasterizes) {
  Invocation invocation{.command = {godot.path, "--audio-driver", "Dummy"},
                        .environment = {"LANG=en_US.UTF-8"}};
  const auto add = [&](std::string_view words) {
    for (const std::string_view word : words_of(words)) invocation.command.emplace_back(word);
  };
  if (!has_renderer) add(version == 3 ? "--no-window" : "--headless");
  if (has_renderer && version == 4) {
    add("--rendering-method gl_compatibility --rendering-driver opengl3");
  }
  if (display == nullptr) return invocation;
  if (version == 4) add("--display-driver x11");
  // The window opens clear of the display's own pointer, which would send events at any time.
  add(fmt::format("--position {},{}", VirtualDisplay::width / 2 + 1, VirtualDisplay::height / 2));
  for (const auto& variables : {display->environment(), mesa_environment(rasterizes)}) {
    std::ranges::copy(variables, std::back_inserter(invocation.environment));
  }
  return invocation;
}

/// The adapter's config for one variant. `shared` has the entries that are the same for all.
std::string godot_config(const Scene& scene, const GuestServices& services, const Json& shared,
                         int version) {
  Json config = adapter_config(scene, services);
  config.update(shared);
  for (const char* key : {"setup", "start"}) {
    config[key] = with_hooks(config[key].get<std::string>(), version, hooks_in_scripts(version));
  }
  for (Json& probe : config["probes"]) {
    probe["code"] = with_hooks(probe["expression"].get<std::string>(), version, "hazumi_hooks");
  }
  return config_text(config);
}

std::shared_ptr<Project> open_project(const std::string& folder, const GameSource& game) {
  const auto is_source = [folder](const std::string& name) {
    return is_among(extension_of(name), ".gd .tscn .tres .godot") && !is_ignored(folder, name);
  };
  return std::make_shared<Project>(
      folder, Project::Layout{is_source, ".godot .import", "res://", ".import"}, game);
}

}  // namespace

LaunchPlan godot_plan(const Scene& scene, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  const std::string folder = real_path(resolve_path(game.entry));
  const GodotSettings settings = read_godot_settings(folder + "/project.godot");
  const int version = settings.version;
  const std::shared_ptr<Project> project = open_project(folder, game);
  for (const std::string& warning : shadowed_exports(*project->code())) services.warn(warning);

  const RendererNeeds needs = renderer_needs(*project, code_of(game), version);
  const bool has_renderer = uses_renderer(game, needs, services);
  const GodotExecutable godot = find_godot(game, settings, *project, has_renderer, services);
  if (has_renderer && !godot.can_draw) {
    throw Error(in_quotes(godot.path) + " has no renderer",
                "install one that has, with: sudo apt-get install godot3. Or do without it, with "
                "game.opengl = false");
  }
  const std::string played = scene_to_play(game, settings, *project);
  const bool needs_display = os::uses_x11() && (has_renderer || !godot.can_run_headless);
  const auto display =
      needs_display ? VirtualDisplay::shared(services, what_drawing_needs) : nullptr;
  const Imported imported = import_project(
      *project, settings, godot,
      godot_invocation(godot, version, version == 3 ? display.get() : nullptr, false, false),
      services);

  const bool rasterizes = services.expects_pictures || needs.reads_textures;
  Invocation invocation = godot_invocation(godot, version, display.get(), has_renderer, rasterizes);
  invocation.uses_socket = true;
  invocation.command.insert(
      invocation.command.end(),
      {"--path", "game", "--disable-render-loop", "--fixed-fps", std::to_string(settings.rate),
       "--script", version == 3 ? "res://.hazumi/loop3.gd" : "res://.hazumi/godot4.gd"});
  if (version == 3) invocation.command.push_back(played);  // Godot 4's adapter adds it itself

  Json shared = drawing_numbers();
  shared.update({{"scene", played},
                 {"rate", settings.rate},
                 {"version", godot.version},
                 {"has_renderer", has_renderer},
                 {"has_own_display", has_renderer && display},
                 {"draws_frames", has_renderer && (services.expects_pictures || needs.frames)},
                 {"draws_whole", needs.reads_screen || !rasterizes},
                 {"shapes", services.wants_shapes}});
  return {
      .invocation = invocation,
      .reset = Reset::never,
      .chosen_keys = has_renderer && !game.opengl && !needs.reason.empty()
                         ? Record{{"opengl", true}}
                         : Record{},
      .ignored_prints = {usual_prints.begin(), usual_prints.end()},
      .if_it_dies = display ? what_drawing_needs : "",
      .code = project->code(),
      .fill_workspace = played_copy(project, imported, version),
      .variant_files =
          [project, services, shared, version](const Scene& variant) {
            std::vector<Workspace::File> files = project->edited(variant.settings.sources.game);
            for (auto& [name, bytes] : files) bytes = as_played(name, bytes, version);
            files.push_back(
                {"game/.hazumi/config.json", godot_config(variant, services, shared, version)});
            return files;
          },
      // Settings are read first, with any theme, environment or bus layout that they name.
      .reads_at_start =
          [](const std::string& name) { return !is_among(extension_of(name), ".gd .tscn .json"); },
      .project = project,
      .display = display};
}

}  // namespace hazumi
