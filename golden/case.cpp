#include "golden/case.hpp"

#include <set>

#include <fmt/format.h>

#include "golden/suite.hpp"
#include "raster/canvas/canvas_set.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/run/cue.hpp"
#include "sim/run/solve/route_query.hpp"

namespace hazumi::golden {
namespace {

std::vector<int> frames_of(const CheckSettings& check, int length) {
  std::set<int> ticks(check.frames.begin(), check.frames.end());
  if (check.every > 0) {
    limits::frames.check(length / check.every);
    for (int tick = 1; tick <= length; tick += check.every) ticks.insert(tick);
  }
  return {ticks.begin(), ticks.end()};
}

GuestServices services_for(Case& subject, GuestServices services) {
  const CheckSettings& check = check_settings(subject.scene.settings);
  provide_canvas(services, check.scale);
  services.expects_pictures = !check.frames.empty() || check.every > 0;
  services.may_press_start = false;
  services.warn = [&subject, print = services.warn](const std::string& text) {
    print(text);
    const std::lock_guard held(subject.lock);
    subject.game_warnings.insert(text);
  };
  return services;
}

/// Refuses any of `keys` that the case's own file sets. Those that it inherits may go unused.
void refuse_idle_keys(const Case& subject, std::string_view keys, const std::string& reason) {
  for (const std::string_view word : words_of(keys)) {
    const std::string key = "check." + std::string(word);
    const Place place = subject.scene.settings.place_of({key});
    if (place.file != subject.path) continue;
    throw Error(place, fmt::format("{} does nothing {}", key, reason));
  }
}

}  // namespace

std::string golden_frame_name(int tick) { return fmt::format("{:05}.png", tick); }

std::string golden_route_name(size_t index) { return fmt::format("reach-{}.keys", index + 1); }

bool is_golden_name(const std::string& name) {
  if (const std::string_view prefix = "reach-"; name.starts_with(prefix)) {
    const int number = parse_digits(name.substr(prefix.size(), name.find('.') - prefix.size()));
    return number > 0 && name == golden_route_name(number - 1);
  }
  const int tick = parse_digits(std::string_view(name).substr(0, name.find('.')));
  return tick > 0 ? name == golden_frame_name(tick) : name == golden_trace_name;
}

Case::Case(const std::string& its_path, const CheckOptions& options, FileCache& files,
           Warnings& warnings)
    : path(its_path),
      golden_folder(golden_folder_of(path)),
      scene(load_scene({.scene = path, .table = &case_keys(), .allow_run = options.allow_run},
                       files, warnings)),
      game(blaming({path},
                   [&] { return open_game(scene, services_for(*this, options.services)); })) {
  game->finish();  // or a large suite would start a process for every case at once
  const Settings& settings = scene.settings;
  const CheckSettings& check = check_settings(settings);
  blaming({path}, [&] {
    length = run_length(*game, scene, warnings);
    frames = frames_of(check, length);
    if (!frames.empty()) length = std::max(length, frames.back());
  });
  for (const Text& text : check.expect) {
    expectations.push_back(
        blaming(text.place, [&] { return read_expectation(*game, scene, text.value); }));
  }

  for (const Text& text : check.reach) {
    blaming(text.place, [&] { const RouteQuery checked(*game, scene, {.goal = text.value}); });
  }

  const bool checks_else = !frames.empty() || !expectations.empty() || !check.reach.empty();
  const bool trace_is_implied = !check.columns.empty() || !checks_else;
  if (settings.places.contains("check.trace") ? check.trace : trace_is_implied) {
    std::vector<std::string> names = strings_of(check.columns, &Text::value);
    if (!names.empty() && !contains(names, "tick")) names.insert(names.begin(), "tick");
    columns =
        blaming(settings.place_of({"check.columns"}), [&] { return pick_columns(*game, names); });
  } else if (!checks_else) {
    throw Error(settings.place_of({"check.trace"}), "this case checks nothing",
                "give it frames, a trace, expect or reach");
  }
  if (columns.size() == 1 && !checks_else && options.update) {
    throw Error({path},
                "this case has neither a frame nor a column to compare, so it could never fail",
                "give it check.frames, or give the game a probe");
  }
  if (columns.empty()) refuse_idle_keys(*this, "columns abs", "without a trace");
  if (frames.empty()) {
    refuse_idle_keys(*this, "scale crop tolerance threshold max_pixels ignore", "without frames");
  }
}

std::vector<std::string> Case::warnings_of_game() const {
  const std::lock_guard held(lock);
  return {game_warnings.begin(), game_warnings.end()};
}

}  // namespace hazumi::golden
