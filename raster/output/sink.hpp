#pragma once

#include <any>

#include "raster/output/easel.hpp"
#include "sim/io/output_file.hpp"

namespace hazumi {

/// One frame on its way to one sink.
struct Parcel {
  int index = 0;  ///< among the ticks being rendered, from 0
  int tick = 0;
  Rect changed;      ///< if it stores changes: holds all that differs from its last frame
  std::any payload;  ///< the sink's own, from `prepare` to `append`
};

/// Somewhere that frames go. To add an output format, write one of these.
class Sink {
 public:
  virtual ~Sink() = default;

  /// Whether it needs no more passes.
  virtual bool is_complete() const { return false; }

  /// A frame that no sink wants is not drawn.
  virtual bool wants(int /*index*/) const { return true; }

  /// Whether each frame that it wants stands for the ticks up to the next, and is to show the one
  /// among those that has the hardest impact. A parcel may then be prepared, and never appended.
  virtual bool keeps_impacts() const { return false; }

  /// Whether it looks at `Parcel::changed`.
  virtual bool stores_changes() const { return true; }

  /// The part of the work that needs no other frame. Runs on many threads at once.
  virtual void prepare(Parcel& parcel, Easel& easel) const = 0;

  /// The rest. Called for one frame at a time, in order.
  virtual void append(Parcel& /*parcel*/) {}

  virtual void end_of_frames() {}

  /// The files that it has written, for the caller to commit.
  virtual std::vector<OutputFile*> files() { return {}; }
};

}  // namespace hazumi
