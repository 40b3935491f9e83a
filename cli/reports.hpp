#pragma once

#include <functional>

#include "golden/report.hpp"

namespace hazumi::cli {

struct Report {
  std::string path;
  const golden::ReportForm& form;

  /// Whether the file is there, and is one that hazumi wrote.
  bool is_from_earlier_run() const;
};

/// The report that --report DIR asks for.
inline Report page_in(const std::string& folder) {
  return {folder + "/index.html", golden::html_form};
}

/// Writes each report of what `judge` returns. If it throws instead, those of an earlier run would
/// pass for this one's, so they are made to tell of the error.
std::vector<golden::Verdict> reporting(const std::vector<Report>& reports,
                                       const std::function<std::vector<golden::Verdict>()>& judge);

}  // namespace hazumi::cli
