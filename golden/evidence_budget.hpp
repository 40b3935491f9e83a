#pragma once

#include "golden/finding.hpp"

namespace hazumi::golden {

inline constexpr int most_evidence_mib = 32;

/// Bounds the pictures and plots of a report, and so the memory that holds them. The first of each
/// case may use all of the room and the others half, so that late cases still show something.
class EvidenceBudget {
 public:
  /// Drops those that do not fit. The very first is kept, whatever its size.
  void trim(Finding& finding);

  void next_case() { kept_of_case_ = 0; }

 private:
  bool admits(size_t bytes);

  size_t used_ = 0;  ///< bytes of the page
  size_t kept_of_case_ = 0;
};

}  // namespace hazumi::golden
