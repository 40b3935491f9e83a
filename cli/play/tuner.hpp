#pragma once

#include <thread>

#include "cli/play/outbox.hpp"
#include "sim/run/loaded_game.hpp"

namespace hazumi::cli::play {

/// Plays the recorded input again without pictures, on a thread of its own, and posts the player's
/// path and metrics: as they are under the changed values, and as they were without.
class Tuner {
 public:
  struct Question {
    int loads = 0;  ///< how many times the game's files have changed
    std::string script;
    int ticks = 0;
    Values values;

    bool operator==(const Question&) const = default;
  };

  Tuner(SceneRequest request, const GuestServices& services, Outbox& outbox);
  Tuner(const Tuner&) = delete;
  Tuner& operator=(const Tuner&) = delete;
  ~Tuner();

  /// Replaces any question that is still waiting. One of no ticks only stops the work.
  void ask(Question question);

 private:
  class Tracer;

  void work();
  Json answer(const Question& question);

  SceneRequest request_;
  GuestServices services_;
  Outbox& outbox_;
  std::mutex lock_;
  std::condition_variable changed_;
  Question latest_;
  bool is_stopping_ = false;

  // Only the thread uses these.
  Question current_;
  std::unique_ptr<Tracer> tracer_;
  Json unchanged_;  ///< the answer for the current script with no values, or null

  std::thread thread_;
};

}  // namespace hazumi::cli::play
