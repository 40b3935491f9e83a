#include "sim/run/fit/dials.hpp"

#include "sim/base/strings.hpp"

namespace hazumi {

Record Panel::record_of(const Turns& turns, Settings settings) const {
  Record record;
  for (const auto& [place, value] : turns) {
    record.emplace_back(dials[place].key.name, dial_value(dials[place], value, settings));
  }
  return record;
}

Cell dial_value(const Dial& dial, double value, Settings& settings) {
  const Slot slot = dial.key.slot(settings);
  if (std::holds_alternative<bool*>(slot)) return value != 0;
  if (!std::holds_alternative<Choice>(slot)) return value;
  return std::string(words_of(dial.key.parameter->choices)[static_cast<size_t>(value)]);
}

}  // namespace hazumi
