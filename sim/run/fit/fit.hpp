#pragma once

#include "sim/run/expectation.hpp"
#include "sim/run/fit/free_key.hpp"
#include "sim/run/match.hpp"

namespace hazumi {

struct Fit {
  std::vector<FreeKey> free;
  std::vector<Expectation> targets;
  const Match* match = nullptr;  ///< in place of targets
  int ticks = 0;
  int jobs = 1;
  int haste = 1;  ///< the usual budget is divided by this
};

bool is_free(const Fit& fit, const Key& key);

struct FitResult {
  Record values;                  ///< of the free keys, with no more digits than they need
  std::vector<Reading> readings;  ///< of the targets' metrics
  Match::Agreement agreement;
};

FitResult run_fit(const Game& game, const Scene& scene, const Fit& fit, const Progress& progress,
                  Warnings& warnings);

}  // namespace hazumi
