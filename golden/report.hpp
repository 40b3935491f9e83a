#pragma once

#include <string>
#include <vector>

#include "golden/finding.hpp"

/// Verdicts, for people and for programs.
namespace hazumi::golden {

inline constexpr size_t lines_for_a_case = 8;

size_t count_failures(const std::vector<Verdict>& verdicts);

/// "2 passed, 1 failed".
std::string tally_of(const std::vector<Verdict>& verdicts);

/// A line for each of the first `most` findings that are not the same, and a count of the rest.
std::vector<std::string> changes_of(const Verdict& verdict, size_t most);

std::string suite_text(const std::vector<Verdict>& verdicts, bool only_failures);
std::string suite_json(const std::vector<Verdict>& verdicts);
std::string suite_markdown(const std::vector<Verdict>& verdicts);
std::string suite_junit(const std::vector<Verdict>& verdicts);

/// For a pair of files, or of `folders`.
std::string diff_text(const Verdict& verdict, bool folders);
std::string diff_json(const Verdict& verdict, bool folders);

/// One page that needs no other file and no network. Failures come first.
std::string html_report(const std::vector<Verdict>& verdicts);

}  // namespace hazumi::golden
