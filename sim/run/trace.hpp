#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/io/progress.hpp"
#include "sim/load/columns.hpp"
#include "sim/run/playing.hpp"

namespace hazumi {

struct TraceOptions {
  std::vector<Column> columns;
  int ticks = 0;
  bool header = true;
};

/// Runs the scene and hands its CSV to `write`, in pieces that end at the ends of rows.
void write_trace(const Scene& scene, const TraceOptions& options,
                 const std::function<void(std::string_view)>& write, const Progress& progress);

}  // namespace hazumi
