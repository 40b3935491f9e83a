#pragma once

#include "golden/tolerances.hpp"
#include "sim/load/keys/key_table.hpp"

namespace hazumi::golden {

/// The [check] table, which makes a scene a golden case.
struct CheckSettings {
  std::vector<int> frames;
  int every = 0;
  int scale = 1;
  std::vector<Rect> crop;
  bool trace = false;
  std::vector<Text> columns;
  std::vector<Text> expect;
  std::vector<Text> reach;
  Tolerances tolerances;
};

/// The keys of a scene, with those of [check].
const KeyTable& case_keys();

/// Of settings that were loaded with that table.
const CheckSettings& check_settings(const Settings& settings);

}  // namespace hazumi::golden
