#pragma once

#include <string>
#include <vector>

#include "raster/output/destination.hpp"
#include "raster/output/film.hpp"
#include "raster/output/render_request.hpp"
#include "raster/output/tick_choice.hpp"
#include "raster/output/timing.hpp"
#include "sim/base/error.hpp"
#include "sim/io/progress.hpp"
#include "sim/load/files.hpp"

namespace hazumi {

/// A film and where it is to go, checked and ready to write.
class Render {
 public:
  /// Throws if anything is wrong with the request, or it would replace one of the `files` that the
  /// film was made from. Nothing is written yet. The caller sees to `until` and `seamless`.
  Render(Film film, RenderRequest request, const FileCache& files);

  const std::vector<std::string>& outputs() const { return request_.outputs; }

  /// How many it will draw.
  int frames() const { return has_sequence_ ? ticks_.sequence.count() : 1; }

  /// Returns a line about each output. Single files appear together, once all are complete.
  std::vector<std::string> write(int jobs, const Progress& progress, Warnings& warnings);

 private:
  bool has(OutputKind kind) const;
  void check_outputs_can_shrink() const;
  Timing timing() const;
  void warn_of_losses(Warnings& warnings) const;
  int64_t write_if_it_fits(int jobs, const Progress& progress, Warnings& warnings) const;
  std::string economise(int64_t bytes, int jobs, const Progress& progress, Warnings& warnings);
  void check_what_is_replaced(const std::string& path, OutputKind kind) const;
  std::optional<std::string> deal_with_leftovers(std::vector<std::string> frames,
                                                 Warnings& warnings) const;
  std::string summary_of(const std::string& path, OutputKind kind) const;

  Film film_;
  RenderRequest request_;
  const FileCache& files_;
  std::vector<OutputKind> kinds_;
  bool has_sequence_ = false;
  ChosenTicks ticks_;
};

}  // namespace hazumi
