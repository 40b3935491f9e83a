#include "sim/run/games/program_game.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/game_kinds.hpp"
#include "sim/run/games/program.hpp"
#include "sim/run/games/requests.hpp"

namespace hazumi {
namespace {

/// A guest may hold back its rows until a request is done, and must not look hung meanwhile.
constexpr int ticks_in_a_request = 64;

/// How far ahead an adapter is let play, when its run has been promised.
constexpr int ticks_ahead = 512;

/// `buttons.NAME` is a column on request, of what the timeline holds.
constexpr std::string_view buttons_prefix = "buttons.";
constexpr size_t first_button_id = size_t{1} << 32;

class ProgramGame : public Game {
 public:
  ProgramGame(const Scene& scene, std::shared_ptr<Program> program)
      : scene_(&scene), program_(std::move(program)) {
    const std::vector<std::string>& names = program_->greeting.columns;
    if (const auto own = std::ranges::find(names, "tick", lower_case); own != names.end()) {
      own_tick_ = own - names.begin();
    }
    requests_.emplace(scene, program_->greeting);
  }

  std::unique_ptr<Game> another(const Scene& scene) const override {
    const bool is_same =
        engine_of(scene.settings.sources.game) == nullptr ||
        (scene.window() == program_->window && scene.params().scene.fps == program_->fps &&
         has_background(scene) == has_background(*scene_));
    return is_same ? std::make_unique<ProgramGame>(scene, program_)
                   : program_game(scene, program_->launch.host);
  }
  const About& about() const override { return program_->about; }
  std::vector<Column> columns() const override { return program_->columns.all(); }

  std::optional<Column> column(std::string_view name) const override {
    if (auto own = program_->columns.find(name)) return own;
    if (!name.starts_with(buttons_prefix)) return std::nullopt;
    const std::vector<std::string>& names = scene_->timeline->names;
    const auto found = std::ranges::find(names, name.substr(buttons_prefix.size()));
    if (found == names.end()) return std::nullopt;
    return Column{std::string(name), first_button_id + (found - names.begin()), "",
                  Column::Type::flag};
  }

  void check_tunable(const Key& key) const override {
    if (key.is(Trait::guest)) return;
    throw Error(key.name + " cannot be tuned: it changes nothing that the game reports",
                "tune the game's own parameters, which 'hazumi params SCENE' lists");
  }

  void watch(std::span<const Column> columns, bool pictures) override {
    pictures_ = pictures;
    watched_.assign(columns.begin(), columns.end());
  }

  void reset(const Scene& scene, Start start, Rows& rows) override {
    if (start == Start::fresh || promised_ > 0) end_process();
    scene_ = &scene;
    requests_.emplace(scene, program_->greeting);
    if (instance_) {
      instance_->refurnish(scene);
    } else {
      instance_ = new_process();
    }
    number_buttons();
    played_.clear();
    tick_ = -1;
    asked_ = promised_ = 0;
    rows.reshape(watched_.size(), 0, 1);
    if (program_->greeting.has_canvas) guest().send(pictures_ ? "drawing 1\n" : "drawing 0\n");
    guest().send(requests_->start());
    const Stretch nothing{1};
    receive({&nothing, 1}, rows);
  }

  void step(std::span<const Stretch> input, Rows& rows) override {
    text_.clear();
    if (promised_ == 0) {
      for (const Stretch& stretch : input) ask_for(stretch);
    } else {
      ask_ahead_of(tick_ + rows.count());
    }
    guest().send(text_);
    guest().flush();
    receive(input, rows);
  }

  /// Drawing calls come unasked, and wait in the pipe behind the rows before them.
  void will_reach(int tick) override {
    const Greeting& greeting = program_->greeting;
    if (greeting.has_canvas && !greeting.draws_on_request && scene_->timeline->waits.empty()) {
      promised_ = tick;
    }
  }

  Picture picture() override {
    const Greeting& greeting = program_->greeting;
    Pixels sent{{}, greeting.width, greeting.height};
    try {
      if (greeting.has_canvas ? greeting.draws_on_request : greeting.width > 0) {
        guest().send("draw\n");
        sent.rgba = guest().frame();
      }
    } catch (const GuestFailure& failure) {
      blame(failure, "drawing " + tick_text(tick_));
    }
    return {.pixels = greeting.has_canvas ? drawn_pixels() : sent};
  }

  void finish() override {
    end_process();
    program_->take_spare();
  }

 private:
  static constexpr size_t most_replayed = 100'000;

  void ask_for(const Stretch& stretch) {
    requests_->append(text_, stretch, ticks_in_a_request);
    if (played_.size() < most_replayed) played_.push_back(stretch);
    asked_ += stretch.ticks;
  }

  /// An adapter is told of the end too, since a runtime is slow to exit. Its input cannot simply be
  /// closed, as it may yet ask for pixels.
  void ask_ahead_of(int needed) {
    if (asked_ == promised_ || asked_ >= needed + ticks_ahead - ticks_in_a_request) return;
    const int last = std::min(promised_, needed + ticks_ahead);
    while (asked_ < last) ask_for(scene_->timeline->after(asked_, last));
    if (asked_ == promised_) text_ += "end\n";
  }

  Guest& guest() { return instance_->guest(); }

  std::unique_ptr<Instance> new_process() {
    std::unique_ptr<Instance> instance = program_->take_spare();
    if (!instance || !instance->suits(*scene_)) instance = program_->start(*scene_);
    if (instance->guest().greeting() == program_->greeting) return instance;
    throw Error("the game does not repeat itself: two of its processes announce different things");
  }

