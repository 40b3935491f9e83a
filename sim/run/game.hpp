#pragma once

#include <any>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "sim/base/rows.hpp"
#include "sim/core/simulation.hpp"
#include "sim/guest/services.hpp"
#include "sim/guest/step_aside.hpp"
#include "sim/load/keys/keys.hpp"
#include "sim/load/scene.hpp"
#include "sim/run/listing.hpp"

namespace hazumi {

/// Something that a game can report on each tick.
struct Column {
  enum class Type : uint8_t { any, number, flag, text };

  std::string name;
  size_t id = 0;  ///< the game's own, and the same in all its instances
  std::string_view unit;
  Type type = Type::any;
};

/// What a game can say of itself without being played.
struct About {
  std::vector<std::string> actors;   ///< those who have an x and a y among its columns
  Record parameters;                 ///< that it announces, with their defaults
  std::vector<std::string> buttons;  ///< likewise
  Record choices;   ///< keys that would choose the engine that hazumi has chosen for it
  Record versions;  ///< of the engine and the renderer that play it, by their names
  Rect canvas;      ///< of its own pictures; empty if it makes none
  std::optional<Color> background;  ///< that it has behind them

  std::shared_ptr<const GameCode> code;  ///< its source and the holes in it, if it has an adapter

  bool has_pointer = false;
  bool takes_strengths = false;  ///< of its own buttons, and not only as a gamepad's
  bool takes_window = false;  ///< the scene's size is that of its window, and not of its pictures
  bool has_world = false;     ///< its pictures are the scene's own actors
  bool obeys_level = false;   ///< its actors move through the scene's level, with y pointing down
  bool can_save = false;      ///< it can go back to a saved tick, and give that tick's fingerprint
  bool has_shapes = false;    ///< it can draw its collision shapes, and a picture of its level

  /// Whether it is on a fast path, so that any call may throw a StepAside. Until it has finished,
  /// nothing may be written that cannot be taken back.
  bool may_step_aside = false;

  /// Whether the game is known to repeat itself, and to start anew when it is reset.
  bool is_trusted = true;

  /// Whether one process plays many runs under Start::reused, so that any later call may throw a
  /// Leak.
  bool reuses_processes = false;

  /// Roughly what a tick costs, where one built-in actor is 1. Work is sized by this, and never by
  /// the clock.
  int64_t tick_cost = 1;

  /// Roughly how many of its ticks take as long as a reset does.
  int reset_cost = 0;

  /// What the user would do about a missing column, with {} for its name; empty if there is no way.
  std::string_view remedy;
};

/// What a game shows of its current tick. A game that has neither a world nor pixels has only its
/// columns.
struct Picture {
  std::optional<World> world;  ///< the scene's own actors, posed
  Pixels pixels;
};

/// A hash by which a search recognises a state.
struct Fingerprint {
  uint64_t hash = 0;
  bool is_exact = false;  ///< equal hashes have equal futures, in all that is watched
};

/// How a run begins, for a game that has processes.
enum class Start : uint8_t {
  fresh,     ///< in a new process
  reused,    ///< as one of many, in the process of the run before if the game allows that
  separate,  ///< as one of many, each in a new process that was started ahead
};

/// What is known of a run as it begins.
struct Promise {
  int last_tick = 0;

  /// Whether a tick's picture will be asked for. It is null if that cannot be told beforehand.
  std::function<bool(int tick)> is_drawn;
};

/// A run in a reused process has gone otherwise than in a fresh one. No result of a run with
/// Start::reused can be kept.
struct Leak : Error {
  Leak(const std::string& message, std::string its_hint, std::string its_difference)
      : Error(message, std::move(its_hint)), difference(std::move(its_difference)) {}

  std::string difference;  ///< such as "at tick 3, x is 1 in one and 2 in the other"
};

/// The one seam between hazumi's commands and what they run: the built-in rules, a recording, or
/// the user's own program. Calls cross it a batch of ticks at a time.
class Game {
 public:
  virtual ~Game() = default;

  /// Makes another instance of the same game, for this variant of its scene. Threads may call it at
  /// once.
  virtual std::unique_ptr<Game> another(const Scene& scene) const = 0;

