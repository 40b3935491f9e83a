#pragma once

#include <atomic>

#include "raster/codec/gif_encoder.hpp"
#include "raster/output/formats.hpp"
#include "raster/output/gif_clock.hpp"

namespace hazumi {

class GifSink : public Sink {
 public:
  explicit GifSink(const SinkSetup& setup)
      : file_(setup.path),
        clock_(setup.timing),
        encoder_(file_, setup.film.bounds(),
                 {setup.request.plays.value_or(0), setup.request.quality, setup.jobs}) {}

  bool wants(int index) const override { return clock_.shows(index); }
  bool keeps_impacts() const override { return true; }

  void prepare(Packet& packet, FrameBuffer& buffer) const override {
    packet.payload.emplace<GifFrame>(buffer.image(), packet.changed, has_one_palette_.load());
  }

  void append(Packet& packet) override {
    encoder_.add(std::any_cast<GifFrame&>(packet.payload), clock_.delay(packet.index));
    has_one_palette_ = encoder_.has_one_palette();
  }

  void end_of_frames() override { encoder_.finish(); }
  std::vector<OutputFile*> files() override { return {&file_}; }

 private:
  OutputFile file_;
  GifClock clock_;
  GifEncoder encoder_;
  std::atomic<bool> has_one_palette_ = true;  ///< as far as the workers have heard
};

}  // namespace hazumi
