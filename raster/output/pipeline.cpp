#include "raster/output/pipeline.hpp"

#include <algorithm>
#include <optional>

#include "sim/base/limits.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi {
namespace {

struct Frame {
  DisplayList list;
  std::vector<std::optional<Parcel>> parcels;  ///< one for each sink, where it wants this frame
};

/// Neighbouring frames go to one worker, since they differ little and it redraws only that.
struct Batch {
  std::vector<Frame> frames;
  size_t size = 0;
};

/// Steps the film and stages the frames that are wanted. This is the serial part, and is cheap.
class Stager {
 public:
  Stager(const Film& film, const Pass& pass, const Progress& progress)
      : film_(film),
        ticks_(pass.ticks),
        sinks_(pass.sinks),
        progress_(progress),
        playback_(film.play(pass.strobe)),
        unsent_(sinks_.size()) {
    int last = ticks_.count() - 1;
    while (last > 0 && !is_wanted(last)) --last;
    playback_->will_reach(ticks_.at(last));
  }

  bool next(Frame& frame) {
    while (index_ < ticks_.count() && !is_wanted(index_)) ++index_;
    if (index_ == ticks_.count()) return false;
    for (; tick_ < ticks_.at(index_); ++tick_) {
      if (tick_ % 1024 == 1023) progress_(tick_, ticks_.last());
      playback_->step();
    }
    progress_(tick_, ticks_.last());
    film_.clear(frame.list);
    playback_->stage(frame.list);

    const Rect damaged = damage(previous_, frame.list).bounds();
    previous_ = frame.list;
    frame.parcels.resize(sinks_.size());
    for (size_t i = 0; i < sinks_.size(); ++i) {
      unsent_[i] = enclosing(unsent_[i], damaged);
      frame.parcels[i].reset();
      if (sinks_[i]->wants(index_)) {
        frame.parcels[i] = Parcel{index_, tick_, std::exchange(unsent_[i], {})};
      }
    }
    ++index_;
    return true;
  }

  void finish() { playback_->finish(); }

 private:
  bool is_wanted(int index) const {
    return std::ranges::any_of(sinks_, [&](const Sink* sink) { return sink->wants(index); });
  }

  const Film& film_;
  Ticks ticks_;
  std::span<Sink* const> sinks_;
  const Progress& progress_;
  std::unique_ptr<Playback> playback_;
  int index_ = 0;
  int tick_ = 0;
  DisplayList previous_;
  std::vector<Rect> unsent_;  ///< for each sink, the damage since its last frame
};

}  // namespace

void send_frames(const Film& film, const Pass& pass, int jobs, const Progress& progress) {
  const std::vector<Sink*>& sinks = pass.sinks;
  // A worker holds about four frames' worth for drawing and encoding, and two batches of parcels.
  const int64_t frame_bytes = int64_t{4} * film.width * film.height;
  const int batch_size = static_cast<int>(std::clamp<int64_t>((8 << 20) / frame_bytes, 1, 8));
  const int64_t worker_bytes = frame_bytes * (4 + 2 * batch_size * std::ssize(sinks));
  const int batches = (pass.ticks.count() + batch_size - 1) / batch_size;
  const int workers = static_cast<int>(
      std::clamp<int64_t>(limits::bytes_in_flight / worker_bytes, 1, std::min(jobs, batches)));

  Stager stager(film, pass, progress);
  std::vector<Batch> slots(slots_for(workers), Batch{std::vector<Frame>(batch_size)});
  std::vector<Easel> easels(workers);
  const auto take = [&](int slot) {
    Batch& batch = slots[slot];
    batch.size = 0;
    while (batch.size < batch.frames.size() && stager.next(batch.frames[batch.size])) ++batch.size;
    return batch.size > 0;
  };
  const auto work = [&](int slot, int worker) {
    for (Frame& frame : std::span(slots[slot].frames).first(slots[slot].size)) {
      easels[worker].show(frame.list);
      for (size_t i = 0; i < sinks.size(); ++i) {
        if (frame.parcels[i]) sinks[i]->prepare(*frame.parcels[i], easels[worker]);
      }
    }
  };
  const auto deliver = [&](int slot) {
    for (Frame& frame : std::span(slots[slot].frames).first(slots[slot].size)) {
      for (size_t i = 0; i < sinks.size(); ++i) {
        if (frame.parcels[i]) sinks[i]->append(*frame.parcels[i]);
      }
    }
  };
  run_in_order(workers, {take, work, deliver});
  stager.finish();
  for (Sink* sink : sinks) sink->end_of_frames();
}

}  // namespace hazumi
