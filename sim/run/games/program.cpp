#include "sim/run/games/program.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/read_log.hpp"
#include "sim/load/engine.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi {
namespace {

/// The files that a command names are all that can be known of a program's source.
void log_files_named(const Invocation& invocation) {
  for (const std::string& word : invocation.command) {
    const std::string path = resolve_path(invocation.folder, word);
    if (is_file(path)) read_log::add_for_game(path);
  }
}

}  // namespace

Program::Program(const Scene& scene, const GuestServices& its_services)
    : plan(launch_plan_for(scene, its_services)),
      services(its_services),
      fonts(scene.fonts),
      context{services, log, scene.settings.sources.game.timeout, fonts, plan.ignored_prints},
      window(scene.window()),
      fps(scene.params().scene.fps) {
  if (const std::string& folder = plan.invocation.folder; !folder.empty() && !is_folder(folder)) {
    throw Error(scene.settings.place_of({"game.folder"}),
                "there is no folder " + in_quotes(folder));
  }
  if (!scene.settings.sources.game.command.empty()) log_files_named(plan.invocation);
  spare = start(scene);
  prepare(*spare, scene);
  greeting = announced = spare->guest().greeting();
  const bool is_adapted = plan.code != nullptr;
  if (is_adapted) {
    plan.code->find_places();
    greeting.parameters = plan.code->defaults();
  }
  has_had_value = std::vector<std::atomic<bool>>(greeting.columns.size());
  columns = NamedColumns(greeting.columns);
  about = {.actors = columns.actors(),
           .parameters = greeting.parameters,
           .buttons = greeting.buttons,
           .versions = greeting.versions,
           .canvas = {0, 0, greeting.width, greeting.height},
           .background = parse_color(greeting.background),
           .code = plan.code,
           .has_pointer = greeting.has_pointer,
           .takes_strengths = greeting.takes_strengths,
           .takes_window = plan.takes_window,
           .has_shapes = greeting.has_shapes,
           .may_step_aside = plan.may_step_aside,
           .is_trusted = false,
           .reuses_processes = plan.reset != Reset::never,
           .tick_cost = 10,
           .reset_cost = is_adapted ? 1'000 : 0,
           .remedy = plan.remedy};
  about.choices = plan.chosen_keys;
}

std::unique_ptr<Instance> Program::start(const Scene& scene, std::unique_ptr<Instance> old) const {
  return std::make_unique<Instance>(plan, scene, context, std::move(old));
}

void Program::prepare(Instance& instance, const Scene& scene) const {
  try {
    instance.prepare(scene);
  } catch (GuestFailure& failure) {
    if (failure.kind != GuestFailure::Kind::nonsense && !plan.if_it_dies.empty()) {
      failure.hint += (failure.hint.empty() ? "" : ". ") + plan.if_it_dies;
    }
    blame(failure, plan.code ? "while loading" : "before tick 0, asked for its @columns");
  }
}

std::unique_ptr<Instance> Program::start_muted(const Scene& scene) const {
  GuestContext muted = context;
  muted.is_muted = true;
  auto instance = std::make_unique<Instance>(plan, scene, muted);
  prepare(*instance, scene);
  return instance;
}

std::unique_ptr<Instance> Program::take_spare() {
  const std::lock_guard held(lock);
  return std::move(spare);
}

void check_may_run(const Scene& scene) {
  if (scene.may_run) return;
  const GameSource& source = scene.settings.sources.game;
  const auto word = [](const Text& text) { return printable(shell_word(text.value)); };
  std::vector<Text> command = source.command;
  if (source.kind != nullptr) {
    command = {source.runtime, source.entry};
    if (source.runtime.empty()) command.front().value = source.kind->usual_program(source);
  }
  if (!source.build.empty()) command = source.build;
  throw Error(place_of_game(scene.settings),
              "this scene would run: " + join(strings_of(command, word), " "),
              "it would have your rights. To agree, give --allow-run, or set HAZUMI_ALLOW_RUN=1");
}

void blame(const GuestFailure& failure, const std::string& when) {
  throw Error(fmt::format("{}, the game {}", when, failure.what()), failure.hint);
}

}  // namespace hazumi
