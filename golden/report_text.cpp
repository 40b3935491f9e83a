#include <fmt/format.h>

#include "golden/report.hpp"
#include "sim/base/strings.hpp"

namespace hazumi::golden {

std::string suite_text(const std::vector<Verdict>& verdicts, bool only_failures) {
  std::string text;
  for (const Verdict& verdict : verdicts) {
    if (only_failures && !verdict.fails()) continue;
    const std::vector<std::string> changes = changes_of(verdict, lines_for_a_case);
    const char* passed = changes.empty() ? "ok" : "updated";
    text += fmt::format("{:<8}{}\n", verdict.fails() ? "FAIL" : passed, printable(verdict.name));
    for (const std::string& line : changes) text += fmt::format("{:10}{}\n", "", line);
    if (!verdict.remedy.empty()) {
      text += fmt::format("{:10}to accept: {}\n", "", printable(verdict.remedy));
    }
  }
  return only_failures && text.empty() ? text : text + tally_of(verdicts) + '\n';
}

std::string diff_text(const Verdict& verdict, bool folders) {
  if (!folders) {
    const Finding& only = verdict.findings.front();
    if (only.fails()) return "different: " + only.detail + '\n';
    return only.detail.empty() ? "same\n" : "same, as allowed: " + only.detail + '\n';
  }
  std::string text;
  for (const std::string& line : changes_of(verdict, 20)) text += line + '\n';
  const std::string files = counted(std::ssize(verdict.findings), "file");
  if (!verdict.fails()) return "same: " + files + '\n';
  return text + fmt::format("different: {} of {}\n",
                            std::ranges::count_if(verdict.findings, &Finding::fails), files);
}

}  // namespace hazumi::golden
