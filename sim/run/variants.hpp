#pragma once

#include <mutex>
#include <vector>

#include "sim/load/keys/keys.hpp"
#include "sim/load/scene.hpp"
#include "sim/run/axis.hpp"

namespace hazumi {

/// A scene and the ways in which it is to be varied. Runs are numbered from 0 here. The axes
/// multiply, the last fastest, unless they are zipped.
class Variants {
 public:
  /// Loads the scene and checks every value, so that no run can fail.
  Variants(SceneRequest request, const std::vector<std::string>& varied, bool zip,
           Warnings& warnings);

  int64_t count() const { return count_; }
  bool zipped() const { return zip_; }
  const std::vector<Axis>& axes() const { return axes_; }
  const std::vector<Key>& keys() const { return keys_; }
  const Key& key(size_t axis) const { return keys_[axis]; }

  /// What has been read for any of the runs.
  const FileCache& files() const { return files_; }

  /// The first run.
  const Scene& base() const { return base_; }

  /// Those of all the runs, each once.
  const Record& guesses() const { return guesses_; }

  /// Which of an axis's values a run has.
  int64_t index(int64_t run, size_t axis) const {
    return zip_ ? run : run / strides_[axis] % axes_[axis].count();
  }
  std::string label(int64_t run, size_t axis) const { return axes_[axis].label(index(run, axis)); }

  /// The label as the type that its key has.
  Cell value(int64_t run, size_t axis) const;

  /// Turns a copy of the run `from` into the run `to`, setting only the keys that differ. Threads
  /// may do so at once, each to its own copy.
  void change(Scene& scene, int64_t from, int64_t to) const;

 private:
  void count_runs();
  void check_values(Warnings& warnings);
  void change(Scene& scene, int64_t from, int64_t to, Warnings& warnings) const;

  std::vector<Axis> axes_;
  bool zip_;
  int64_t count_ = 1;
  std::vector<int64_t> strides_;
  std::vector<Key> keys_;
  std::vector<Slot> slots_;  ///< of the base scene, kept for their types
  Scene base_;
  Record guesses_;
  mutable std::mutex files_lock_;
  mutable FileCache files_;
};

}  // namespace hazumi