  Pixels drawn_pixels() {
    has_shown_ = true;
    const Pixels pixels = guest().drawing() != nullptr ? guest().drawing()->picture() : Pixels{};
    const Rect now{0, 0, pixels.width / pixels.scale, pixels.height / pixels.scale};
    if (const Rect& first = about().canvas; now != first && !now.empty()) {
      program_->launch.warn(
          fmt::format("the canvas has become {}x{}, and the picture keeps the {}x{} that it had "
                      "when the game had loaded",
                      now.width(), now.height(), first.width(), first.height()));
    }
    return pixels;
  }

  void end_process() {
    const std::unique_ptr<Instance> instance = std::move(instance_);
    if (!instance) return;
    Guest& ended = instance->guest();
    try {
      ended.finish();
    } catch (const GuestFailure& failure) {
      blame(failure, "after " + tick_text(tick_));
    }
    if (std::exchange(has_shown_, false) &&
        (ended.drawing() == nullptr || !ended.drawing()->has_drawn())) {
      throw Error("the game has drawn nothing by " + tick_text(tick_),
                  std::string("it may need more ticks, some input or a game.start") +
                      (scene_->settings.sources.game.web.empty()
                           ? ""
                           : "; or game.canvas, if it draws on another canvas"));
    }
  }

  /// Each variant's timeline numbers its own buttons as it meets them.
  void number_buttons() {
    for (Column& column : watched_) {
      if (column.id < first_button_id || column.id == NamedColumns::tick_id) continue;
      const std::vector<std::string>& names = scene_->timeline->names;
      column.id =
          first_button_id +
          (std::ranges::find(names, column.name.substr(buttons_prefix.size())) - names.begin());
    }
  }

  void receive(std::span<const Stretch> input, Rows& rows) {
    int row = 0;
    for (const Stretch& stretch : input) {
      const int last = tick_ + stretch.ticks;
      try {
        while (tick_ < last) copy_row(guest().row(), stretch.held, rows, row++);
        if (tick_ == asked_) guest().check_quiet();
      } catch (const GuestFailure& failure) {
        if (row == rows.count() && tick_ == last) blame(failure, "after " + tick_text(tick_));
        const int latest = promised_ > 0 ? asked_ : last;
        const bool is_sure = failure.kind == GuestFailure::Kind::nonsense || latest == tick_ + 1;
        if (is_sure || failure.kind == GuestFailure::Kind::death) {
          blame(failure, "at " + tick_text(is_sure ? tick_ + 1 : tick_of_death(latest)));
        }
        blame(failure,
              fmt::format("at {} (or up to tick {}, if it holds rows back)", tick_text(tick_ + 1),
                          promised_ > 0 ? asked_ : std::min(last, tick_ + ticks_in_a_request)));
      }
    }
  }

  void copy_row(const Rows& given, Buttons held, Rows& rows, int row) {
    ++tick_;
    if (own_tick_ && given[0][*own_tick_] != tick_) {
      throw Error(
          fmt::format("at {}, the game's own column 'tick' says otherwise", tick_text(tick_)),
          "hazumi counts from 0 at each reset; leave that column out, or rename it");
    }
    std::ranges::transform(watched_, rows[row].begin(), [&](const Column& column) -> double {
      if (column.id < first_button_id) return rows.cell_like(given[0][column.id], given);
      if (column.id == NamedColumns::tick_id) return tick_;
      return held.has(static_cast<Button>(column.id - first_button_id)) ? 1 : 0;
    });
  }

  /// The rows that a program had not flushed die with it. So the run is played again, asking for
  /// the doubtful ticks one at a time. If it does not die again, the first of those has to do.
  int tick_of_death(int last) {
    Launch muted = program_->launch;
    muted.host.print = [](std::string_view) {};
    int answered = -1;
    try {
      Instance again(program_->recipe, *scene_, muted);
      text_ = requests_->start();
      int sent = 0;
      for (const Stretch& stretch : played_) {
        if (sent >= last) break;
        sent += stretch.ticks;
        requests_->append(text_, stretch, sent > tick_ ? 1 : ticks_in_a_request);
      }
      again.guest().send(text_);
      for (; answered < sent; ++answered) again.guest().row();
    } catch (const GuestFailure& failure) {
      if (failure.kind == GuestFailure::Kind::death) return std::max(answered, tick_) + 1;
    }
    return tick_ + 1;
  }

  /// With the parameters, so that the run of a sweep can be told.
  std::string tick_text(int tick) const {
    std::vector<std::string> values;
    for (const GameParameter& parameter : scene_->settings.sources.game.params) {
      if (parameter.value != parameter.declared) {
        values.push_back(parameter.name + " = " + plain_text(parameter.value));
      }
    }
    return fmt::format("tick {}{}", tick, values.empty() ? "" : " with " + join(values, ", "));
  }

  const Scene* scene_;
  std::shared_ptr<Program> program_;
  std::unique_ptr<Instance> instance_;
  std::optional<Requests> requests_;
  std::vector<Column> watched_;
  std::optional<size_t> own_tick_;  ///< the place of its own column of that name
  std::vector<Stretch> played_;     ///< since the reset
  int tick_ = -1;                   ///< the last that it has answered for
  int asked_ = 0;                   ///< the last that it has been asked for
  int promised_ = 0;                ///< the last that it will be, if that is known
  bool pictures_ = false;
  bool has_shown_ = false;  ///< a picture, in this process
  std::string text_;
};

}  // namespace

std::unique_ptr<Game> program_game(const Scene& scene, const Host& host) {
  check_may_run(scene);
  return std::make_unique<ProgramGame>(scene, std::make_shared<Program>(scene, host));
}

}  // namespace hazumi
