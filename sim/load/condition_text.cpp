#include "sim/load/condition_text.hpp"

#include <array>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/literal.hpp"

namespace hazumi {
namespace {

using Sign = Comparison::Sign;

/// Longer signs come before those that they start with.
constexpr std::array<std::pair<std::string_view, Sign>, 7> signs{{{"<=", Sign::at_most},
                                                                  {">=", Sign::at_least},
                                                                  {"!=", Sign::unequal},
                                                                  {"==", Sign::equal},
                                                                  {"<", Sign::less},
                                                                  {">", Sign::greater},
                                                                  {"=", Sign::equal}}};

constexpr Range any_value{-1e15, 1e15};

bool is_equality(Sign sign) { return sign == Sign::equal || sign == Sign::unequal; }

/// The offsets of the characters that are outside quotes and parentheses, or open them.
std::vector<size_t> outer_offsets(std::string_view text) {
  std::vector<size_t> offsets;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (depth == 0) offsets.push_back(at);
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (depth < 0) throw Error("a ')' closes nothing in " + in_quotes(text));
    if (text[at] != '"' && text[at] != '\'') continue;
    if (const size_t close = text.find(text[at], at + 1); close != std::string_view::npos) {
      at = close;
    }
  }
  if (depth > 0) throw Error("a '(' is never closed in " + in_quotes(text));
  return offsets;
}

bool starts_with_word(std::string_view text, std::string_view word) {
  return text.size() > word.size() && same_in_any_case(text.substr(0, word.size()), word) &&
         (is_space(text[word.size()]) || text[word.size()] == '(');
}

/// A word that comes right after a sign is a value, as a clip called "or" would be.
std::vector<std::string_view> split_at_word(std::string_view text, std::string_view word) {
  std::vector<std::string_view> parts;
  size_t start = 0;
  for (const size_t at : outer_offsets(text)) {
    if (at <= start || !(is_space(text[at - 1]) || text[at - 1] == ')')) continue;
    if (!starts_with_word(text.substr(at), word)) continue;
    const std::string_view part = trim(text.substr(start, at - start));
    if (part.ends_with('=')) continue;
    parts.push_back(part);
    start = at + word.size();
  }
  parts.push_back(text.substr(start));
  return parts;
}

std::string unquoted(std::string_view text) {
  return std::get<Literal::Typed>(typed_literal("", trim(text)).value).text.value;
}

WrittenTest with_value(std::string_view subject, Sign sign, std::string_view rest) {
  WrittenTest written{std::string(trim(subject)), sign, unquoted(rest)};
  written.is_quoted = written.value != trim(rest);
  for (const size_t at : outer_offsets(rest)) {
    for (const std::string_view mark : {"+-", "+/-", "±"}) {
      if (!rest.substr(at).starts_with(mark)) continue;
      if (!is_equality(sign)) throw Error("a margin goes only with = and !=");
      written.value = unquoted(rest.substr(0, at));
      written.margin =
          read_number(trim(rest.substr(at + mark.size())), "the margin", {0, any_value.high});
      return written;
    }
  }
  return written;
}

WrittenTest read_test(std::string_view text) {
  const std::vector<size_t> offsets = outer_offsets(text);
  for (const size_t at : offsets) {
    if (text.substr(at).starts_with("&&") || text.substr(at).starts_with("||")) {
      throw Error("unknown operator " + in_quotes(text.substr(at, 2)),
                  "write 'and', 'or' and 'not'");
    }
  }
  for (const size_t at : offsets) {
    for (const auto& [mark, sign] : signs) {
      if (!text.substr(at).starts_with(mark)) continue;
      return with_value(text.substr(0, at), sign, text.substr(at + mark.size()));
    }
  }
  return {std::string(text)};
}

Formula<WrittenTest> read_part(std::string_view text, int depth) {
  limits::nesting.check(depth);
  text = trim(text);
  if (text.empty()) throw Error("a condition is missing", "write one such as 'player.y < 100'");
  for (const auto& [word, connective] :
       {std::pair{"or", Connective::disjunction}, std::pair{"and", Connective::conjunction}}) {
    const std::vector<std::string_view> parts = split_at_word(text, word);
    if (parts.size() == 1) continue;
    Formula<WrittenTest> joined{connective};
    for (const std::string_view part : parts) joined.parts.push_back(read_part(part, depth));
    return joined;
  }
  if (starts_with_word(text, "not")) {
    return {Connective::negation, {}, {read_part(text.substr(3), depth + 1)}};
  }
  if (text.front() == '(' && outer_offsets(text).size() == 1) {
    return read_part(text.substr(1, text.size() - 2), depth + 1);
  }
  return {Connective::none, read_test(text)};
}

}  // namespace

bool WrittenTest::is_numeric() const {
  return same_in_any_case(value, "true") || same_in_any_case(value, "false") || parse_number(value);
}

Comparison WrittenTest::numeric() const {
  if (!sign) refuse_bare();
  Comparison comparison{*sign};
  if (same_in_any_case(value, "true") || same_in_any_case(value, "false")) {
    comparison.value = same_in_any_case(value, "true") ? 1 : 0;
  } else {
    comparison.value =
        read_number(value, "what " + in_quotes(subject) + " is compared with", any_value);
  }
  if (margin) comparison.margin = *margin;
  return comparison;
}

bool WrittenTest::wants_same_text() const {
  if (!sign) refuse_bare();
  if (!is_equality(*sign) || margin) {
    throw Error(printable(subject) + " is text, so it can only be = or != to a name");
  }
  return sign == Sign::equal;
}

void WrittenTest::refuse_bare() const {
  throw Error(in_quotes(subject) + " is not a comparison",
              "use one of < <= = >= > !=, as in 'player.y < 100'");
}

Formula<WrittenTest> read_formula(std::string_view text) { return read_part(text, 0); }

std::optional<WrittenCall> read_call(std::string_view text) {
  const size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) return std::nullopt;
  return WrittenCall{std::string(trim(text.substr(0, open))),
                     std::string(trim(text.substr(open + 1, text.size() - open - 2)))};
}

std::optional<WrittenTouch> read_touch(const WrittenTest& test) {
  const std::optional<WrittenCall> call = read_call(test.subject);
  if (!call || call->name != "touches") return std::nullopt;
  const std::vector<std::string> names = split_list(call->argument);
  if (names.size() != 2 || test.sign) {
    throw Error("touches takes an actor and an object of the map, and is compared with nothing",
                "as in 'touches(player, exit)' or 'not touches(player, spikes)'");
  }
  return WrittenTouch{names[0], unquoted(names[1])};
}

}  // namespace hazumi
