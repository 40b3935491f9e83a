#pragma once

#include "sim/io/table.hpp"
#include "sim/run/fit/fit.hpp"

namespace hazumi::cli {

/// How near the fit came, both as lines of text and as members of a JSON object.
struct Nearness {
  bool met = true;
  std::string text;
  Record members;
};

Nearness nearness_to_targets(const Fit& fit, const FitResult& result);
Nearness nearness_to_recording(const Match& match, const Match::Agreement& agreement);

/// Says how late the fitted scene's player answers the buttons.
void add_lag(Nearness& nearness, const Scene& fitted);

}  // namespace hazumi::cli
