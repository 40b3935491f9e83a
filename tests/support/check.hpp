#pragma once

#include <string>
#include <string_view>

#if CATCH2_MAJOR >= 3
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "sim/base/error.hpp"

/// What the tests need of Catch2, the same under versions 2 and 3.
namespace hazumi::test {

inline auto has(const std::string& part) {
#if CATCH2_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

inline auto near(double value, double margin = 1e-9) {
  return Catch::Matchers::WithinAbs(value, margin);
}

/// "file:line:column: cause (hint)" of the error that `action` throws, or "no error".
template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return label(error.place) + ": " + error.what() +
           (error.hint.empty() ? "" : " (" + error.hint + ")");
  }
  return "no error";
}

}  // namespace hazumi::test
