#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/adapter_config.hpp"
#include "sim/engines/adapter_files.hpp"
#include "sim/engines/devices.hpp"
#include "sim/engines/launch_plan.hpp"
#include "sim/engines/web/build.hpp"
#include "sim/load/value_text.hpp"
#include "sim/os/places.hpp"

namespace hazumi {
namespace {

/// Reads game.files, each of which is "URL = PATH". A URL may have an = of its own, but no space.
Json local_copies(const std::vector<Text>& files) {
  Json copies = Json::object();
  for (const Text& text : files) {
    const size_t equals = text.value.find(" = ");
    if (equals == std::string::npos) {
      throw Error(text.place, "each of game.files is written \"URL = PATH\"");
    }
    const std::string path =
        resolve_path(text.folder, std::string(trim(text.value.substr(equals + 3))));
    if (!exists(path)) throw Error(text.place, "there is no file " + in_quotes(path));
    copies[std::string(trim(text.value.substr(0, equals)))] = real_path(path);
  }
  return copies;
}

/// The browsers to try, in order. The headless shell comes first, since it alone has a virtual
/// clock for frames.
std::vector<std::string> browsers_for(const GameSource& game) {
  if (game.browser == true && !game.runtime.empty()) return {runtime_or(game, "")};
  std::vector<std::string> found;
  for (const std::string_view name : words_of("chromium-headless-shell chrome-headless-shell "
                                              "chromium chromium-browser google-chrome")) {
    if (!os::find_on_path(name).empty()) found.emplace_back(name);
  }
  return found;
}

/// All that a browser may read. A page that has stepped aside reads what it could under Node.
std::string readable_folder(const Site& site, const GameSource& game) {
  if (!site.root.empty()) return site.root;
  if (!game.folder.empty()) return real_path(resolve_path(game.folder));
  return game.browser == true && game.canvas.value != "auto" ? folder_of(site.entry) : "";
}

Json web_config(const Scene& scene, const GuestServices& services, const Site& site) {
  const GameSource& game = scene.settings.sources.game;
  const std::optional<bool> browser = services.has_stepped_aside ? true : game.browser;
  const bool has_own_canvas = game.canvas.value == "auto";
  Json config = adapter_config(scene, services);
  config.update(Json{
      {"entry", site.entry},
      {"query", site.query},
      {"base", site.base},
      {"built", site.root},
      {"unbuilt", site.unbuilt},
      {"width", scene.window().width()},
      {"height", scene.window().height()},
      {"may_press_start", services.may_press_start},
      {"browser", browser ? Json(*browser) : Json()},
      {"browsers", browsers_for(game)},
      {"frames_canvas", game.browser != true || has_own_canvas},
      {"root", readable_folder(site, game)},
      {"param_count", game.params.size()},
      {"named_files", site.root.empty() ? site.code->named_files() : std::vector<std::string>{}},
      {"values", Json::object()},
      {"scope", game.scope.value},
      {"canvas", has_own_canvas ? "" : game.canvas.value},
      {"canvas_size", game.canvas_size},
      {"backdrop", !has_background(scene)},
      {"files", local_copies(game.files)},
      {"colors", {{"paper", format_color(colors::paper)}, {"ink", format_color(colors::ink)}}}});
  for (const GameParameter& parameter : game.params) {
    if (parameter.value != Cell()) config["values"][parameter.name] = plain_text(parameter.value);
  }
  return config;
}

std::string_view boot_script() { return adapter_files("web/boot.js").front().bytes; }

/// The config and the adapter's modules, as boot.js reads them.
std::string adapter_with(const Json& config) {
  const auto module = [](std::string_view name, std::string_view code) {
    return fmt::format("'{}'(module, exports, require) {{{}}},", name, code);
  };
  std::string modules =
      '{' + module("canvas/numbers.js", "module.exports = " + config_text(drawing_numbers()));
  for (const auto& [name, bytes] : adapter_files("web/")) {
    if (name != "boot.js" && !name.starts_with("build/")) modules += module(name, bytes);
  }
  modules += '}';
  const std::string cache = cache_folder();
  const size_t hash = std::hash<std::string>{}(std::string(boot_script()) + modules);
  const Json header{{"config", config},
                    {"size", modules.size()},
                    {"cache", cache.empty() ? "" : fmt::format("{}/node/{:016x}", cache, hash)}};
  return config_text(header) + '\n' + modules;
}

/// The KeyboardEvent.code that a button stands for.
std::string key_code_for(const std::string& button) {
  if (button.size() == 1 && is_letter(button[0])) {
    return std::string("Key") + static_cast<char>(button[0] & ~0x20);
  }
  if (is_among(lower_case(button), pointer_buttons)) return lower_case(button);
  return word_after(
             button,
             "left ArrowLeft right ArrowRight up ArrowUp down ArrowDown jump Space attack KeyX "
             "space Space enter Enter escape Escape shift ShiftLeft tab Tab")
      .value_or(button);
}

// The adapter is never written to disk: a small part goes on the command line, and reads the rest.
LaunchPlan web_plan(const Scene& scene, const GuestServices& services) {
  const GameSource& game = scene.settings.sources.game;
  const std::string node = game.browser == true ? "node" : runtime_or(game, "node");
  const Site site = site_of(scene, node, services);
  // A page has no network, and reading certificates would triple the time that Node takes to start.
  // The locale is what toLocaleString goes by.
  LaunchPlan plan{
      .invocation = {.command = {node, "--experimental-vm-modules", "--no-warnings", "-e",
                                 std::string(boot_script())},
                     .folder = folder_of(site.entry),
                     .environment = {"NODE_EXTRA_CA_CERTS=", "LC_ALL=en_US.UTF-8"},
                     .if_missing = where_node_is},
      .prologue = [config = web_config(scene, services, site)] { return adapter_with(config); },
      .takes_window = true,
      .may_step_aside = !game.browser && !services.has_stepped_aside,
      .if_blank = "; or game.canvas, if it draws on another canvas",
      .code = site.code};
  if (services.has_stepped_aside && !game.browser) {
    plan.chosen_keys = {{"browser", true}, {"canvas", "auto"}};
  }
  // Chromium keeps its profile in a workspace.
  if (game.browser.value_or(services.has_stepped_aside)) plan.fill_workspace = [](Workspace&) {};
  return plan;
}

}  // namespace

extern const Engine web_engine{
    .key = "game.web",
    .help =
        "A sketch (.js, .mjs, .ts), a page (.html), or a project's folder; it may end in ?query",
    .endings = ".js .mjs .ts .html .htm",
    .project_files = "index.html package.json",
    .own_keys =
        "game.scope game.browser game.canvas game.canvas_size game.files game.build game.base",
    .buttons = "left, right, up, down, jump, click, or any KeyboardEvent.code",
    .key_for = key_code_for,
    .usual_program = [](const GameSource& game) -> std::string_view {
      return game.browser == true ? "chromium" : "node";
    },
    .launch_plan = web_plan};

}  // namespace hazumi
