#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hazumi {

/// In this order, `and` is the least of its parts and `or` the greatest.
enum class Truth : uint8_t { no, unknown, yes };

constexpr Truth truth_of(bool holds) { return holds ? Truth::yes : Truth::no; }

enum class Connective : uint8_t { none, conjunction, disjunction, negation };

/// Tests of any kind, joined by `and`, `or` and `not`.
template <class Test>
struct Formula {
  Connective connective = Connective::none;
  Test test{};  ///< where there is no connective
  std::vector<Formula> parts;

  /// `judge` gives the Truth of one test. The negation of an unknown is unknown.
  template <class Judge>
  Truth truth(const Judge& judge) const {
    if (connective == Connective::none) return judge(test);
    Truth result = parts.front().truth(judge);
    if (connective == Connective::negation) {
      return result == Truth::unknown ? result : truth_of(result == Truth::no);
    }
    for (size_t i = 1; i < parts.size(); ++i) {
      const Truth next = parts[i].truth(judge);
      result =
          connective == Connective::conjunction ? std::min(result, next) : std::max(result, next);
    }
    return result;
  }

  /// The same formula over `convert(test)`, which is called in the order of writing.
  template <class Convert>
  auto map(const Convert& convert) const -> Formula<decltype(convert(test))> {
    Formula<decltype(convert(test))> mapped{connective};
    if (connective == Connective::none) mapped.test = convert(test);
    for (const Formula& part : parts) mapped.parts.push_back(part.map(convert));
    return mapped;
  }
};

}  // namespace hazumi
