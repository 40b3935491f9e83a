#include "raster/output/patch_sinks.hpp"

namespace hazumi {

void PatchSink::prepare(Parcel& parcel, Easel& easel) const {
  parcel.payload = parcel.changed.empty() ? Patch{} : cut(parcel.changed, easel);
}

void PatchSink::append(Parcel& parcel) {
  auto& patch = std::any_cast<Patch&>(parcel.payload);
  if (!patch.area.empty() && (patch.area != held_.area || patch.bytes != held_.bytes)) {
    write(std::exchange(held_, std::move(patch)));
  }
  const Timing& timing = clock_.timing();
  held_.lasts += std::max<int64_t>(
      1, timing.time_of(clock_.next(parcel.index), parts_) - timing.time_of(parcel.index, parts_));
}

void PatchSink::end_of_frames() {
  write(held_);
  finish();
}

}  // namespace hazumi
