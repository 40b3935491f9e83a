#include "sim/run/games/program_game.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/run/games/probe_hint.hpp"
#include "sim/run/games/processes.hpp"
#include "sim/run/games/requests.hpp"
#include "sim/run/games/reset_check.hpp"
#include "sim/run/games/useful_buttons.hpp"

namespace hazumi {
namespace {

/// A guest may hold back its rows until a request is done, so requests are kept short enough that
/// it does not look hung.
constexpr int ticks_in_a_request = 64;

/// How many ticks an adapter may play ahead, once the length of its run has been promised.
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
    for (size_t column = 0; column < names.size(); ++column) blank_columns_.push_back(column);
    requests_.emplace(scene, program_->greeting);
  }

  std::unique_ptr<Game> another(const Scene& scene) const override {
    const bool is_same = !program_->plan.code || (scene.window() == program_->window &&
                                                  scene.params().scene.fps == program_->fps &&
                                                  has_background(scene) == has_background(*scene_));
    return is_same ? std::make_unique<ProgramGame>(scene, program_)
                   : program_game(scene, program_->services);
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

  std::vector<std::string> useful_buttons(const Scene& scene, const std::string&) const override {
    const bool lists_all = !program_->plan.code && scene.settings.sources.game.buttons.empty();
    return lists_all && !about().buttons.empty() ? about().buttons
                                                 : usual_buttons(scene, about().buttons);
  }

  void watch(std::span<const Column> columns, bool pictures) override {
    pictures_ = pictures;
    watched_.assign(columns.begin(), columns.end());
  }

  void reset(const Scene& scene, Start start, Rows& rows) override {
    const Reset kind = program_->plan.reset;
    const bool may_reuse = start == Start::reused && kind != Reset::never && promised_ == 0;
    is_shared_ = may_reuse && (kind == Reset::promised || processes_.has_current());
    // An engine's process is killed between the runs of a sweep, since it is slow to exit and has
    // nothing to save.
    const bool is_killed = start != Start::fresh && kind == Reset::never;
    if (!may_reuse && !is_killed) end_process();
    scene_ = &scene;
    requests_.emplace(scene, program_->greeting);
    if (may_reuse && processes_.has_current()) {
      processes_.reuse(scene);
    } else {
      processes_.renew(scene, start != Start::fresh && !may_reuse);
    }
    begin_run(kind == Reset::promised && is_checked_run(processes_.runs_before()), rows);
  }

  void step(std::span<const Stretch> input, Rows& rows) override {
    text_.clear();
    if (promised_ == 0) {
      for (const Stretch& stretch : input) ask_for(stretch);
    } else {
      ask_ahead_of(tick_ + rows.count());
    }
    send(text_);
    receive(input, rows);
  }

  /// A guest can play ahead if its drawing calls come unasked, or if they can be asked for ahead.
  /// They wait in the pipe behind the earlier rows.
  void will_reach(const Promise& promise) override {
    const Greeting& greeting = program_->greeting;
    if (!greeting.has_canvas || !scene_->timeline->waits.empty()) return;
    if (greeting.draws_on_request) is_drawn_ = promise.is_drawn;
    if (!greeting.draws_on_request || is_drawn_) promised_ = promise.last_tick;
  }

  void will_skip(int ticks) override {
    if (program_->greeting.skips_unseen) guest().send(fmt::format("skip {}\n", ticks));
  }

  Picture picture() override {
    const Greeting& greeting = program_->greeting;
    Pixels sent;
    try {
      if (greeting.has_canvas ? greeting.draws_on_request && !is_drawn_ : greeting.width > 0) {
        guest().send("draw\n");
        sent = {greeting.width, greeting.height, 1, [bytes = guest().frame()] { return bytes; }};
      }
    } catch (const GuestFailure& failure) {
      blame(failure, "drawing " + tick_text(tick_));
    }
    return {.pixels = greeting.has_canvas ? drawn_pixels() : sent};
  }

  Pixels level_picture(const Box& area, double scale) override {
    try {
      guest().send(fmt::format("level {} {} {} {} {}\n", area.left, area.top, area.width(),
                               area.height(), scale));
      guest().frame();
    } catch (const GuestFailure& failure) {
      blame(failure, "drawing its level");
    }
    return guest().drawing() != nullptr ? guest().drawing()->picture() : Pixels{};
  }

  Listing list() override {
    try {
      guest().send("list\n");
      return parse_listing(guest().values());
    } catch (const GuestFailure& failure) {
      blame(failure, "listing its values at " + tick_text(tick_));
    }
  }

  void finish() override {
    if (processes_.has_current() && is_shared_) check_last_run();
    end_process();
    processes_.drop_unplayed();
  }

 private:
  static constexpr size_t most_replayed = 100'000;

  void ask_for(const Stretch& stretch) {
    if (requests_->is_behind(*scene_->timeline)) requests_.emplace(*scene_, program_->greeting);
    requests_->append(text_, stretch, ticks_in_a_request);
    if (played_.size() < most_replayed) played_.push_back(stretch);
    asked_ += stretch.ticks;
  }

  /// Asks for ticks beyond the one that is needed. The adapter is also told when the run ends, so
  /// that it can exit meanwhile. Its input stays open, because it may still ask for pixels.
  void ask_ahead_of(int needed) {
    if (asked_ == promised_ || asked_ >= needed + ticks_ahead - ticks_in_a_request) return;
    const int last = std::min(promised_, needed + ticks_ahead);
    while (asked_ < last) {
      int until = is_drawn_ ? asked_ + 1 : promised_;
      while (until < promised_ && !is_drawn_(until)) ++until;
      if (is_drawn_ && program_->greeting.skips_unseen) {
        text_ += fmt::format("skip {}\n", until - asked_ - 1);
      }
      ask_for(scene_->timeline->after(asked_, std::min(until, last)));
      if (is_drawn_ && is_drawn_(asked_)) text_ += "draw\n";
    }
    if (asked_ == promised_) text_ += "end\n";
  }

  Guest& guest() { return processes_.guest(); }

  void send(std::string_view requests) {
    guest().send(requests);
    guest().flush();
    if (check_) check_->send(requests);
  }

  void begin_run(bool is_checked, Rows& rows) {
    check_.reset();
    if (is_checked) check_.emplace(*program_, *scene_);
    number_buttons();
    played_.clear();
    tick_ = -1;
    asked_ = promised_ = 0;
    is_drawn_ = nullptr;
    rows.reshape(watched_.size(), 0, 1);
    text_ = !program_->greeting.has_canvas ? "" : pictures_ ? "drawing 1\n" : "drawing 0\n";
    send(text_ + requests_->start());
    const Stretch nothing{1};
    receive({&nothing, 1}, rows);
  }

  /// Plays the last run again beside a fresh process. State that has leaked from any run so far is
  /// most likely to show now. A plain guest is checked even after one run, so that what the user is
  /// told does not depend on how the runs fell to the workers.
  void check_last_run() {
    const std::vector<Stretch> input = std::move(played_);
    Rows unused;
    begin_run(true, unused);
    for (const Stretch& stretch : input) {
      for (Stretch part = stretch; part.ticks > 0; part.ticks -= ticks_ahead) {
        Stretch batch = part;
        batch.ticks = std::min(part.ticks, ticks_ahead);
        unused.reshape(watched_.size(), tick_ + 1, batch.ticks);
        step({&batch, 1}, unused);
      }
    }
  }

  Pixels drawn_pixels() {
    has_shown_ = true;
    Pixels pixels = guest().drawing() != nullptr ? guest().drawing()->picture() : Pixels{};
    const Rect now{0, 0, pixels.width / pixels.scale, pixels.height / pixels.scale};
    if (const Rect& first = about().canvas; now != first && !now.empty()) {
      program_->log.warn(
          fmt::format("the canvas has become {}x{}, and the picture keeps the {}x{} that it had "
                      "when the game had loaded",
                      now.width(), now.height(), first.width(), first.height()));
    }
    return pixels;
  }

  void end_process() {
    const std::unique_ptr<Instance> instance = processes_.take_current();
    check_.reset();
    if (!instance) return;
    Guest& ended = instance->guest();
    try {
      ended.finish();
    } catch (const GuestFailure& failure) {
      blame(failure, "after " + tick_text(tick_));
    }
    check_probes(ended);
    if (std::exchange(has_shown_, false) &&
        (ended.drawing() == nullptr || !ended.drawing()->has_drawn())) {
      throw Error("the game has drawn nothing by " + tick_text(tick_),
                  "it may need more ticks, some input or a game.start" +
                      std::string(program_->plan.if_blank));
    }
  }

  /// Throws if a probe has never given a value. A run that ends at tick 0 has had no chance to give
  /// one.
  void check_probes(const Guest& ended) const {
    const std::vector<std::string>& names = program_->greeting.columns;
    for (size_t i = 0; i < names.size() && tick_ > 0; ++i) {
      const auto blank = ended.blanks().find(names[i]);
      if (blank == ended.blanks().end() || program_->has_had_value[i]) continue;
      throw Error(fmt::format("probe {} never gave a value: {}", names[i], blank->second),
                  hint_for_probe(*scene_, i, tick_, program_->services));
    }
  }

  /// Renumbers the watched `buttons.NAME` columns, since each variant's timeline numbers its
  /// buttons in the order that it meets them.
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
        while (tick_ < last) {
          copy_row(guest().row(), stretch.held, rows, row++);
          if (is_drawn_ && is_drawn_(tick_)) guest().frame();
        }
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
    if (check_) check_->compare(given);
    std::erase_if(blank_columns_, [&](size_t column) {
      const double cell = given[0][column];
      if (std::isnan(cell) && given.text(cell).empty()) return false;
      return program_->has_had_value[column] = true;
    });
    std::ranges::transform(watched_, rows[row].begin(), [&](const Column& column) -> double {
      if (column.id < first_button_id) return rows.cell_like(given[0][column.id], given);
      if (column.id == NamedColumns::tick_id) return tick_;
      return held.has(static_cast<Button>(column.id - first_button_id)) ? 1 : 0;
    });
  }

