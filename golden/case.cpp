#include "golden/case.hpp"

#include <set>

#include "golden/suite.hpp"
#include "sim/base/ranges.hpp"

namespace hazumi::golden {
namespace {

std::vector<int> frames_of(const CheckSource& check, int length) {
  std::set<int> ticks(check.frames.begin(), check.frames.end());
  if (check.every > 0) {
    limits::frames.check(length / check.every);
    for (int tick = 1; tick <= length; tick += check.every) ticks.insert(tick);
  }
  return {ticks.begin(), ticks.end()};
}

}  // namespace

Case load_case(const std::string& path, FileCache& files, Warnings& warnings) {
  Case result{path, golden_folder_of(path), load_scene({path}, files, warnings)};
  const Settings& settings = result.scene.settings;
  const CheckSource& check = settings.sources.check;
  blaming({path}, [&] {
    result.length = natural_length(result.scene);
    result.frames = frames_of(check, result.length);
  });
  for (const Text& text : check.expect) {
    result.expectations.push_back(
        blaming(text.place, [&] { return read_expectation(result.scene, text.value); }));
  }

  const bool checks_else = !result.frames.empty() || !result.expectations.empty();
  const bool trace_is_implied = !check.columns.empty() || !checks_else;
  if (settings.places.contains("check.trace") ? check.trace : trace_is_implied) {
    std::vector<std::string> names = strings_of(check.columns, &Text::value);
    if (!names.empty() && !contains(names, "tick")) names.insert(names.begin(), "tick");
    result.columns = blaming(settings.place_of({"check.columns"}),
                             [&] { return pick_columns(settings, names); });
  } else if (!check.columns.empty() && settings.place_of({"check.columns"}).file == path) {
    throw Error(settings.place_of({"check.columns"}),
                "check.columns does nothing while check.trace is false");
  } else if (!checks_else) {
    throw Error(settings.place_of({"check.trace"}), "this case checks nothing",
                "give it frames, a trace or expect");
  }
  return result;
}

}  // namespace hazumi::golden
