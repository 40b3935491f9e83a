#include "sim/load/comparison.hpp"

#include <algorithm>
#include <array>

#include "sim/base/error.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/core/state/body.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/columns.hpp"

namespace hazumi {
namespace {

using Test = Comparison::Test;

constexpr double largest = 1e15;

/// Longer signs come before those that they start with.
constexpr std::array<std::pair<std::string_view, Test>, 7> signs{{{"<=", Test::at_most},
                                                                  {">=", Test::at_least},
                                                                  {"!=", Test::unequal},
                                                                  {"==", Test::equal},
                                                                  {"<", Test::less},
                                                                  {">", Test::greater},
                                                                  {"=", Test::equal}}};

bool is_equality(Test test) { return test == Test::equal || test == Test::unequal; }

WrittenComparison with_value(std::string_view subject, Test test, std::string_view rest) {
  WrittenComparison written{std::string(trim(subject)), test, std::string(trim(rest))};
  for (const std::string_view sign : {"+-", "+/-", "±"}) {
    const size_t at = rest.find(sign);
    if (at == std::string_view::npos) continue;
    if (!is_equality(test)) throw Error("a margin goes only with = and !=");
    written.value = trim(rest.substr(0, at));
    written.margin = read_number(trim(rest.substr(at + sign.size())), "the margin", {0, largest});
  }
  return written;
}

double index_of(const std::string& name, const std::vector<std::string>& names,
                const std::string& kind) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw Error("unknown " + kind + " " + in_quotes(name), suggest(name, names));
  }
  return static_cast<double>(found - names.begin());
}

}  // namespace

Comparison WrittenComparison::numeric() const {
  Comparison comparison{test};
  if (value == "true" || value == "false") {
    comparison.value = value == "true" ? 1 : 0;
  } else {
    comparison.value =
        read_number(value, "what " + in_quotes(subject) + " is compared with", {-largest, largest});
  }
  if (margin) comparison.margin = *margin;
  return comparison;
}

WrittenComparison split_comparison(std::string_view text) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    for (const auto& [sign, test] : signs) {
      if (depth == 0 && text.substr(at).starts_with(sign)) {
        return with_value(text.substr(0, at), test, text.substr(at + sign.size()));
      }
    }
  }
  throw Error(in_quotes(text) + " is not a comparison",
              "use one of < <= = >= > !=, as in 'player.y < 100'");
}

Condition read_condition(const WrittenComparison& written, const Settings& settings,
                         const Content& content) {
  Probe probe = find_column(settings, written.subject).probe;
  const Quantity::Text text = probe.quantity->text;
  if (text == Quantity::Text::none) return {probe, written.numeric()};
  if (!is_equality(written.test) || written.margin) {
    throw Error(written.subject + " is text, so it can only be = or != to a name");
  }
  if (text != Quantity::Text::events) {
    return {probe, {written.test, index_of(written.value, names_shown_by(probe, content), "name")}};
  }
  const size_t dot = written.value.find('.');
  if (dot == std::string::npos) {
    throw Error(in_quotes(written.value) + " is no actor's event",
                "write it as ACTOR.EVENT, as in player.land");
  }
  probe.actor = find_actor(settings, written.value.substr(0, dot));
  return {probe,
          {written.test == Test::equal ? Test::has_bit : Test::lacks_bit,
           index_of(written.value.substr(dot + 1), strings_of(event_names), "event")}};
}

}  // namespace hazumi
