#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "sim/base/place.hpp"
#include "sim/base/ranges.hpp"

namespace hazumi {

/// The one thing that library code throws: what is wrong, where, and what to do about it.
struct Error : std::runtime_error {
  explicit Error(const std::string& cause, std::string advice = {})
      : std::runtime_error(cause), hint(std::move(advice)) {}
  Error(Place where, const std::string& cause, std::string advice = {})
      : std::runtime_error(cause), place(std::move(where)), hint(std::move(advice)) {}

  Place place;
  std::string hint;
  int system_code = 0;  ///< errno, where the operating system refused something
};

/// Something that the user should know, but that does not stop the work.
struct Warning {
  Place place;
  std::string message;
  std::string hint;
};

using Warnings = std::vector<Warning>;

/// Adds it, unless the same has been said.
inline void warn_once(Warnings& warnings, Warning warning) {
  if (contains(warnings, warning.message, &Warning::message)) return;
  warnings.push_back(std::move(warning));
}

/// Runs `action`, and gives `place` to any error that comes out of it without one. This lets a
/// parser of plain values stay ignorant of where they were written.
template <class Action>
decltype(auto) blaming(const Place& place, Action&& action) {
  try {
    return std::forward<Action>(action)();
  } catch (Error& error) {
    if (error.place.file.empty()) error.place = place;
    throw;
  }
}

}  // namespace hazumi
