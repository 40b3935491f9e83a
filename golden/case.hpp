#pragma once

#include <string>
#include <vector>

#include "golden/check_keys.hpp"
#include "sim/load/columns.hpp"
#include "sim/run/metric.hpp"

namespace hazumi::golden {

/// A scene with a [check] table, loaded and found to make sense.
struct Case {
  std::string path;
  std::string golden_folder;
  Scene scene;
  int length = 0;
  std::vector<int> frames;      ///< ticks, rising
  std::vector<Column> columns;  ///< of its trace; none if it keeps no trace
  std::vector<Expectation> expectations;
};

inline const std::string golden_trace_name = "trace.csv";
std::string golden_frame_name(int tick);

/// Whether some case could have a golden of this name.
bool is_golden_name(const std::string& name);

Case load_case(const std::string& path, FileCache& files, Warnings& warnings);

}  // namespace hazumi::golden
