#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/content.hpp"
#include "sim/core/control/condition.hpp"
#include "sim/load/settings.hpp"

/// The one grammar of comparisons, for `first(...)`, `expect`, `--target` and behaviour trees:
/// a subject, one of < <= = >= > !=, a value, and after = or != perhaps "+- MARGIN".
namespace hazumi {

struct WrittenComparison {
  std::string subject;
  Comparison::Test test;
  std::string value;
  std::optional<double> margin;

  /// Throws unless the value is a number.
  Comparison numeric() const;
};

WrittenComparison split_comparison(std::string_view text);

/// A comparison whose subject is a column. A column of text is compared with a name, as in
/// "player.animation = walk" or "events = player.land".
Condition read_condition(const WrittenComparison& written, const Settings& settings,
                         const Content& content);

}  // namespace hazumi
