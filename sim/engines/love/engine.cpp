#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/adapter_config.hpp"
#include "sim/engines/adapter_files.hpp"
#include "sim/engines/cached_folder.hpp"
#include "sim/engines/launch_plan.hpp"
#include "sim/engines/mesa.hpp"
#include "sim/engines/project.hpp"
#include "sim/engines/run_tool.hpp"

namespace hazumi {
namespace {

constexpr const char* where_love_is =
    "LÖVE games run under LÖVE 11. Install it, or name it in game.runtime";

/// Any bytes as a Lua string literal.
std::string lua_string(std::string_view text) {
  std::string escaped = "\"";
  for (const unsigned char byte : text) escaped += fmt::format("\\{:03}", byte);
  return escaped + '"';
}

/// JSON's values as a Lua expression.
std::string lua_value(const Json& value) {
  if (value.is_string()) return lua_string(value.get<std::string>());
  if (!value.is_structured()) return value.is_null() ? "nil" : value.dump();
  std::string table = "{";
  for (const auto& [key, item] : value.items()) {
    table += (value.is_object() ? '[' + lua_string(key) + "]=" : "") + lua_value(item) + ',';
  }
  return table + '}';
}

void put_love_adapter(Workspace& workspace) {
  for (const auto& [name, bytes] : adapter_files("love/adapter/")) {
    workspace.put({"adapter/" + std::string(name), std::string(bytes)});
  }
}

/// A .love file is a zip, which LÖVE itself is asked to unpack.
std::string unpacked(const std::string& archive, const std::string& love,
                     const GuestServices& services) {
  const CachedFolder cached("love", archive, services);
  std::string folder = cached.path() + "/game";
  const std::string stamp = stamp_of_file(archive);
  if (cached.stamp() == stamp) return folder;
  cached.set_stamp("");
  std::filesystem::remove_all(folder);
  Workspace workspace;
  put_love_adapter(workspace);
  workspace.put({"adapter/config.lua", "return { unpack = " + lua_string(archive) + " }"});
  run_tool("unpack " + in_quotes(archive),
           {{.command = {love, "adapter"}, .if_missing = where_love_is}}, workspace, services);
  std::filesystem::copy(workspace.path() + "/saves/love/hazumi/unpacked", folder,
                        std::filesystem::copy_options::recursive);
  cached.set_stamp(stamp);
  return folder;
}

/// Whether LÖVE's own graphics draw the game. It is unset while hazumi's canvas may try.
std::optional<bool> uses_opengl(const Scene& scene, const GuestServices& services) {
  return services.has_stepped_aside ? true : scene.settings.sources.game.opengl;
}

std::string love_config(const Scene& scene, const GuestServices& services, const GameCode& code) {
  Json config = adapter_config(scene, services);
  config.update(drawing_numbers());
  if (const std::optional<bool> opengl = uses_opengl(scene, services)) config["opengl"] = *opengl;
  if (const auto& scope = code.scope()) {
    config["scope"] = {{"file", scope->file}, {"line", code.line_of(*scope)}};
  }
  return "return " + lua_value(config);
}

/// The LÖVE key constant that a button stands for.
std::string key_constant_for(const std::string& button) {
  if (const auto keypad = last_after(button, "Numpad")) return "kp" + *keypad;
  return word_after(
             button,
             "jump space attack x enter return shift lshift ShiftLeft lshift ShiftRight rshift "
             "ControlLeft lctrl ControlRight rctrl AltLeft lalt AltRight ralt MetaLeft lgui "
             "MetaRight rgui "
             "NumpadEnter kpenter NumpadAdd kp+ NumpadSubtract kp- NumpadMultiply kp* NumpadDivide "
             "kp/ NumpadDecimal kp. "
             "Comma , Period . Slash / Semicolon ; Quote ' BracketLeft [ BracketRight ] "
             "Backslash \\ Minus - Equal = Backquote `")
      .value_or(lower_case(plain_key(button)));
}

LaunchPlan love_plan(const Scene& scene, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  if (!os::has_links()) {  // the adapter needs them to put the game in its own place
    throw Error(game.entry.place, "LÖVE games cannot be run on Windows",
                "run hazumi for Linux, under WSL");
  }
  const std::string love = runtime_or(game, "love");
  std::string folder = real_path(resolve_path(game.entry));
  if (!is_folder(folder)) folder = unpacked(folder, love, services);
  const auto is_lua = [](const std::string& name) { return extension_of(name) == ".lua"; };
  const auto project = std::make_shared<Project>(folder, Project::Layout{is_lua}, game);
  std::vector<std::string> environment = mesa_environment(true);
  environment.insert(environment.end(),
                     {"TZ=UTC", "SDL_VIDEODRIVER=offscreen", "EGL_PLATFORM=surfaceless"});
  return {
      .invocation = {.command = {love, "source"},
                     .environment = environment,
                     .if_missing = where_love_is},
      .may_step_aside = !uses_opengl(scene, services),
      .chosen_keys = services.has_stepped_aside ? Record{{"opengl", true}} : Record{},
      .code = project->code(),
      .fill_workspace =
          [project, config = love_config(scene, services, *project->code())](Workspace& workspace) {
            put_love_adapter(workspace);
            workspace.put({"adapter/config.lua", config});
            for (const std::string& entry : project->entries()) {
              copy_to_workspace(project->folder(), entry, workspace);
            }
            workspace.link("source", "adapter");  // which the adapter then points at the game
          },
      .variant_files =
          [project](const Scene& variant) {
            return project->edited(variant.settings.sources.game);
          },
      .project = project};
}

}  // namespace

extern const Engine love_engine{
    .key = "game.love",
    .help = "The folder of a LÖVE project, or a .love file",
    .endings = ".love",
    .project_files = "main.lua",
    .own_keys = "game.scope game.opengl",
    .buttons = "left, right, up, down, jump, click, or any KeyConstant",
    .key_for = key_constant_for,
    .usual_program = [](const GameSource&) -> std::string_view { return "love"; },
    .launch_plan = love_plan};

}  // namespace hazumi
