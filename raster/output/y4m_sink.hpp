#pragma once

#include "raster/output/film.hpp"
#include "raster/output/sink.hpp"
#include "raster/output/timing.hpp"

namespace hazumi {

/// Uncompressed video: 4:4:4, so that any size works and pixel art keeps its colours, in the
/// limited-range BT.601 that readers of Y4M assume. What is not opaque is laid over white.
class Y4mSink : public Sink {
 public:
  Y4mSink(const std::string& path, const Film& film, const Timing& timing);

  void prepare(Parcel& parcel, Easel& easel) const override;
  void append(Parcel& parcel) override;
  void end_of_frames() override;
  std::vector<OutputFile*> files() override { return {&file_}; }

 protected:
  virtual void write(std::string_view bytes) { file_.write(bytes); }

 private:
  void write_frame();

  OutputFile file_;
  int width_;
  int height_;
  int resting_frames_;
  std::string header_;  ///< until the first frame
  std::string planes_;  ///< of the latest frame
};

}  // namespace hazumi
