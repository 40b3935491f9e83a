#pragma once

#include "golden/case.hpp"
#include "golden/finding.hpp"

namespace hazumi::golden {

/// Whether the case's goal of this number can still be reached: by the route that is stored, or
/// else by any that a search finds.
Finding check_reach(const Case& subject, size_t index, const CheckOptions& options,
                    const Progress& progress);

}  // namespace hazumi::golden
