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

/// What a key comes to, where it is unset or relative too.
Cell own_value(const Game& game, Scene& scene, const Key& key);

/// To this many significant digits.
double rounded_to(int digits, double value);

/// From "KEY=LOW:HIGH".
FreeKey read_free_key(const Game& game, Scene& scene, const std::string& text);

struct Fit {
  std::vector<FreeKey> free;
  std::vector<Expectation> targets;
  const Match* match = nullptr;  ///< in place of targets
  int ticks = 0;
  int jobs = 1;
  int haste = 1;  ///< the usual budget is divided by this
};

struct FitResult {
  Record values;                  ///< of the free keys, with no more digits than they need
  std::vector<Reading> readings;  ///< of the targets' metrics
  Match::Agreement agreement;
};

/// Sets a key to a number, a boolean or a word.
void assign_value(Settings& settings, const Key& key, const Cell& value);

Scene with_values(Scene scene, const Record& values);

FitResult run_fit(const Game& game, const Scene& scene, const Fit& fit, const Progress& progress,
                  Warnings& warnings);

}  // namespace hazumi
