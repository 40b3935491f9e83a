#include "golden/report.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi::golden {

size_t count_failures(const std::vector<Verdict>& verdicts) {
  return std::ranges::count_if(verdicts, &Verdict::fails);
}

std::string tally_of(const std::vector<Verdict>& verdicts) {
  const size_t failed = count_failures(verdicts);
  return fmt::format("{} passed, {} failed", verdicts.size() - failed, failed);
}

std::vector<std::string> changes_of(const Verdict& verdict, size_t most) {
  std::vector<std::string> lines;
  size_t changes = 0;
  for (const Finding& finding : verdict.findings) {
    if (finding.status == Finding::Status::same || ++changes > most) continue;
    lines.push_back(printable(finding.name) + ": " + finding.detail);
  }
  if (changes > most) lines.push_back(fmt::format("and {} more", changes - most));
  return lines;
}

std::string line_of(const Error& error) {
  return (error.place.file.empty() ? "" : label(error.place) + ": ") + error.what();
}

}  // namespace hazumi::golden
