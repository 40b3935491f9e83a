#pragma once

#include "golden/comparing.hpp"
#include "golden/finding.hpp"
#include "sim/io/line_reader.hpp"

namespace hazumi::golden {

/// Compares two CSV files row by row, on the columns that `how` names, or else on all of
/// the expected one's. Cells that are numbers in both are compared as numbers. It streams.
Finding compare_traces(LineReader& expected, LineReader& actual, const Comparing& how);

}  // namespace hazumi::golden
