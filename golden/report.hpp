#pragma once

#include <string>
#include <vector>

#include "golden/finding.hpp"
#include "sim/base/error.hpp"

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

/// It stays under the 1 MiB that GitHub takes as the summary of a step.
std::string suite_markdown(const std::vector<Verdict>& verdicts);

/// For a pair of files, or of `folders`.
std::string diff_text(const Verdict& verdict, bool folders);
std::string diff_json(const Verdict& verdict, bool folders);

/// A kind of report that is kept in a file.
struct ReportForm {
  std::string (*of_verdicts)(const std::vector<Verdict>& verdicts);
  std::string (*of_error)(const Error& error);

  /// Is near the start of every such file that hazumi has written.
  std::string_view mark;
};

extern const ReportForm junit_form;

/// One page that needs no other file and no network. Failures come first.
extern const ReportForm html_form;

/// The error on one line, with its place.
std::string line_of(const Error& error);

}  // namespace hazumi::golden
