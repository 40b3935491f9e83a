#include "raster/plot/chart_frame.hpp"

#include "raster/plot/svg.hpp"

namespace hazumi {

std::string axes(const Box& frame, const PlotScale& x, const PlotScale& y,
                 const std::string& x_title) {
  std::string out;
  for (const auto& [at, label] : x.ticks()) {
    out += svg::line(at, frame.top, at, frame.bottom + 4, "#e4e2dc") +
           svg::text(at, frame.bottom + 18, "middle", label);
  }
  for (const auto& [at, label] : y.ticks()) {
    out += svg::line(frame.left - 4, at, frame.right, at, "#e4e2dc") +
           svg::text(frame.left - 8, at + 4, "end", label);
  }
  return out + svg::block(frame, "none", R"( stroke="#8b8d92")") +
         svg::text((frame.left + frame.right) / 2, frame.bottom + 38, "middle", x_title);
}

}  // namespace hazumi
