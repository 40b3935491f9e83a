#pragma once

#include "sim/run/motion.hpp"
#include "sim/run/watchlist.hpp"

namespace hazumi {

/// Follows one actor through the rows of any game, making do with the columns that it has.
///
/// A speed comes from `vx`, or else from positions. Steering comes from `steered`, or else from the
/// buttons. Frozen ticks are passed over, and so are all from the one on which the actor falls out
/// of the level.
class MotionTrack {
 public:
  MotionTrack(const Game& game, const std::string& actor, Watchlist& watched);

  /// What the game's columns can tell of this actor.
  static Needs available(const Game& game, const std::string& actor);

  /// The rows of tick 0 start it over.
  void see(const Rows& rows);

  /// Of the rows seen last.
  std::span<const Motion> motions() const { return motions_; }

 private:
  /// A place in the rows, if the game has that column.
  struct Place {
    int at = -1;

    bool exists() const { return at >= 0; }
    double in(const double* cells) const { return at >= 0 ? cells[at] : Rows::empty; }
  };

  /// What it remembers of the run so far.
  struct Past {
    double x = Rows::empty;
    double since_x = 0;
    double on_ground = Rows::empty;
    bool fallen = false;
  };

  void add(const double* cells, int tick);

  Place x_, y_, vx_, on_ground_, steered_, left_, right_, fallen_, frozen_, events_;
  std::string fell_;  ///< the event that stands in for a column `fallen`
  Past past_;
  std::vector<Motion> motions_;
};

/// Whether a cell of events, such as "ball.land|player.jump", has this one.
bool has_event(std::string_view events, std::string_view event);

}  // namespace hazumi
