#include "sim/load/timeline_file.hpp"

#include "sim/base/strings.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/load/timeline_script.hpp"
#include "sim/load/timeline_table.hpp"

namespace hazumi {

Timeline read_timeline(LineReader& lines, const std::string& actor, const ButtonNames& names,
                       Warnings& warnings) {
  if (CsvReader::has_header(lines, "tick")) {
    return read_timeline_table(lines, actor, names, warnings);
  }
  return read_timeline_script(lines, names);
}

std::shared_ptr<const Timeline> load_timeline(const Text& input, const Text& keys,
                                              const std::string& owner, const ButtonNames& names,
                                              FileCache& files, Warnings& warnings) {
  if (input.empty()) return std::make_shared<const Timeline>(read_timeline_script(keys, names));
  const std::string path = resolve_path(input);
  // A file may read otherwise for each of its readers, but stdin can be read only once.
  const std::string reader = names.is_open() ? join(names.all(), ",") : owner;
  return blaming(input.place, [&] {
    return files.get<Timeline>(path == "-" ? path : reader + " " + path, [&] {
      LineReader lines = files.lines(path);
      Timeline timeline = read_timeline(lines, owner, names, warnings);
      if (timeline.length() == 0) warnings.push_back({{lines.name()}, "the timeline is empty"});
      return timeline;
    });
  });
}

}  // namespace hazumi
