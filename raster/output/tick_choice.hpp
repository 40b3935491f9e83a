#pragma once

#include <optional>
#include <string>

#include "raster/stage/ticks.hpp"

namespace hazumi {

/// The flags that choose ticks, as they were given.
struct TickChoice {
  std::optional<int> length;  ///< --ticks
  std::optional<int> from;
  std::optional<int> to;
  std::optional<int> every;
  std::optional<int> at;
  std::optional<std::string> until;
  bool seamless = false;
};

struct ChosenTicks {
  Ticks sequence;  ///< for frames and animations
  int still = 1;
};

/// `--at` picks the tick of a still; with no still to write, it picks the only frame.
ChosenTicks choose_ticks(const TickChoice& choice, int natural_length, bool has_still,
                         bool has_sequence);

}  // namespace hazumi
