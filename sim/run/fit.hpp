#pragma once

#include "sim/load/keys/keys.hpp"
#include "sim/run/expectation.hpp"
#include "sim/run/match.hpp"
#include "sim/run/measure.hpp"

namespace hazumi {

/// A key that a fit may move, and how far.
struct FreeKey {
  Key key;
  Range range;
  bool whole = false;
  double own = 0;  ///< the scene's value, brought within the range
};

/// From "KEY=LOW:HIGH".
FreeKey read_free_key(const Game& game, Scene& scene, const std::string& text);

struct Fit {
  std::vector<FreeKey> free;
  std::vector<Expectation> targets;
  const Match* match = nullptr;  ///< in place of targets
  int ticks = 0;
  int jobs = 1;
};

struct FitResult {
  std::vector<double> values;     ///< of the free keys, with no more digits than they need
  std::vector<Reading> readings;  ///< of the targets' metrics
  Match::Agreement agreement;
};

FitResult run_fit(const Game& game, const Scene& scene, const Fit& fit, const Progress& progress,
                  Warnings& warnings);

}  // namespace hazumi
