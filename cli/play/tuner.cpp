#include "cli/play/tuner.hpp"

#include "sim/run/measure.hpp"

namespace hazumi::cli::play {
namespace {

/// The script has changed, so the run that is under way is of no more use.
struct Outdated {};

/// Keeps two columns of every row, to a hundredth, and gives no reading.
class PathMeter : public Meter {
 public:
  PathMeter(size_t x, size_t y, Json& points) : columns_{x, y}, points_(points) {}

  void start(const Scene&) override { points_ = Json::array(); }
  Reading reading() const override { return {}; }

  void see(const Rows& rows) override {
    for (int row = 0; row < rows.count(); ++row) {
      for (const size_t column : columns_) {
        points_.push_back(std::round(rows[row][column] * 100) / 100);
      }
    }
  }

 private:
  std::array<size_t, 2> columns_;
  Json& points_;
};

}  // namespace

/// One game, which plays run after run.
class Tuner::Tracer {
 public:
  Tracer(const SceneRequest& request, const GuestServices& services)
      : loaded_(request, services), scene_(loaded_.scene()) {
    const Game& game = loaded_.game();
    const std::string player = main_actor(game, scene_);
    if (player.empty()) return;
    Warnings unsaid;
    metrics_ = pick_metrics(game, scene_, {}, unsaid);
    std::erase_if(metrics_,
                  [&](const Metric& metric) { return !metric.name.starts_with(player + '.'); });
    metrics_.push_back({.make = [this, player](Feed& feed, const Scene&) {
      const auto place = [&](const char* axis) {
        return feed.watched.add_number(find_column(feed.game, player + axis));
      };
      return std::make_unique<PathMeter>(place(".x"), place(".y"), points_);
    }});
    // Only an adapter's reset is a fresh start by construction.
    const Start start = scene_.settings.sources.game.command.empty() ? Start::reused : Start::fresh;
    measurer_.emplace(game, scene_, metrics_, Runs{.start = start, .may_use_lanes = false});
  }

  /// Returns null if the game has no player to follow.
  Json trace(const Question& question, const Values& values) {
    if (!measurer_) return {};
    scene_ = loaded_.variant(question.script, values);
    const std::span<const Reading> readings = measurer_->measure(question.ticks);
    Json metrics = Json::array();
    for (size_t i = 0; i + 1 < metrics_.size(); ++i) {
      metrics.push_back({{"name", metrics_[i].name},
                         {"unit", metrics_[i].unit},
                         {"value", readings[i] ? Json(*readings[i]) : Json()}});
    }
    return {{"points", std::move(points_)}, {"metrics", metrics}};
  }

 private:
  LoadedGame loaded_;
  Scene scene_;
  std::vector<Metric> metrics_;
  Json points_;
  std::optional<Measurer> measurer_;
};

Tuner::Tuner(SceneRequest request, const GuestServices& services, Outbox& outbox)
    : request_(std::move(request)), services_(services.silenced()), outbox_(outbox) {
  services_.heartbeat = [this, beat = services_.heartbeat] {
    beat();
    const std::lock_guard held(lock_);
    if (is_stopping_ || latest_.script != current_.script) throw Outdated{};
  };
  thread_ = std::thread([this] { work(); });
}

Tuner::~Tuner() {
  {
    const std::lock_guard held(lock_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Tuner::ask(Question question) {
  const std::lock_guard held(lock_);
  latest_ = std::move(question);
  changed_.notify_all();
}

Json Tuner::answer(const Question& question) {
  if (!tracer_) tracer_ = std::make_unique<Tracer>(request_, services_);
  if (unchanged_.is_null()) unchanged_ = tracer_->trace(question, {});
  if (question.values.empty()) return {{"now", unchanged_}};
  return {{"now", tracer_->trace(question, question.values)}, {"before", unchanged_}};
}

void Tuner::work() {
  for (bool must_retry = false;;) {
    std::unique_lock held(lock_);
    changed_.wait(held, [&] { return is_stopping_ || must_retry || latest_ != current_; });
    if (is_stopping_) return;
    const Question last = std::exchange(current_, latest_);
    held.unlock();
    must_retry = false;
    if (current_.loads != last.loads) tracer_.reset();
    if (current_.loads != last.loads || current_.script != last.script) unchanged_ = {};
    try {
      Json paths = current_.ticks > 0 ? answer(current_) : Json::object();
      paths["values"] = current_.values;
      outbox_.post("paths", paths);
      continue;
    } catch (const Outdated&) {
      must_retry = true;
    } catch (const StepAside&) {
      must_retry = !std::exchange(services_.has_stepped_aside, true);
    } catch (const std::exception& error) {
      outbox_.post("paths", {{"error", text_of(error)}, {"values", current_.values}});
    }
    tracer_.reset();
  }
}

}  // namespace hazumi::cli::play
