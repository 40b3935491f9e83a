#include "sim/run/axis.hpp"

#include <algorithm>
#include <cmath>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/toml_entries.hpp"

namespace hazumi {

Axis::Axis(const std::string& text) : place_(flag_place("--vary", text)) {
  const size_t equals = text.find('=');
  if (equals == std::string::npos) throw Error(place_, "expected KEY=FROM:TO:STEP or KEY=a,b,c");
  key_ = trim(std::string_view(text).substr(0, equals));
  const std::string_view values = std::string_view(text).substr(equals + 1);

  if (const auto parts = split(values, ':'); parts.size() > 1 && parse_number(parts[0])) {
    if (parts.size() != 3) throw Error(place_, "a range is FROM:TO:STEP");
    const Range any{-1e12, 1e12};
    blaming(place_, [&] {
      set_range(read_number(parts[0], "FROM", any), read_number(parts[1], "TO", any),
                read_number(parts[2], "STEP", any));
    });
    return;
  }
  for (const std::string& word : split_list(values)) {
    if (word.empty()) throw Error(place_, "one of the values is empty");
    words_.push_back(typed_literal("--vary", word));
    if (word.starts_with('{')) add_table(word);
  }
  if (has_tables() && tables_.size() != words_.size()) {
    throw Error(place_, "either all of the values are tables, or none is",
                "put text that starts with a brace in quotes");
  }
  count_ = std::ssize(words_);
}

void Axis::add_table(const std::string& word) {
  tables_.push_back(read_toml_entries(flag_place("--vary", key_ + " = " + word), ""));
  for (Entry& entry : tables_.back()) {
    entry.place = place_;
    entry.from_command_line = true;
  }
}

void Axis::set_range(double from, double to, double step) {
  if (step == 0 || (to - from) * step < 0) throw Error("STEP never gets from FROM to TO");
  const auto is_whole = [&](double value) {
    return std::round(value * units_in_one_) / units_in_one_ == value;
  };
  const double largest = std::max({std::abs(from), std::abs(to), std::abs(step)});
  while (!is_whole(from) || !is_whole(to) || !is_whole(step)) {
    units_in_one_ *= 10;
    if (largest * units_in_one_ > 1e15 || units_in_one_ > 1e22) {
      throw Error("a range can have at most 15 digits");
    }
  }
  const auto in_units = [&](double value) {
    return static_cast<int64_t>(std::round(value * units_in_one_));
  };
  first_ = in_units(from);
  step_ = in_units(step);
  count_ = (in_units(to) - first_) / step_ + 1;
  limits::runs.check(count_);
}

Literal Axis::value(int64_t index) const {
  if (!is_range()) return words_[index];
  return {static_cast<double>(first_ + index * step_) / units_in_one_};
}

std::vector<Entry> Axis::entries(int64_t index) const {
  return has_tables() ? tables_[index] : std::vector{Entry{key_, value(index), place_, true}};
}

std::string Axis::label(int64_t index) const {
  return is_range() ? format_number(std::get<double>(value(index).value))
                    : std::get<Literal::Typed>(words_[index].value).text.value;
}

}  // namespace hazumi
