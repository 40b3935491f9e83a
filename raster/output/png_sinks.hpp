#pragma once

#include "raster/output/frame_names.hpp"
#include "raster/output/sink.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// A numbered PNG file for each frame. Workers write their own files.
class FramesSink : public Sink {
 public:
  explicit FramesSink(FrameNames names) : names_(std::move(names)) {}

  void prepare(Parcel& parcel, Easel& easel) const override {
    write_file(names_.path(parcel.index), easel.png());
  }

 private:
  FrameNames names_;
};

/// One PNG file, of the only frame that it is sent.
class StillSink : public Sink {
 public:
  explicit StillSink(const std::string& path) : file_(path) {}

  void prepare(Parcel& parcel, Easel& easel) const override { parcel.bytes = easel.png(); }
  void append(Parcel& parcel) override { file_.write(parcel.bytes); }
  void finish() override { file_.commit(); }

 private:
  OutputFile file_;
};

}  // namespace hazumi
