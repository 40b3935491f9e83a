#pragma once

#include "raster/codec/apng_encoder.hpp"
#include "raster/output/apng_clock.hpp"
#include "raster/output/frame_names.hpp"
#include "raster/output/sink.hpp"

namespace hazumi {

/// A numbered PNG file for each frame. Workers write their own files.
class FramesSink : public Sink {
 public:
  explicit FramesSink(FrameNames names) : names_(std::move(names)) {}

  bool stores_changes() const override { return false; }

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

  void prepare(Parcel& parcel, Easel& easel) const override {
    parcel.payload = std::string(easel.png());
  }
  void append(Parcel& parcel) override { file_.write(std::any_cast<std::string&>(parcel.payload)); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
};

class ApngSink : public Sink {
 public:
  ApngSink(const std::string& path, const ApngClock& clock, int plays)
      : file_(path), clock_(clock), encoder_(file_, clock.timing().rate, plays) {}

  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }

  void prepare(Parcel& parcel, Easel& easel) const override {
    parcel.payload = std::string(parcel.changed.empty() ? "" : easel.png_of(parcel.changed));
  }

  void append(Parcel& parcel) override {
    const Timing& timing = clock_.timing();
    const int64_t ticks = timing.before(clock_.next(parcel.index)) - timing.before(parcel.index);
    encoder_.add(parcel.changed, std::any_cast<std::string>(std::move(parcel.payload)),
                 ticks * timing.seconds);
  }

  void end_of_frames() override { encoder_.finish(); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
  ApngClock clock_;
  ApngEncoder encoder_;
};

}  // namespace hazumi