  /// Finds the tick on which a program died. The rows that it had not flushed died with it, so the
  /// run is played again, with the unanswered ticks asked for one at a time. If the program
  /// survives this time, the first unanswered tick is blamed.
  int tick_of_death(int last) {
    int answered = -1;
    try {
      const std::unique_ptr<Instance> again = program_->start_muted(*scene_);
      text_ = requests_->start();
      int sent = 0;
      for (const Stretch& stretch : played_) {
        if (sent >= last) break;
        sent += stretch.ticks;
        requests_->append(text_, stretch, sent > tick_ ? 1 : ticks_in_a_request);
      }
      again->guest().send(text_);
      for (; answered < sent; ++answered) again->guest().row();
    } catch (const GuestFailure& failure) {
      if (failure.kind == GuestFailure::Kind::death) return std::max(answered, tick_) + 1;
    }
    return tick_ + 1;
  }

  /// Names a tick, with any parameters that were changed, so that the user can tell which run of a
  /// sweep it is.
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
  Processes processes_{*program_};
  bool is_shared_ = false;  ///< whether the process's last run is to be checked
  std::optional<ResetCheck> check_;
  std::vector<size_t> blank_columns_;  ///< that have had no value here yet
  std::optional<Requests> requests_;
  std::vector<Column> watched_;
  std::optional<size_t> own_tick_;     ///< the place of its own column of that name
  std::vector<Stretch> played_;        ///< since the reset
  int tick_ = -1;                      ///< the last that it has answered for
  int asked_ = 0;                      ///< the last that it has been asked for
  int promised_ = 0;                   ///< the run's last tick, or 0 if that is not known
  std::function<bool(int)> is_drawn_;  ///< set while its pictures are asked for ahead
  bool pictures_ = false;
  bool has_shown_ = false;  ///< a picture, in this process
  std::string text_;
};

}  // namespace

std::unique_ptr<Game> program_game(const Scene& scene, const GuestServices& services) {
  check_may_run(scene);
  return std::make_unique<ProgramGame>(scene, std::make_shared<Program>(scene, services));
}

}  // namespace hazumi
