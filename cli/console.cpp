#include "cli/console.hpp"

#include <mutex>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/paths.hpp"
#include "sim/os/machine.hpp"

namespace hazumi::cli {
namespace {

/// Whether the problem shows letters that may have been misread, their file not being UTF-8.
bool may_be_garbled(const Warning& problem) {
  if (is_ascii(problem.message + excerpt(problem.place)) || !is_file(problem.place.file)) {
    return false;
  }
  try {
    LineReader lines(problem.place.file);
    for (lines.limit_size(); !lines.has_windows_1252() && lines.next();) continue;
    return lines.has_windows_1252();
  } catch (const Error&) {
    return false;
  }
}

void print_problem(std::string_view kind, int colour, const Warning& problem) {
  const bool coloured = is_interactive() && os::variable("NO_COLOR").empty();
  const std::string where = label(problem.place);
  std::string text =
      fmt::format("{}: {}: {}\n", where.empty() ? "hazumi" : printable(where),
                  coloured ? fmt::format("\x1b[1;{}m{}\x1b[0m", colour, kind) : std::string(kind),
                  problem.message);
  text += excerpt(problem.place);
  if (!problem.hint.empty()) text += "  hint: " + problem.hint + '\n';
  if (may_be_garbled(problem)) {
    text += "  hint: this file is not UTF-8, and was read as Windows-1252. Save it as UTF-8\n";
  }
  print_raw(text);
}

}  // namespace

void print_data(std::string_view text) { write_file("-", text); }

void print_note(std::string_view line) { print_raw(std::string(line) + '\n'); }

void print_error(const Error& error) {
  print_problem("error", 31, {error.place, error.what(), error.hint});
}

void print_warnings(Warnings& warnings) {
  for (const Warning& warning : warnings) print_problem("warning", 33, warning);
  warnings.clear();
}

bool is_interactive() {
  return os::is_terminal(os::standard_error) && os::variable("TERM") != "dumb";
}

bool prints_to_stdout(const std::string& path) { return stream_named(path) == os::standard_output; }

bool prints_to_terminal(const std::string& path) {
  return prints_to_stdout(path) && os::is_terminal(os::standard_output);
}

void print_raw(std::string_view text) {
  static std::mutex turn;
  const std::lock_guard held(turn);
  for (int64_t sent = 0; !text.empty() && (sent = os::write(os::standard_error, text)) >= 0;) {
    text.remove_prefix(sent);
  }
}

void print_guess(std::string_view verb, const std::string& key, const Cell& value) {
  print_note(value == Cell() ? "hazumi: found no " + key + " in the map"
                             : fmt::format("hazumi: {} {} = {}", verb, key, json_text(value)));
}

}  // namespace hazumi::cli
