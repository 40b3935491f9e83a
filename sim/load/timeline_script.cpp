#include "sim/load/timeline_script.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/condition_text.hpp"

namespace hazumi {
namespace {

constexpr std::string_view separators = " \t\r,+";

class ScriptReader {
 public:
  /// Gives the place of a byte offset into the current line.
  using Locate = std::function<Place(size_t offset)>;

  ScriptReader(ButtonNames names, Locate locate)
      : names_(std::move(names)), locate_(std::move(locate)) {}

  void read_line(std::string_view line) {
    line_.assign(before_comment(line));
    for (size_t at = 0; (at = line_.find(no_break_space, at)) != std::string::npos;) {
      line_.replace(at, no_break_space.size(), "  ");
    }
    try {
      for (std::string_view rest = line_; !rest.empty();) read_span(take_until(rest, ';'));
    } catch (Error& error) {
      error.place = locate_(word_.data() - line_.data());
      throw;
    }
  }

  Timeline finish() {
    if (!open_.empty()) throw Error(open_.back(), "this repeat has no end");
    timeline_.names = names_.all();
    return std::move(timeline_);
  }

 private:
  /// Moves on to the span's next word, if it has one.
  bool next_word() {
    const std::string_view word = take_word(span_, separators);
    if (!word.empty()) word_ = word;
    return !word.empty();
  }

  void read_span(std::string_view span) {
    span_ = span;
    if (!next_word()) return;
    if (const auto length = parse_number(word_)) return hold(*length);
    if (same_in_any_case(word_, "repeat")) return begin_repeat();
    if (same_in_any_case(word_, "end")) return end_repeat();
    const auto is_until = [](std::string_view word) { return same_in_any_case(word, "until"); };
    if (std::ranges::none_of(words_of(span, separators), is_until)) refuse_start(lower_case(word_));
    span_ = span;
    hold({});
  }

  void hold(std::optional<double> length) {
    const int ticks = checked_integer(length.value_or(longest_wait), "the length of a span",
                                      {0, limits::ticks.most});
    Buttons held;
    std::optional<Vec2> pointer;
    int wait = -1;
    while (next_word()) {
      if (word_.front() == '@') {
        pointer = read_pointer();
      } else if (same_in_any_case(word_, "until") && !trim(span_).empty()) {
        wait = read_wait(length.has_value());
      } else if (same_in_any_case(word_, "until") && !length) {
        throw Error("until needs a condition", "as in 'right until landed'");
      } else {
        held.add(names_.read(word_));
      }
    }
    timeline_.hold(held, ticks, pointer, wait);
    limits::button_changes.check(timeline_.spans());
  }

  /// The rest of the span is a condition. Returns its number.
  int read_wait(bool has_limit) {
    word_ = trim(std::exchange(span_, {}));
    read_formula(word_);
    std::vector<Timeline::Wait>& waits = timeline_.waits;
    const auto same = std::ranges::find_if(waits, [&](const Timeline::Wait& wait) {
      return wait.condition == word_ && wait.has_limit == has_limit;
    });
    if (same != waits.end()) return static_cast<int>(same - waits.begin());
    limits::named_tables.check(std::ssize(waits) + 1);
    waits.push_back({std::string(word_), locate_(word_.data() - line_.data()), has_limit});
    return static_cast<int>(waits.size()) - 1;
  }

  /// "@X,Y", of which the comma has made two words.
  Vec2 read_pointer() {
    if (!names_.is_open()) {
      throw Error("the built-in rules have no pointer", "it is for a scene with a [game]");
    }
    const auto x = parse_number(word_.substr(1));
    const auto y = x && next_word() ? parse_number(word_) : std::nullopt;
    if (!y) throw Error("the pointer's place is written @X,Y", "as in '5 click @120,80'");
    return {*x, *y};
  }

  void begin_repeat() {
    open_.push_back(locate_(word_.data() - line_.data()));
    limits::nesting.check(std::ssize(open_));
    if (!next_word() || next_word()) throw Error("repeat takes one count", "as in 'repeat 3'");
    timeline_.begin_repeat(read_integer(word_, "the count of a repeat", {0, limits::ticks.most}));
  }

  void end_repeat() {
    if (open_.empty()) throw Error("this end has no repeat");
    if (next_word()) throw Error("nothing may follow end", "part spans with ';'");
    open_.pop_back();
    timeline_.end_repeat();
  }

  [[noreturn]] void refuse_start(const std::string& word) const {
    const std::vector<std::string> keywords{"repeat", "end"};
    throw Error("expected a number of ticks, not " + in_quotes(word_),
                nearest_name(word, keywords) ? suggest(word, keywords)
                                             : "a span is written '12 right jump' or 'right until "
                                               "landed'; a CSV table needs a 'tick' column");
  }

  ButtonNames names_;
  Locate locate_;
  std::string line_;
  std::string_view span_;  ///< what is left of it
  std::string_view word_;  ///< the part of `line_` that an error would be about
  std::vector<Place> open_;
  Timeline timeline_;
};

}  // namespace

Timeline read_timeline_script(LineReader& lines, const ButtonNames& names) {
  ScriptReader reader(names, [&](size_t offset) { return lines.place(offset); });
  lines.limit_size();
  while (lines.next()) reader.read_line(lines.line());
  return reader.finish();
}

Timeline read_timeline_script(const Text& text, const ButtonNames& names) {
  std::string_view line;
  int number = 1;
  ScriptReader reader(names, [&](size_t offset) {
    return text.place_of(number, 1 + count_characters(line.substr(0, offset)));
  });
  for (std::string_view rest = text.value; !rest.empty(); ++number) {
    reader.read_line(line = take_line(rest));
  }
  return reader.finish();
}

}  // namespace hazumi
