#include "sim/load/keys/reference.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/keys/bind.hpp"
#include "sim/load/keys/describe.hpp"
#include "sim/load/keys/key_names.hpp"

namespace hazumi {

std::string parameter_reference(const KeyTable& keys) {
  Settings settings{&keys};
  add_actor(settings, "BALL", ActorKind::ball);
  add_actor(settings, "PLATFORMER", ActorKind::platformer);
  settings.sources.actors.back().clips.push_back({"NAME"});
  add_actor(settings, "PLATFORM", ActorKind::platform);
  settings.sources.level.backdrops.push_back({"NAME"});
  settings.sources.game.buttons.push_back({"NAME"});
  settings.sources.game.params.push_back({"NAME"});
  settings.sources.game.probes.push_back({"NAME"});
  std::vector<Key> listed = keys_of(settings);
  for (Key& key : listed) {
    if (key.is(Trait::game)) key.name = key.parameter->pattern;  // in full, as a file has it
  }
  const Table all = describe_keys(settings, listed);

  std::string page =
      "# Parameters\n\n"
      "Every key of a scene, with its default. In a file, an actor's keys go under "
      "`[actors.NAME]`; on the\n"
      "command line they are `NAME.key`. `hazumi params SCENE` shows one scene's own values, and\n"
      "`hazumi params --reference` prints this page. A file also takes\n"
      "[`format` and `extends`](scenes.md), and a [`[render]` table](rendering.md).\n";
  std::vector<std::string> sections = keys.sections();
  sections.insert(sections.end(), {"BALL", "PLATFORMER", "PLATFORM"});
  for (const std::string& section : sections) {
    Table table{{"Key", "Default", "Unit", "Range", "Meaning"}};
    for (std::vector<Cell> row : all.rows) {
      const std::string name = plain_text(row.front());
      row.front() = name.substr(name.find('.') + 1);
      if (head_of(name) == section) table.rows.push_back(row);
    }
    const std::string title = section.front() < 'a' ? "An actor of kind " + lower_case(section)
                                                    : fmt::format("[{}]", section);
    page += fmt::format("\n## {}\n\n{}", title, format_table(table, Format::markdown));
  }
  return page;
}

}  // namespace hazumi
