#include "sim/load/timeline_script.hpp"

#include <algorithm>
#include <functional>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

class ScriptReader {
 public:
  /// Gives the place of a byte offset into the current line.
  using Locate = std::function<Place(size_t offset)>;

  explicit ScriptReader(Locate locate) : locate_(std::move(locate)) {}

  void read_line(std::string_view line) {
    line_.assign(line.substr(0, line.find('#')));
    constexpr std::string_view no_break = "\u00A0";
    for (size_t at = line_.find(no_break); at != std::string::npos; at = line_.find(no_break, at)) {
      line_.replace(at, no_break.size(), "  ");
    }
    try {
      for (const std::string_view span : split(line_, ';')) read_span(words_of(span, " \t\r,+"));
    } catch (Error& error) {
      error.place = locate_(word_.data() - line_.data());
      throw;
    }
  }

  Timeline finish() {
    if (!open_.empty()) throw Error(open_.back(), "this repeat has no end");
    return std::move(timeline_);
  }

 private:
  using Words = std::vector<std::string_view>;

  void read_span(const Words& words) {
    if (words.empty()) return;
    word_ = words.front();
    const std::string first = lower_case(word_);
    if (first == "repeat") return begin_repeat(words);
    if (first == "end") return end_repeat(words);
    if (!parse_number(first)) refuse_start(first);

    const int ticks = read_integer(first, "the length of a span", {0, limits::ticks.most});
    Buttons held;
    for (size_t i = 1; i < words.size(); ++i) held.add(read_button(word_ = words[i]));
    timeline_.hold(held, ticks);
    limits::button_changes.check(timeline_.spans());
  }

  void begin_repeat(const Words& words) {
    if (words.size() != 2) throw Error("repeat takes one count", "as in 'repeat 3'");
    open_.push_back(locate_(word_.data() - line_.data()));
    limits::nesting.check(std::ssize(open_));
    word_ = words[1];
    timeline_.begin_repeat(read_integer(word_, "the count of a repeat", {0, limits::ticks.most}));
  }

  void end_repeat(const Words& words) {
    if (open_.empty()) throw Error("this end has no repeat");
    if (words.size() > 1) throw Error("nothing may follow end", "part spans with ';'");
    open_.pop_back();
    timeline_.end_repeat();
  }

  [[noreturn]] void refuse_start(const std::string& word) const {
    const std::vector<std::string> keywords{"repeat", "end"};
    throw Error("expected a number of ticks, not " + in_quotes(word_),
                nearest_name(word, keywords)
                    ? suggest(word, keywords)
                    : "a span is written '12 right jump'; a CSV table needs a 'tick' column");
  }

  Locate locate_;
  std::string line_;
  std::string_view word_;  ///< the part of `line_` that an error would be about
  std::vector<Place> open_;
  Timeline timeline_;
};

}  // namespace

std::optional<Button> parse_button(std::string_view word) {
  const std::string name = lower_case(word);
  for (size_t i = 0; i < button_names.size(); ++i) {
    if (name == button_names[i] || name == lower_case(button_letters.substr(i, 1))) {
      return static_cast<Button>(i);
    }
  }
  return std::nullopt;
}

Button read_button(std::string_view word) {
  if (const auto button = parse_button(word)) return *button;
  throw Error("unknown button " + in_quotes(word),
              parse_number(word) ? "start each span on a new line, or after ';'"
                                 : suggest(word, strings_of(button_names)));
}

Timeline read_timeline_script(LineReader& lines) {
  ScriptReader reader([&](size_t offset) { return lines.place(offset); });
  for (int64_t bytes = 0; lines.next();) {
    bytes += std::ssize(lines.line()) + 1;
    limits::file_bytes.check(bytes - 1, lines.name());  // the last line need not have ended
    reader.read_line(lines.line());
  }
  return reader.finish();
}

Timeline read_timeline_script(const Text& text) {
  const auto lines = split(text.value, '\n');
  int number = 0;
  ScriptReader reader([&](size_t offset) {
    return text.place_of(number + 1, 1 + count_characters(lines[number].substr(0, offset)));
  });
  for (; number < std::ssize(lines); ++number) reader.read_line(lines[number]);
  return reader.finish();
}

}  // namespace hazumi
