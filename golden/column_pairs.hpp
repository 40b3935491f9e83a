#pragma once

#include <string>
#include <vector>

#include "golden/comparing.hpp"
#include "sim/io/csv_reader.hpp"

namespace hazumi::golden {

/// Which columns of two tables are compared with which.
struct ColumnPairs {
  struct Pair {
    std::string name;
    size_t expected;
    size_t actual;
  };

  std::vector<Pair> pairs;
  std::vector<std::string> lacking;  ///< in one of the two
  std::string problem;               ///< a line about those

  /// One is a game's log, with a bare `x` for the other's `player.x`.
  bool has_log = false;
};

ColumnPairs pair_columns(const CsvReader& expected, const CsvReader& actual, const Comparing& how);

}  // namespace hazumi::golden
