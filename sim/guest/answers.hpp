#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/rows.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/table.hpp"

namespace hazumi {

/// What a guest says of itself before it is first reset. docs/protocol.md has the lines.
struct Greeting {
  std::vector<std::string> columns;
  Record parameters;                 ///< with their defaults
  std::vector<std::string> buttons;  ///< none if it does not say
  bool has_pointer = false;
  bool takes_strengths = false;   ///< of its own buttons
  bool finds_targets = false;     ///< for the pointer, among its elements or nodes
  bool has_canvas = false;        ///< its pictures come as drawing calls
  bool draws_on_request = false;  ///< and those come only after `draw`
  bool skips_unseen = false;      ///< it gains from being told how many ticks pass before a picture
  bool has_shapes = false;        ///< it can draw its collision shapes, and its level
  int width = 0;                  ///< of its pictures; 0 if it draws none
  int height = 0;
  std::string background;  ///< the colour behind them, if it says

  Record versions;  ///< of the programs that play it, by their names

  bool operator==(const Greeting&) const = default;
};

/// Reads a guest's side of the protocol from bytes, however they are cut up. It knows nothing of
/// processes.
///
/// Each `read` returns false if its answer has not all come yet, and throws if something else has.
/// The error's text is worded to follow "the game ".
class AnswerReader {
 public:
  /// The functions that take the lines which a guest may send at any time.
  struct Listeners {
    std::function<void(std::string_view line)> print;
    std::function<void(std::string_view text)> warn;
    std::function<void(std::string_view calls, bool wants_answer)> draw;
    std::function<void(std::string_view question)> source = [](std::string_view) {};
    std::function<void(std::string_view path)> read = [](std::string_view) {};
    std::function<void()> restore_files = [] {};
  };

  explicit AnswerReader(Listeners listeners) : listeners_(std::move(listeners)) {}

  void feed(std::string_view bytes);

  bool read_greeting();
  const Greeting& greeting() const { return greeting_; }

  /// What the guest has said with @blank: why a column has had no value, by its name.
  const std::map<std::string, std::string>& blanks() const { return blanks_; }

  /// Makes `row` a single row of every column.
  bool read_row(Rows& row);

  /// Reads the bytes of a picture. They stay valid until the reader is next called.
  bool read_frame(std::string_view& pixels);

  /// Reads the JSON of an adapter's @values, which stays valid as long as a picture does.
  bool read_values(std::string_view& json);

  /// Throws if any answer has come, since none is due.
  void read_nothing();

  /// The start of a line whose end has not come yet.
  std::string_view unfinished_line() const;

 private:
  struct Answer {
    std::string_view word;  ///< such as "@row"
    std::string_view rest;
    std::string_view line;
  };

  /// What a column has held so far.
  enum class Held : uint8_t { nothing, numbers, text };

  std::optional<Answer> next_answer();
  std::optional<std::string_view> take_bytes(size_t size);
  const std::vector<CsvCell>& cells_of(const Answer& answer);
  std::vector<std::string> names_in(const Answer& answer);
  void read_ability(const Answer& answer);
  double cell_of(size_t column, Rows& row);

  Listeners listeners_;
  std::string bytes_;
  size_t taken_ = 0;
  size_t searched_ = 0;  ///< there is no line end between `taken_` and this
  bool in_frame_ = false;
  std::optional<size_t> calls_due_;  ///< the size of drawing calls whose line has come
  std::string calls_word_;
  Greeting greeting_;
  std::map<std::string, std::string> blanks_;
  std::vector<Held> held_;
  std::vector<CsvCell> cells_;
  std::string unquoted_;
};

}  // namespace hazumi
