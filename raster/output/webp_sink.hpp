#pragma once

#include "raster/codec/webp_encoder.hpp"
#include "raster/output/apng_clock.hpp"
#include "raster/output/film.hpp"
#include "raster/output/sink.hpp"

namespace hazumi {

/// It has the frames that an APNG would, since browsers slow down the same delays.
class WebpSink : public Sink {
 public:
  WebpSink(const std::string& path, const Film& film, const ApngClock& clock, int plays)
      : file_(path),
        clock_(clock),

        encoder_(file_, {0, 0, film.width, film.height}, !film.opaque(), plays) {}

  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }

  void prepare(Parcel& parcel, Easel& easel) const override {
    parcel.payload = parcel.changed.empty()
                         ? ""
                         : webp_chunk_of(easel.image().cropped(webp_area(parcel.changed)));
  }

  void append(Parcel& parcel) override {
    const Timing& timing = clock_.timing();
    const int64_t lasts =
        timing.time_of(clock_.next(parcel.index), 1000) - timing.time_of(parcel.index, 1000);
    encoder_.add(webp_area(parcel.changed), std::any_cast<std::string>(std::move(parcel.payload)),
                 std::max<int64_t>(1, lasts));
  }

  void end_of_frames() override { encoder_.finish(); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
  ApngClock clock_;

  WebpEncoder encoder_;
};

}  // namespace hazumi
