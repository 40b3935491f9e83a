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

/// Takes the text up to the first of `ends` that is not within the quotes of a pointer's target.
std::string_view take_unquoted(std::string_view& text, std::string_view ends) {
  size_t size = 0;
  for (; size < text.size() && ends.find(text[size]) == std::string_view::npos; ++size) {
    if (size == 0 || text[size - 1] != '@' || (text[size] != '"' && text[size] != '\'')) continue;
    size = std::min(text.find(text[size], size + 1), text.size() - 1);
  }
  const std::string_view piece = text.substr(0, size);
  text.remove_prefix(std::min(size + 1, text.size()));
  return piece;
}

class ScriptReader {
 public:
  /// Gives the place of a byte offset into the current line.
  using Locate = std::function<Place(size_t offset)>;

  ScriptReader(ButtonNames names, Locate locate)
      : names_(std::move(names)), locate_(std::move(locate)) {}

  void read_line(std::string_view line) {
    line_.assign(take_unquoted(line, "#"));
    for (size_t at = 0; (at = line_.find(no_break_space, at)) != std::string::npos;) {
      line_.replace(at, no_break_space.size(), "  ");
    }
    try {
      for (std::string_view rest = line_; !rest.empty();) read_span(take_unquoted(rest, ";"));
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
    span_.remove_prefix(std::min(span_.find_first_not_of(separators), span_.size()));
    const std::string_view word = take_unquoted(span_, separators);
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
    AnalogInput analog;
    int wait = -1;
    while (next_word()) {
      if (word_.front() == '@') {
        read_pointer(analog);
      } else if (same_in_any_case(word_, "until") && !trim(span_).empty()) {
        wait = read_wait(length.has_value());
      } else if (same_in_any_case(word_, "until") && !length) {
        throw Error("until needs a condition", "as in 'right until landed'");
      } else if (word_.find('=') != std::string_view::npos) {
        read_strength(held, analog);
      } else {
        held.add(names_.read(word_));
      }
    }
    timeline_.hold(held, ticks, analog, wait);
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

  /// "BUTTON=STRENGTH".
  void read_strength(Buttons& held, AnalogInput& analog) {
    if (!names_.is_open()) {
      throw Error("the built-in rules take no strengths", "they are for a scene with a [game]");
    }
    std::string_view rest = word_;
    const Button button = names_.read(take_until(rest, '='));
    if (held.has(button)) throw Error("this button is in the span twice");
    const double strength = read_number(rest, "a button's strength", {0, 1});
    if (strength == 0) return;
    held.add(button);
    analog.strengths.emplace_back(button, strength);
  }

  /// A target in quotes, or "@X,Y", of which the comma has made two words.
  void read_pointer(AnalogInput& analog) {
    if (!names_.is_open()) {
      throw Error("the built-in rules have no pointer", "it is for a scene with a [game]");
    }
    const std::string_view place = word_.substr(1);
    analog.pointer.reset();
    analog.target.clear();
    if (place.size() > 2 && (place[0] == '"' || place[0] == '\'') && place.back() == place[0]) {
      analog.target = trim(place.substr(1, place.size() - 2));
      if (!analog.target.empty() && analog.target == printable(analog.target)) return;
    }
    const auto x = parse_number(place);
    const auto y = x && next_word() ? parse_number(word_) : std::nullopt;
    if (!y) {
      throw Error("the pointer's place is written @X,Y or @\"SELECTOR\"",
                  "as in '5 click @120,80'");
    }
    analog.pointer = {*x, *y};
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
