#pragma once

#include "sim/run/games/program.hpp"

namespace hazumi {

/// The process that plays one game's current run, and any that is starting for its next.
class Processes {
 public:
  /// The program must outlive this.
  explicit Processes(Program& program) : program_(program) {}

  bool has_current() const { return current_ != nullptr; }
  Guest& guest() { return current_->guest(); }

  /// How many runs the current process played before this one.
  int64_t runs_before() const { return runs_before_; }

  /// Gives the current process another run.
  void reuse(const Scene& scene);

  /// Kills the current process, and gives the run to one that has played none. With `starts_ahead`,
  /// the process for the run after this one starts meanwhile.
  void renew(const Scene& scene, bool starts_ahead);

  /// Hands over the current process, if there is one, for the caller to end.
  std::unique_ptr<Instance> take_current() { return std::move(current_); }

  /// Kills the processes that were started and never played.
  void drop_unplayed();

 private:
  Program& program_;
  std::unique_ptr<Instance> current_;
  std::unique_ptr<Instance> ahead_;
  bool can_start_ahead_ = true;  ///< until a process has been started with the wrong files
  int64_t runs_before_ = 0;
};

}  // namespace hazumi
