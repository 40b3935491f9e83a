#pragma once

#include "sim/run/route.hpp"
#include "sim/run/row_condition.hpp"

namespace hazumi {

/// What is asked of the solver. Whatever is left out has a default that suits the game.
struct RouteOptions {
  std::optional<std::string> goal;
  std::optional<std::string> avoid;
  std::vector<std::string> buttons;
  int ticks = 20'000;
  int hold = 1;
  std::optional<int64_t> budget;
  int jobs = 1;
};

inline constexpr Vec2 no_position{Rows::empty, Rows::empty};

enum class RouteStatus : uint8_t { playing, won, lost };

/// The options of a search for a route, checked against a game and worked out. The scene and the
/// game must outlive the query.
struct RouteQuery {
  RouteQuery(const Game& game, const Scene& scene, const RouteOptions& options);
  RouteQuery(const RouteQuery&) = delete;
  RouteQuery& operator=(const RouteQuery&) = delete;

  RouteStatus judge(const Rows& rows, int row) const;

  /// Where the player is, if the game says.
  Vec2 position(const Rows& rows, int row) const {
    return x ? Vec2{rows[row][*x], rows[row][*y]} : no_position;
  }

  const std::vector<std::string>& names() const { return scene.timeline->names; }

  Warnings warnings;  ///< of its timeline
  const Game& game;
  Scene scene;                               ///< a copy that has every button that may be pressed
  std::shared_ptr<const Timeline> timeline;  ///< the original's
  Route beginning;                           ///< which every route keeps
  std::string player;                        ///< empty if the game has no actors
  std::vector<Button> buttons;
  int ticks;
  int hold;
  int64_t budget;
  int jobs;

  std::string goal_text;
  Watchlist watched;
  RowCondition goal;
  std::optional<RowCondition> avoid;

  bool awaits_clip = false;  ///< a condition speaks of the end of an animation
  std::optional<size_t> x;   ///< places in the rows
  std::optional<size_t> y;
  std::optional<size_t> vy;
  std::optional<size_t> on_ground;
};

}  // namespace hazumi
