#pragma once

#include "raster/codec/apng_encoder.hpp"
#include "raster/codec/webp_encoder.hpp"
#include "raster/output/film.hpp"
#include "raster/output/patch_clock.hpp"
#include "raster/output/sink.hpp"

namespace hazumi {

/// An animation that stores what changes. Equal frames are merged into one that lasts longer.
class PatchSink : public Sink {
 public:
  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }
  void prepare(Parcel& parcel, Easel& easel) const override;
  void append(Parcel& parcel) override;
  void end_of_frames() override;
  std::vector<OutputFile*> files() override { return {&file_}; }

 protected:
  /// The format counts time in so many parts of a second.
  PatchSink(const std::string& path, const Timing& timing, int64_t parts)
      : file_(path), clock_(timing), parts_(parts) {}

  OutputFile& file() { return file_; }

 private:
  /// A patch that covers at least this area.
  virtual Patch cut(const Rect& area, Easel& easel) const = 0;
  virtual void write(const Patch& patch) = 0;
  virtual void finish() = 0;

  OutputFile file_;
  PatchClock clock_;
  int64_t parts_;
  Patch held_;  ///< the latest, unwritten until its length is known
};

class ApngSink : public PatchSink {
 public:
  ApngSink(const std::string& path, const Timing& timing, int plays)
      : PatchSink(path, timing, timing.rate), encoder_(file(), timing.rate, plays) {}

 private:
  Patch cut(const Rect& area, Easel& easel) const override {
    return {area, std::string(easel.png_of(area))};
  }
  void write(const Patch& patch) override { encoder_.add(patch); }
  void finish() override { encoder_.finish(); }

  ApngEncoder encoder_;
};

class WebpSink : public PatchSink {
 public:
  WebpSink(const std::string& path, const Film& film, const Timing& timing, int plays)
      : PatchSink(path, timing, 1000), encoder_(file(), film.bounds(), !film.opaque(), plays) {}

 private:
  Patch cut(const Rect& area, Easel& easel) const override {
    return webp_patch(easel.image(), area);
  }
  void write(const Patch& patch) override { encoder_.add(patch); }
  void finish() override { encoder_.finish(); }

  WebpEncoder encoder_;
};

}  // namespace hazumi
