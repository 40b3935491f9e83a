#include <fmt/core.h>

#include "golden/report.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"

namespace hazumi::golden {
namespace {

constexpr size_t lines_for_a_case = 8;

size_t count_failures(const std::vector<Verdict>& verdicts) {
  return std::ranges::count_if(verdicts, &Verdict::fails);
}

/// Markdown cannot escape within code, so the fence is made longer than any run of backticks.
std::string fenced(const std::string& code) {
  std::string fence = "```";
  while (code.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}sh\n{1}\n{0}\n", fence, code);
}

}  // namespace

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

std::string suite_text(const std::vector<Verdict>& verdicts, bool only_failures) {
  std::string text;
  for (const Verdict& verdict : verdicts) {
    if (only_failures && !verdict.fails()) continue;
    const std::vector<std::string> changes = changes_of(verdict, lines_for_a_case);
    text += fmt::format("{:<8}{}\n",
                        verdict.fails()   ? "FAIL"
                        : changes.empty() ? "ok"
                                          : "updated",
                        printable(verdict.name));
    for (const std::string& line : changes) text += fmt::format("{:10}{}\n", "", line);
    if (!verdict.remedy.empty())
      text += fmt::format("{:10}to accept: {}\n", "", printable(verdict.remedy));
  }
  return only_failures && text.empty() ? text : text + tally_of(verdicts) + '\n';
}

std::string suite_markdown(const std::vector<Verdict>& verdicts) {
  std::string text = fmt::format("## hazumi check: {}\n", tally_of(verdicts));
  std::string passes;
  for (const Verdict& verdict : verdicts) {
    if (!verdict.fails()) {
      passes += "- " + markdown_text(verdict.name) + '\n';
      continue;
    }
    text += fmt::format("\n### Failed: {}\n\n", markdown_text(verdict.name));
    for (const std::string& line : changes_of(verdict, lines_for_a_case))
      text += "- " + markdown_text(line) + '\n';
    if (!verdict.remedy.empty()) text += "\nTo accept:\n\n" + fenced(printable(verdict.remedy));
  }
  return passes.empty()
             ? text
             : text + "\n<details><summary>Passed</summary>\n\n" + passes + "\n</details>\n";
}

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
