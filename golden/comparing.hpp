#pragma once

#include <string>
#include <vector>

#include "golden/tolerances.hpp"

namespace hazumi::golden {

/// How two pictures or two traces are to be compared.
struct Comparing {
  Tolerances tolerances;
  bool evidence = false;  ///< keep pictures and charts of what differs
  int jobs = 1;
  std::vector<std::string> columns;  ///< of traces: compare only these
  bool all_columns = false;          ///< or also those that only the actual one has
};

}  // namespace hazumi::golden
