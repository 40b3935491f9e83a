#include <fmt/format.h>

#include "golden/report.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"

namespace hazumi::golden {
namespace {

/// Markdown cannot escape within code, so the fence is made longer than any run of backticks.
std::string fenced(const std::string& code) {
  std::string fence = "```";
  while (code.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}sh\n{1}\n{0}\n", fence, code);
}

}  // namespace

std::string suite_markdown(const std::vector<Verdict>& verdicts) {
  std::string text = fmt::format("## hazumi check: {}\n", tally_of(verdicts));
  std::string passes;
  for (const Verdict& verdict : verdicts) {
    if (!verdict.fails()) {
      passes += "- " + markdown_text(verdict.name) + '\n';
      continue;
    }
    text += fmt::format("\n### Failed: {}\n\n", markdown_text(verdict.name));
    for (const std::string& line : changes_of(verdict, lines_for_a_case)) {
      text += "- " + markdown_text(line) + '\n';
    }
    if (!verdict.remedy.empty()) text += "\nTo accept:\n\n" + fenced(printable(verdict.remedy));
  }
  return passes.empty()
             ? text
             : text + "\n<details><summary>Passed</summary>\n\n" + passes + "\n</details>\n";
}

}  // namespace hazumi::golden
