#pragma once

#include <map>

#include "raster/plot/value_axis.hpp"
#include "sim/run/playthrough.hpp"
#include "sim/run/series.hpp"

namespace hazumi {

/// Gathers a run's rows into a chart of each column over the ticks, with the events marked.
class TracePlot {
 public:
  /// With no columns named, it shows how the first few actors move.
  TracePlot(const Game& game, const std::vector<std::string>& names, Watchlist& watched);

  void see(const Rows& rows);
  std::vector<Chart> charts() const;

 private:
  struct Plotted {
    Column column;
    size_t place;
    std::string actor;  ///< whose events are marked on it
    ValueAxis axis;
    Series series;
  };

  void mark_events(std::string_view events, int tick);

  std::vector<Plotted> plotted_;
  std::optional<size_t> events_;
  std::map<std::string, std::vector<Marks>, std::less<>> marks_;  ///< by actor
};

}  // namespace hazumi
