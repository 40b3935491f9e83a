#pragma once

#include "golden/comparing.hpp"
#include "golden/finding.hpp"
#include "sim/base/error.hpp"
#include "sim/io/progress.hpp"

namespace hazumi::golden {

enum class PathKind { picture, trace, folder, other };

/// What the two paths hold. Throws if one is missing, or they hold different things.
PathKind kind_of_pair(const std::string& expected, const std::string& actual);

struct PathComparison {
  std::string expected;
  std::string actual;
  Comparing how;

  /// Where to draw the difference: a PNG for pictures, an SVG for traces, and for folders a
  /// folder of those.
  std::optional<std::string> drawing;
};

/// Throws if `output` is one of the two, or lies in one.
void protect_inputs(const PathComparison& request, const std::string& output);

Verdict compare_paths(const PathComparison& request, const Progress& progress, Warnings& warnings);

}  // namespace hazumi::golden
