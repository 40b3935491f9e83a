#include "sim/run/games/processes.hpp"

namespace hazumi {

void Processes::reuse(const Scene& scene) {
  ++runs_before_;
  current_->prepare(scene);
}

void Processes::renew(const Scene& scene, bool starts_ahead) {
  std::unique_ptr<Instance> old = std::move(current_);
  const bool was_ahead = ahead_ != nullptr;
  current_ = was_ahead ? std::move(ahead_) : program_.take_spare();
  if (current_ && !current_->suits(scene)) {
    current_ = program_.start(scene, std::move(current_));
    can_start_ahead_ = can_start_ahead_ && !was_ahead;
  }
  if (!current_) current_ = program_.start(scene, std::exchange(old, nullptr));
  if (starts_ahead && can_start_ahead_) ahead_ = program_.start(scene, std::move(old));
  runs_before_ = 0;
  program_.prepare(*current_, scene);
  if (guest().greeting() == program_.announced) return;
  throw Error("the game does not repeat itself: two of its processes announce different things");
}

void Processes::drop_unplayed() {
  ahead_.reset();
  program_.take_spare();
}

}  // namespace hazumi
