#include "sim/run/solve/runner.hpp"

#include "sim/io/parallel.hpp"

namespace hazumi {

Runner::Runner(const Quest& quest, Start start)
    : quest_(quest), start_(start), game_(quest.game.another(quest.scene)) {
  game_->watch(quest.watched.columns(), false);
}

Ending Runner::play(const Route& route, const SeeRow& see) {
  constexpr int batch = 256;
  game_->reset(quest_.scene, start_, rows_);
  Ending ending = judge(see);
  while (ending.fortune == Fortune::playing && ending.tick < std::ssize(route)) {
    const auto from = route.begin() + ending.tick;
    ending = step(ending.tick,
                  stretches_of({from, from + std::min<ptrdiff_t>(batch, route.end() - from)}), see);
  }
  return ending;
}

Ending Runner::step(int tick, std::span<const Stretch> input, const SeeRow& see) {
  int count = 0;
  for (const Stretch& stretch : input) count += stretch.ticks;
  rows_.reshape(quest_.watched.columns().size(), tick + 1, count);
  game_->step(input, rows_);
  return judge(see);
}

Ending Runner::judge(const SeeRow& see) const {
  quest_.watched.check_numbers(rows_);
  for (int row = 0; row < rows_.count(); ++row) {
    const Fortune fortune = quest_.judge(rows_, row);
    if (see && fortune != Fortune::lost) see(rows_, row);
    if (fortune != Fortune::playing) return {fortune, rows_.tick(row)};
  }
  return {Fortune::playing, rows_.tick(rows_.count() - 1)};
}

Runner& Crew::operator[](int worker) {
  std::unique_ptr<Runner>& runner = runners_[worker];
  if (runner) return *runner;
  runner = std::make_unique<Runner>(quest_, start_);
  if (quest_.game.about().has_world) runner->play({});  // so that it can be restored
  return *runner;
}

void Crew::share(size_t count, const std::function<void(size_t, Runner&)>& work) {
  for_each_in_order(count, quest_.jobs,
                    [&](size_t index, int worker) { work(index, (*this)[worker]); });
}

void Crew::finish() {
  for (const auto& runner : runners_) {
    if (runner) runner->game().finish();
  }
}

}  // namespace hazumi
