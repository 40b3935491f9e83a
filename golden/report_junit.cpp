#include <fmt/format.h>

#include "golden/report.hpp"
#include "sim/io/escape.hpp"

namespace hazumi::golden {

std::string suite_junit(const std::vector<Verdict>& verdicts) {
  const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="0")", verdicts.size(),
                                         count_failures(verdicts));
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"hazumi\" "
      "{0}>\n",
      counts);
  for (const Verdict& verdict : verdicts) {
    xml += fmt::format(R"(    <testcase classname="hazumi" name="{0}" file="{0}")",
                       xml_text(verdict.name));
    if (!verdict.fails()) {
      xml += "/>\n";
      continue;
    }
    const std::vector<std::string> changes = changes_of(verdict, 100);
    xml += fmt::format(">\n      <failure message=\"{}\">", xml_text(changes.front()));
    for (const std::string& line : changes) xml += xml_text(line) + '\n';
    if (!verdict.remedy.empty()) xml += "to accept: " + xml_text(verdict.remedy);
    xml += "</failure>\n    </testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace hazumi::golden
