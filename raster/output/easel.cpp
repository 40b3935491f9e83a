#include "raster/output/easel.hpp"

#include "raster/draw/shrink.hpp"

namespace hazumi {

void Easel::show(const DisplayList& list) {
  channels_ = list.background.a == 255 ? Channels::rgb : Channels::rgba;
  const Damage redrawn = canvas_.show(list);
  if (list.bounds() == size_) return unencoded_.add(redrawn);
  small_.reshape(size_.width(), size_.height());
  for (const Rect& block : redrawn.blocks()) {
    const Rect part = shrunk(block, list.bounds(), size_);
    shrink(canvas_.image(), small_, part);
    unencoded_.add(part);
  }
}

}  // namespace hazumi
