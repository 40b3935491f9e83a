#include "raster/output/render.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "raster/output/destination.hpp"
#include "raster/output/pipeline.hpp"
#include "raster/output/png_sinks.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"

namespace hazumi {

Render::Render(Film film, int natural_length, const RenderRequest& request)
    : film_(std::move(film)), request_(request) {
  const auto has = [&](OutputKind kind) {
    return std::ranges::count(request.outputs, kind, kind_of_output) > 0;
  };
  ticks_ =
      choose_ticks(request.ticks, natural_length, has(OutputKind::still), has(OutputKind::frames));
}

std::vector<std::string> Render::write(int jobs, const Progress& progress, Warnings&) const {
  for (const std::string& path : request_.outputs) {
    std::unique_ptr<Sink> sink;
    const bool still = kind_of_output(path) == OutputKind::still;
    if (still)
      sink = std::make_unique<StillSink>(path);
    else
      sink = std::make_unique<FramesSink>(frame_names_of(path, ticks_.sequence));
    send_frames(film_, still ? Ticks{ticks_.still, ticks_.still} : ticks_.sequence,
                std::array{sink.get()}, jobs, progress);
    sink->finish();
  }
  return {};
}

}  // namespace hazumi
