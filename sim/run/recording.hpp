#pragma once

#include <string>
#include <vector>

#include "sim/load/columns.hpp"
#include "sim/run/playing.hpp"

namespace hazumi {

/// A trace from someone's own game, to be matched. Ticks and cells may be missing from it, and
/// positions may have been rounded to whole pixels, either way.
class Recording {
 public:
  /// `names` picks columns; by default, all that the scene has too, but buttons. A bare `x` is
  /// that of the actor whom timelines drive, or else of the first.
  Recording(LineReader& lines, const Scene& scene, const std::vector<std::string>& names,
            Warnings& warnings);

  /// The names of those that are matched.
  std::vector<std::string> columns() const;
  int last_tick() const { return ticks_.back(); }

  struct Agreement {
    double cost = 0;   ///< 0 where the run could have given this very recording
    double worst = 0;  ///< the largest difference in any cell
    int worst_tick = 0;
    std::string_view worst_column;
  };

  /// Plays the run from its start.
  Agreement compare(Playing& run) const;

 private:
  struct Track {
    Column column;
    bool whole = true;  ///< it is in pixels, and has no fractions
  };

  std::vector<Track> tracks_;
  std::vector<int> ticks_;
  std::vector<double> cells_;  ///< row by row; NaN where one is empty
  Detail detail_ = Detail::motion;
};

}  // namespace hazumi
