#include "cli/shared_flags.hpp"

#include <array>

#include "cli/console.hpp"
#include "raster/canvas/canvas_set.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/interruption.hpp"
#include "sim/os/machine.hpp"
#include "sim/run/cue.hpp"

namespace hazumi::cli {
namespace {

void report_loading(const Record& guesses, Warnings& warnings, bool quiet) {
  print_warnings(warnings);
  for (const auto& [key, value] : guesses) {
    if (!quiet) print_guess("guessed", key, value);
  }
}

}  // namespace

std::vector<Flag> work_flags(WorkOptions& options) {
  return {
      integer_flag("--jobs", "Threads to use; by default, one for each core", {1, 1024},
                   options.jobs)
          .with_letter('j'),
      switch_flag("--quiet", "No progress bar or summary; warnings still show", options.quiet)
          .with_letter('q'),
  };
}

Flag allow_run_flag(bool& field) {
  field = os::variable("HAZUMI_ALLOW_RUN") == "1";
  return switch_flag("--allow-run", "Let a scene run the program that it names", field);
}

Flag browser_flag(SceneRequest& request) {
  return {"--browser", "", "Run a sketch or a page in headless Chromium",
          [&request](const std::string&) {
            request.more.push_back({"game.browser", {true}, flag_place("--browser", ""), true});
          }};
}

std::vector<Flag> page_flags(SceneRequest& request) {
  const auto add = [&request](const std::string& flag, const std::string& key,
                              const std::string& text) {
    const Place place = flag_place(flag, text);
    request.more.push_back({key, {Text{text, place}}, place, true});
  };
  Flag probe{"--probe", "NAME=EXPR,...",
             "Columns to read from a web, Godot or LÖVE game; NAME alone is NAME=NAME",
             [=](const std::string& list) {
               for (const std::string& item : split_list(list)) {
                 const size_t equals = item.find('=');
                 const std::string name(trim(item.substr(0, equals)));
                 const std::string expression = item.substr(equals + 1);
                 if (name.find_first_of(",\"'#<>()!") != std::string::npos ||
                     expression.starts_with('=')) {
                   throw Error("--probe " + in_quotes(item) + " needs a name",
                               "write it as NAME=EXPRESSION");
                 }
                 add("--probe", "game.probes." + name, expression);
               }
             }};
  Flag param{"--param", "NAME=TEXT",
             "A parameter of it: text to find in its source, with {} for the value",
             [=](const std::string& text) {
               const size_t equals = text.find('=');
               if (equals == std::string::npos) {
                 throw Error("--param takes NAME=TEXT", "as in --param 'gravity=GRAVITY = {};'");
               }
               add("--param", "game.params." + std::string(trim(text.substr(0, equals))) + ".at",
                   text.substr(equals + 1));
             }};
  probe.repeats = param.repeats = true;
  return {probe, param, browser_flag(request)};
}

GuestServices console_services(bool quiet, std::optional<int> drawn_at_scale) {
  const Say warn =
      once_each([](const std::string& text) { print_note("hazumi: warning: " + text); });
  GuestServices services{.print = print_raw, .warn = warn, .heartbeat = stop_if_interrupted};
  if (!quiet) services.note = [](const std::string& text) { print_note("hazumi: " + text); };
  provide_canvas(services, drawn_at_scale.value_or(1));
  services.expects_pictures = drawn_at_scale.has_value();
  return services;
}

Scene RunOptions::load(FileCache& files) const {
  Warnings warnings;
  Scene scene = load_scene(request, files, warnings);
  report_loading(scene.guesses, warnings, quiet);
  return scene;
}

int RunOptions::length_of(const Game& game, const Scene& scene) const {
  if (ticks) return *ticks;
  Warnings warnings;
  const int length = run_length(game, scene, warnings);
  print_warnings(warnings);
  return length;
}

std::unique_ptr<Variants> VaryOptions::load_variants() const {
  if (zip && varied.empty()) throw Error("--zip needs --vary");
  Warnings warnings;
  auto variants = std::make_unique<Variants>(request, varied, zip, warnings);
  for (const Key& key : variants->keys()) {
    if (ticks && key.is(Trait::length)) throw Error("--ticks would overrule --vary " + key.name);
  }
  report_loading(variants->guesses(), warnings, quiet);
  return variants;
}

std::vector<Flag> vary_flags(VaryOptions& options) {
  return {texts_flag("--vary", "KEY=VALUES",
                     "Try each of FROM:TO:STEP or a,b,c; several multiply, the last fastest",
                     options.varied),
          switch_flag("--zip", "Pair up the values of several --vary instead", options.zip)};
}

Flag metric_flag(std::vector<std::string>& names) {
  return list_flag(
      "--metric", "A,B",
      "Which metrics, such as player.jump_height or max(player.x); by default, each actor's own",
      names);
}

Flag output_flag(std::string& path) {
  return text_flag("--output", "FILE", "Where to write; by default, stdout", path).with_letter('o');
}

Flag plot_flag(std::string help, std::optional<std::string>& path, const std::string& ending) {
  return {"--plot", "FILE." + ending, std::move(help), [&path, ending](const std::string& text) {
            if (extension_of(text) != "." + ending) {
              throw Error(std::string("--plot writes ") + (ending == "svg" ? "SVG" : "PNG") +
                          ", so its file must end in ." + ending);
            }
            path = text;
          }};
}

void check_outputs(const FileCache& files, const std::string& output,
                   const std::optional<std::string>& plot) {
  files.protect_from(output);
  if (!plot) return;
  files.protect_from(*plot);
  if (real_path(output) == real_path(*plot)) throw Error("--output and --plot name the same file");
}

Flag scene_argument(SceneRequest& request) {
  return text_flag("SCENE", "SCENE",
                   "A TOML file, a built-in scene, a sketch (.js), a page (.html), project.godot, "
                   "main.lua, a .love file, a recording (.csv), or a program",
                   request.scene)
      .needed();
}

Flag set_flag(SceneRequest& request) {
  return texts_flag("--set", "KEY=VALUE", "Change a key of the scene; may be repeated",
                    request.sets);
}

std::vector<Flag> run_flags(RunOptions& options) {
  std::vector<Flag> flags{
      text_flag(
          "--input", "FILE",
          "Timeline for the game or the first platformer, a script or a CSV table; - is stdin",
          options.request.input)
          .with_letter('i'),
      text_flag("--keys", "SCRIPT", "The same, written in place: \"20 right; 10 jump\"",
                options.request.keys),
      integer_flag("--ticks",
                   "Length of the run; by default scene.ticks, or the timeline's if longer",
                   {1, limits::ticks.most}, options.ticks),
      set_flag(options.request),
      allow_run_flag(options.request.allow_run),
  };
  for (Flag& flag : page_flags(options.request)) flags.push_back(std::move(flag));
  for (Flag& flag : work_flags(options)) flags.push_back(std::move(flag));
  return flags;
}

Flag format_flag(const std::vector<Format>& formats, Format& field) {
  constexpr std::array all_names{"text", "csv", "json", "markdown"};
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format format : formats) names.emplace_back(all_names[static_cast<int>(format)]);
  field = formats.front();
  return {
      "--format", "FORMAT", "One of " + join(names, ", ") + "; the first is the default",
      [=, &field](const std::string& word) { field = formats[choose("--format", word, names)]; }};
}

Flag no_header_flag(bool& field) {
  return switch_flag("--no-header", "Leave out the header line", field);
}

Flag report_flag(std::optional<std::string>& folder) {
  return {"--report", "DIR", "Write DIR/index.html, one page that shows what differs",
          [&folder](const std::string& path) {
            if (path.empty()) throw Error("--report needs the name of a folder");
            folder = path;
          }};
}

}  // namespace hazumi::cli
