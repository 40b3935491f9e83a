#pragma once

#include "raster/output/frame_names.hpp"
#include "raster/output/sink.hpp"

namespace hazumi {

/// A numbered PNG file for each frame. Workers write their own files.
class FramesSink : public Sink {
 public:
  explicit FramesSink(FrameNames names)
      : names_(std::move(names)), write_(names_.has_new_folder() ? write_new_file : write_file) {}

  bool stores_changes() const override { return false; }

  void prepare(Parcel& parcel, Easel& easel) const override {
    write_(names_.path(parcel.index), easel.png());
  }

 private:
  FrameNames names_;
  decltype(&write_file) write_;
};

/// One PNG file, of the only frame that it is sent.
class StillSink : public Sink {
 public:
  explicit StillSink(const std::string& path) : file_(path) {}

  void prepare(Parcel& parcel, Easel& easel) const override {
    parcel.payload = std::string(easel.png());
  }
  void append(Parcel& parcel) override { file_.write(std::any_cast<std::string&>(parcel.payload)); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
};

}  // namespace hazumi
