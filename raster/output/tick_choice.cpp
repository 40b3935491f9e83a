#include "raster/output/tick_choice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"

namespace hazumi {

ChosenTicks choose_ticks(const TickChoice& choice, int natural_length, bool has_still,
                         bool has_sequence) {
  const int length = choice.length.value_or(
      std::max({natural_length, choice.to.value_or(1), choice.at.value_or(1)}));
  const auto check_within = [&](const char* flag, std::optional<int> tick) {
    if (tick <= length) return;
    throw Error(fmt::format("{} {} is past the end of the run, at tick {}", flag, *tick, length),
                "make the run longer with --ticks");
  };
  check_within("--from", choice.from);
  check_within("--to", choice.to);
  check_within("--at", choice.at);

  Ticks sequence{choice.from.value_or(1), choice.to.value_or(length), choice.every.value_or(1)};
  if (sequence.from > sequence.to) {
    throw Error(fmt::format("--from {} comes after --to {}", sequence.from, sequence.to));
  }
  if (choice.at && !(has_still && has_sequence)) {
    if (choice.from || choice.to || choice.every) {
      throw Error("--at picks one tick, so it does not go with --from, --to or --every");
    }
    sequence = {*choice.at, *choice.at};
  }
  if (has_sequence) limits::frames.check(sequence.count());
  return {sequence, choice.at.value_or(sequence.last())};
}

}  // namespace hazumi
