#pragma once

#include "golden/case.hpp"
#include "golden/check.hpp"
#include "golden/comparing.hpp"
#include "raster/output/scene_film.hpp"

namespace hazumi::golden {

/// Plays one case, and compares it with its goldens in memory or brings them up to date.
class CaseRunner {
 public:
  /// Throws if the case cannot be loaded or drawn, or a report would replace one of its files.
  CaseRunner(const std::string& path, const CheckOptions& options, Warnings& warnings);
  CaseRunner(const CaseRunner&) = delete;
  CaseRunner& operator=(const CaseRunner&) = delete;

  const Case& subject() const { return case_; }

  /// Throws if two plays of the game differ in anything that the goldens would hold.
  void rehearse(int jobs, const Progress& progress) const;

  Verdict run(const CheckOptions& options, const Progress& progress) const;

 private:
  Finding check_trace(const Comparing& how, bool update, const Progress& progress) const;
  std::vector<Finding> check_expectations(const Progress& progress) const;

  FileCache files_;
  Case case_;
  Art art_;
  Film film_;
};

}  // namespace hazumi::golden
