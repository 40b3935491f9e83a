#pragma once

#include <optional>
#include <string>

#include "sim/base/formula.hpp"
#include "sim/core/control/comparison.hpp"

namespace hazumi {

/// The one grammar of conditions, for `first(...)`, `expect`, `--target` and behaviour trees:
///
///   condition  = all {"or" all}
///   all        = part {"and" part}
///   part       = "not" part | "(" condition ")" | SUBJECT [SIGN VALUE ["+-" MARGIN]]
///
/// What a subject may be is for each user to say.
struct WrittenTest {
  std::string subject;
  std::optional<Comparison::Sign> sign;  ///< none for a bare subject
  std::string value;                     ///< without any quotes
  std::optional<double> margin;
  bool is_quoted = false;

  bool is_numeric() const;

  /// Throws unless the value is a number.
  Comparison numeric() const;

  /// Whether it is = rather than !=. Throws unless it could be a test of text.
  bool wants_same_text() const;

  /// For a bare subject where one cannot stand.
  [[noreturn]] void refuse_bare() const;
};

Formula<WrittenTest> read_formula(std::string_view text);

/// "name(argument)".
struct WrittenCall {
  std::string name;
  std::string argument;
};

std::optional<WrittenCall> read_call(std::string_view text);

/// "touches(ACTOR, OBJECT)".
struct WrittenTouch {
  std::string actor;
  std::string object;
};

std::optional<WrittenTouch> read_touch(const WrittenTest& test);

}  // namespace hazumi
