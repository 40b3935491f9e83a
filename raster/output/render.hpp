#pragma once

#include <string>
#include <vector>

#include "raster/output/tick_choice.hpp"
#include "sim/base/error.hpp"
#include "sim/io/progress.hpp"

namespace hazumi {

struct RenderRequest {
  std::vector<std::string> outputs;
  TickChoice ticks;
  bool clean = false;  ///< remove frames left over from another run, rather than warn of them
};

/// A film and where it is to go, checked and ready to write.
class Render {
 public:
  /// Throws if anything is wrong with the request. Nothing is written yet.
  Render(Film film, int natural_length, const RenderRequest& request);

  /// Returns a line about each output.
  std::vector<std::string> write(int jobs, const Progress& progress, Warnings& warnings) const;

 private:
  Film film_;
  RenderRequest request_;
  ChosenTicks ticks_;
};

}  // namespace hazumi
