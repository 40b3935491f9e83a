#include "cli/starter.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/button_names.hpp"
#include "sim/load/document.hpp"
#include "sim/load/keys/describe.hpp"

namespace hazumi::cli {
namespace {

constexpr std::string_view sample_spans = R"(20                # stand
30 right          # run
repeat 2
  8 right jump    # a short hop
  30 right
end
20 left
55 left jump      # hold jump for the full height
)";

constexpr std::string_view sprite_primer = R"(
# To use your own art, name a PNG of equal cells, which are numbered from 0, row by row:
# sprite.image = "hero.png"
# sprite.cell = [32, 32]
# animations.stand = { frames = [0] }
# animations.walk = { frames = [1, 2, 3, 2], ticks = 8 }
)";

/// Whether a key is worth offering: it has a value that fits on a line, and no primer covers it.
bool is_offered(const Key& key, const Cell& value) {
  return !key.is(Trait::primed) && !std::holds_alternative<std::monostate>(value) &&
         json_text(value).size() <= 40;
}

/// The keys under `table`, each with its help: those that were chosen, and then the others,
/// commented out, with their present values.
std::string keys_under(const std::string& table, Settings& settings, const std::vector<Key>& keys,
                       const Record& chosen) {
  std::string set;
  std::string offered;
  for (const Key& key : keys) {
    if (!key.name.starts_with(table + '.')) continue;
    const std::string lead = key.name.substr(table.size() + 1) + " = ";
    const std::string unit(key.parameter->unit.name);
    const std::string help =
        std::string(key.parameter->help) + (unit.empty() ? "" : " (" + unit + ")");
    if (const auto found = std::ranges::find(chosen, key.name, &Record::value_type::first);
        found != chosen.end()) {
      set += fmt::format("{:<32} # {}\n", lead + json_text(found->second), help);
    } else if (const Cell value = value_of(settings, key); is_offered(key, value)) {
      offered += fmt::format("# {:<30} # {}\n", lead + json_text(value), help);
    }
  }
  return set + offered;
}

}  // namespace

std::string timeline_primer(const std::string& buttons) {
  return fmt::format(
      R"(# A timeline. Each line is a number of ticks, then the buttons held for all of them:
# {}. "repeat 3" ... "end" plays the lines between three times.
)",
      buttons);
}

StarterFile case_file(bool runs_a_program, std::string_view checks) {
  if (checks.empty()) {
    checks =
        "every = 60     # a frame of every 60th tick; or list them, as in frames = [1, 20, 52]\n"
        "trace = true   # and every number of every tick\n";
  }
  return {"case.toml",
          fmt::format(R"(# A golden case, which guards the scene against changes that nobody meant.
#   hazumi check{0} --update    records what it does now, in case.golden/; commit that folder
#   hazumi check{0}             fails if it does anything else
extends = "scene.toml"

[check]
{1}# expect = ["player.jump_height >= 96"]   # rules that no update can wave through
)",
                      runs_a_program ? " --allow-run" : "", checks)};
}

std::vector<StarterFile> starter_files(const Scene& scene, const std::string& from,
                                       const Record& chosen) {
  Settings settings = scene.settings;
  std::vector<Key> keys = keys_of(settings);
  std::erase_if(keys, [&](const Key& key) { return !has_a_use(key, settings); });
  std::string text = fmt::format(
      "# A hazumi scene. Draw it with:  hazumi render scene.toml -o frames/\n"
      "# A key behind a # shows its present value. Take the # away to change it.\n"
      "format = {}\nextends = {}\n",
      scene_format, json_string(from));
  for (const char* table : {"scene", "level", "camera", "hitstop"}) {
    text += fmt::format("\n[{}]\n{}", table, keys_under(table, settings, keys, chosen));
  }

  std::vector<StarterFile> files{{"scene.toml"}};
  const std::optional<size_t> driven = driven_actor(scene.settings);
  for (size_t i = 0; i + settings.map_actors < scene.params().actors.size(); ++i) {
    const ActorSource& actor = scene.settings.sources.actors[i];
    text += fmt::format("\n[actors.{}]\n", actor.name);
    if (i == driven && actor.input.empty()) {
      text += fmt::format("input = \"{}\"\n", timeline_name);
      const std::string spans(actor.keys.empty() ? sample_spans : actor.keys.value);
      files.push_back(
          {std::string(timeline_name), timeline_primer(join(ButtonNames().all(), ", ")) + spans});
    }
    text += keys_under(actor.name, settings, keys, chosen);
    if (i == driven && actor.sprite.image.empty() && actor.sprite.sheet.empty()) {
      text += sprite_primer;
    }
  }
  files.front().bytes = text;
  files.push_back(case_file(false));
  return files;
}

}  // namespace hazumi::cli