  virtual const About& about() const = 0;

  /// The columns of a full trace, with `tick` first.
  virtual std::vector<Column> columns() const = 0;

  /// A column of a full trace, or one that is given only on request.
  virtual std::optional<Column> column(std::string_view name) const = 0;

  /// Throws if it is known that a column of text can never hold this word.
  virtual void check_word(const Column& /*column*/, const std::string& /*word*/) const {}

  /// Throws, and says why, unless the key can change what the columns hold.
  virtual void check_tunable(const Key& key) const = 0;

  /// The buttons that a search for a route should try, given the text of the search's conditions.
  /// Throws, and says why, if nobody in the game takes input.
  virtual std::vector<std::string> useful_buttons(const Scene& scene,
                                                  const std::string& conditions) const = 0;

  /// Chooses what the rows hold from the next reset on, and whether pictures will be asked for.
  virtual void watch(std::span<const Column> columns, bool pictures) = 0;

  /// Goes to tick 0 with the scene's parameters, and makes `rows` the row of that tick. The scene
  /// must last until the next reset.
  virtual void reset(const Scene& scene, Start start, Rows& rows) = 0;

  /// Fills in `rows`, which has been given the shape of these ticks.
  virtual void step(std::span<const Stretch> input, Rows& rows) = 0;

  /// Promises, just after a reset, that the game will be stepped to a tick and no further, under
  /// the scene's timeline. The game may then work ahead.
  virtual void will_reach(const Promise& /*promise*/) {}

  /// Says, where there is no promise, that no picture will be asked for in so many ticks.
  virtual void will_skip(int /*ticks*/) {}

  /// The picture of the current tick. It stays valid until the game is next called.
  virtual Picture picture() { return {}; }

  /// Draws the collision shapes in this part of the world, on a clear ground, with `scale` pixels
  /// to a unit. It needs About::has_shapes, and stays valid until the game is next called.
  virtual Pixels level_picture(const Box& /*area*/, double /*scale*/) { return {}; }

  /// What could be probed on the current tick. It needs About::code, and
  /// GuestServices::lists_values.
  virtual Listing list() { return {}; }

  /// Saves the current tick, which `restore` can go back to until the next reset. It needs
  /// About::can_save.
  virtual std::any save() const { return {}; }
  virtual void restore(const std::any& /*saved*/) {}

  /// The fingerprint of the current tick, which needs About::can_save. States that are about
  /// `grain` ticks of movement apart may share one.
  virtual Fingerprint fingerprint(int /*grain*/) { return {}; }

  /// Ends any process, and throws if it turns out to have misbehaved. No result counts until this
  /// has been called. The game can still be reset afterwards.
  virtual void finish() {}
};

/// Opens the game that a scene names. It throws if that would run a program without the user's
/// permission. The scene must outlive the game.
std::unique_ptr<Game> open_game(const Scene& scene, const GuestServices& services = {});

/// Does some work with these services. If a game's fast path steps aside, it says why and does the
/// work again, from opening the game.
template <class Work>
auto stepping_aside(GuestServices services, const Work& work) {
  try {
    return work(std::as_const(services));
  } catch (const StepAside& step) {
    services.note(std::string(step.what()) + ", so the run starts again");
    services.has_stepped_aside = true;
    return work(std::as_const(services));
  }
}

/// Opens the scene's game for some work, which is done again if a fast path steps aside.
template <class Work>
auto with_game(const Scene& scene, const GuestServices& services, const Work& work) {
  return stepping_aside(
      services, [&](const GuestServices& chosen) { return work(*open_game(scene, chosen)); });
}

/// The column of this name, or an error that suggests the nearest.
Column find_column(const Game& game, std::string_view name);

/// The named columns in that order, or those of a full trace if none is named.
std::vector<Column> pick_columns(const Game& game, const std::vector<std::string>& names);

/// The actor that takes the timeline, or else `player`, or else the first; empty if there is none.
std::string main_actor(const Game& game, const Scene& scene);

/// About::remedy, for this column.
std::string remedy_for(const Game& game, std::string_view column);

}  // namespace hazumi
