#include "cli/play/session.hpp"

#include "cli/play/parameters.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"

namespace hazumi::cli::play {
namespace {

using namespace std::chrono_literals;

/// A game that falls further behind than this slows down, and a long way is played in such pieces.
constexpr int most_ticks_at_once = 15;
constexpr size_t most_undos = 20;

}  // namespace

Session::Session(std::shared_ptr<const LoadedGame> loaded, InputLog log, Outbox& outbox,
                 Tuner& tuner)
    : outbox_(outbox),
      tuner_(tuner),
      controls_(loaded->scene(), loaded->game().about()),
      log_(std::move(log)),
      playhead_(log_.length()) {
  take_game(std::move(loaded));
}

void Session::take(const Json& command) {
  const std::lock_guard held(lock_);
  const std::string verb = command.at("do");
  if (verb == "input") {
    const bool is_press = controls_.hear(command);
    if (!is_press || mode_ == Mode::recording || !error_.empty()) return;
    record();
  }
  if (verb == "record") record();
  if (verb == "pause") set_mode(Mode::paused);
  if (verb == "replay") {
    if (playhead_ == log_.length()) seek(0);
    set_mode(Mode::replaying);
  }
  if (verb == "seek") seek(command.at("tick"));
  if (verb == "step") {
    if (playhead_ == log_.length() && command.at("ticks") == 1) log_.add({}, {});
    seek(playhead_ + std::clamp(command.at("ticks").get<int>(), -playhead_, log_.length()));
  }
  if (verb == "speed") speed_ = std::clamp(command.at("speed").get<double>(), 0.01, 1.0);
  if (verb == "undo") undo();
  if (verb == "set") {
    set_values(command.at("values"));
    set_mode(Mode::paused);
  }
  if (verb == "mark") {
    const auto end_of = [](const Json& tick) {
      return tick.is_null() ? std::nullopt : std::optional<int>(tick);
    };
    from_ = end_of(command.at("from"));
    to_ = end_of(command.at("to"));
  }
  // After a failure, whatever the user does to the run is a reason to try it again.
  if (is_among(verb, "record replay seek step undo set") && !error_.empty()) must_load_ = true;
  publish();
}

void Session::set_mode(Mode mode) {
  if (mode != Mode::recording) controls_.let_go();
  mode_ = mode;
  next_tick_at_.reset();
}

void Session::seek(int tick) {
  set_mode(Mode::paused);
  playhead_ = std::clamp(tick, 0, log_.length());
  const Message picture = pictures_.near(playhead_);
  if (picture) outbox_.post("picture", picture);
  drawn_tick_ = -1;
  restart_at_ = Clock::now() + (picture && !loaded_->game().about().can_save ? 150ms : 0ms);
}

/// Plays on from the playhead, in place of whatever came after it.
void Session::record() {
  if (playhead_ < log_.length()) {
    if (replaced_.size() == most_undos) replaced_.erase(replaced_.begin());
    replaced_.push_back(log_);
    log_.cut_to(playhead_);
    pictures_.forget_after(playhead_);
    has_new_buttons_ = true;
    if (ordered_tick_ > playhead_) ++edition_;
  }
  set_mode(Mode::recording);
}

void Session::undo() {
  if (replaced_.empty()) return;
  log_ = std::move(replaced_.back());
  replaced_.pop_back();
  log_.cut_to(log_.length());  // which makes it news
  outdate_run(0ms);
  seek(playhead_);
}

/// The picture waits for the slider to rest, so that the paths bend over a picture that stays
/// still.
void Session::set_values(Values values) {
  const Scene variant = loaded_->variant("", values);
  values_ = std::move(values);
  outdate_run(300ms);
  outbox_.post("change", {{"flags", join(strings_of(set_flags(values_), shell_word), " ")},
                          {"patch", patch_for(loaded_->game(), variant)}});
}

void Session::outdate_run(Clock::duration wait) {
  ++edition_;
  pictures_.forget_after(-1);
  drawn_tick_ = -1;
  restart_at_ = Clock::now() + wait;
}

void Session::reload() {
  const std::lock_guard held(lock_);
  must_load_ = true;
  ++loads_;
  if (mode_ == Mode::recording) set_mode(Mode::paused);
  publish();
}

void Session::stop() {
  const std::lock_guard held(lock_);
  is_stopping_ = true;
  changed_.notify_all();
}

Session::Snapshot Session::snapshot() const {
  const std::lock_guard held(lock_);
  const int last = std::max(log_.length(), 1);
  const int from = std::clamp(from_.value_or(1), 1, last);
  return {log_.script(), values_, from, std::clamp(to_.value_or(last), from, last)};
}

void Session::take_game(std::shared_ptr<const LoadedGame> loaded) {
  const Json parameters = parameters_of(*loaded);
  const std::lock_guard held(lock_);
  controls_.follow(loaded->scene(), loaded->game().about());
  loaded_ = std::move(loaded);
  error_.clear();
  // A value whose parameter has gone, or that the source has now taken over, is no change any more.
  Values values;
  for (const Json& parameter : parameters) {
    const auto changed = values_.find(parameter["name"]);
    if (changed != values_.end() &&
        Json::parse(changed->second, nullptr, false) != parameter["value"]) {
      values.insert(*changed);
    }
  }
  set_values(values);
  restart_at_ = Clock::now();
  outbox_.post("game", {{"parameters", parameters},
                        {"fps", loaded_->scene().params().scene.fps},
                        {"has_player", !main_actor(loaded_->game(), loaded_->scene()).empty()}});
  publish();
}

void Session::take_picture(int64_t edition, int tick, const Message& picture) {
  const std::lock_guard held(lock_);
  if (edition != edition_ || tick > log_.length()) return;
  pictures_.add(tick, picture);
  if (tick == playhead_ || mode_ != Mode::paused) outbox_.post("picture", picture);
  if (tick == playhead_) drawn_tick_ = tick;
}

void Session::fail(const std::string& error) {
  const std::lock_guard held(lock_);
  error_ = error;
  set_mode(Mode::paused);
  publish();
}

/// Moves the playhead on by the ticks that are due. If drawing has taken long, those are several.
void Session::pass_time() {
  const auto period = std::chrono::duration_cast<Clock::duration>(
      1s / (speed_ * loaded_->scene().params().scene.fps));
  const Clock::time_point now = Clock::now();
  next_tick_at_ = std::max(next_tick_at_.value_or(now), now - (most_ticks_at_once - 1) * period);
  for (; *next_tick_at_ <= now; *next_tick_at_ += period) {
    if (playhead_ == log_.length() &&
        (mode_ == Mode::replaying || playhead_ == limits::ticks.most)) {
      set_mode(Mode::paused);
      break;
    }
    if (mode_ == Mode::recording) has_new_buttons_ |= controls_.record_tick(log_);
    ++playhead_;
  }
  publish();
}

Order Session::order_to_play(int run_tick, int last) {
  ordered_tick_ = last;
  const auto first = log_.moves().begin();
  return {.kind = Order::Kind::play,
          .edition = edition_,
          .script =
              std::exchange(has_new_buttons_, false) ? std::optional(log_.script()) : std::nullopt,
          .moves = {first + run_tick, first + last},
          .names = log_.names().all(),
          .draws = last == playhead_};
}

Order Session::next_order(int run_tick, int64_t run_edition) {
  for (std::unique_lock held(lock_);;) {
    if (is_stopping_) return {Order::Kind::stop};
    if (std::exchange(must_load_, false)) return {Order::Kind::load};
    const bool has_run = run_tick >= 0 && run_tick <= playhead_ && run_edition == edition_;
    const bool is_shown = has_run && run_tick == playhead_ && drawn_tick_ == playhead_;
    if (!error_.empty() || (is_shown && mode_ == Mode::paused)) {
      changed_.wait(held);
    } else if (!has_run && Clock::now() < restart_at_) {
      changed_.wait_until(held, Clock::time_point(restart_at_));
    } else if (!has_run) {
      next_tick_at_.reset();
      return {Order::Kind::restart, edition_, log_.script(), values_};
    } else if (!is_shown) {
      return order_to_play(run_tick, std::min(playhead_, run_tick + most_ticks_at_once));
    } else if (next_tick_at_ && Clock::now() < *next_tick_at_) {
      changed_.wait_until(held, Clock::time_point(*next_tick_at_));
    } else {
      pass_time();
    }
  }
}

void Session::publish() {
  constexpr std::array modes{"paused", "replaying", "recording"};
  outbox_.post("state", {{"mode", modes[static_cast<int>(mode_)]},
                         {"playhead", playhead_},
                         {"length", log_.length()},
                         {"speed", speed_},
                         {"from", from_ ? Json(*from_) : Json()},
                         {"to", to_ ? Json(*to_) : Json()},
                         {"values", values_},
                         {"can_undo", !replaced_.empty()},
                         {"error", error_}});
  if (log_.take_news()) outbox_.post("presses", {{"lanes", log_.presses()}});
  if (mode_ == Mode::recording) {
    tuner_.ask({loads_});
  } else if (!next_tick_at_) {
    tuner_.ask({loads_, log_.script(), log_.length(), values_});
  }
  changed_.notify_all();
}

}  // namespace hazumi::cli::play
