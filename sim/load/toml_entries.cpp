#include "sim/load/toml_entries.hpp"

#include <algorithm>

#include <toml++/toml.h>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

/// Where the string that opens at `at` has its last character.
size_t end_of_string(std::string_view text, size_t at) {
  const bool escapes = text[at] == '"';
  const std::string triple(3, text[at]);
  const std::string_view quote = text.substr(at, text.substr(at, 3) == triple ? 3 : 1);
  for (at += quote.size(); at < text.size(); ++at) {
    if (quote.size() == 1 && text[at] == '\n') return at - 1;
    if (escapes && text[at] == '\\') {
      ++at;
    } else if (text.substr(at).starts_with(quote)) {
      return quote.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return text.size();
}

/// The parser recurses for each bracket and each dot of a key, so depth is checked before it runs.
void check_nesting(const Place& start) {
  const std::string_view text = *start.source;
  int brackets = 0;
  int dots = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case '"':
      case '\'': at = end_of_string(text, at); break;
      case '#': at = std::min(text.find('\n', at), text.size()) - 1; break;
      case '[':
      case '{': ++brackets; break;
      case ']':
      case '}': brackets = std::max(0, brackets - 1); break;
      case '.': ++dots; break;
      case ',':
      case '=':
      case '\n': dots = 0; break;
      default: break;
    }
    limits::nesting.check(std::max(brackets, dots), [&] { return place_of_offset(start, at); });
  }
}

class Flattener {
 public:
  Flattener(const Place& start, const std::string& folder)
      : start_(start), folder_(folder), lines_(split(*start.source, '\n')) {}

  std::vector<Entry> entries_of(const toml::table& root) {
    add_table("", root);
    std::stable_sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
      return std::pair(a.place.line, a.place.column) < std::pair(b.place.line, b.place.column);
    });
    return std::move(entries_);
  }

  Place place_of(const toml::source_region& region) const {
    return start_.at(static_cast<int>(region.begin.line), static_cast<int>(region.begin.column));
  }

 private:
  void add_table(const std::string& prefix, const toml::table& table) {
    for (const auto& [name, node] : table) {
      const Place place = place_of(name.source());
      if (prefix == "actors." && name.str().find('.') != std::string_view::npos) {
        throw Error(place,
                    "an actor's name cannot have a dot, as " + in_quotes(name.str()) + " has");
      }
      const std::string key = prefix + std::string(name.str());
      if (node.is_table() && !node.as_table()->empty()) {
        add_table(key + ".", *node.as_table());
      } else {
        entries_.push_back({key, literal_of(node), place});
      }
    }
  }

  Literal literal_of(const toml::node& node) const {
    if (const auto* flag = node.as_boolean()) return {flag->get()};
    if (const auto* whole = node.as_integer()) return {static_cast<double>(whole->get())};
    if (const auto* number = node.as_floating_point()) return {number->get()};
    if (const auto* text = node.as_string()) return {text_of(*text)};
    if (node.is_table()) return {Literal::EmptyTable{}};
    if (!node.is_array()) throw Error(place_of(node.source()), "no key takes a date or a time");
    Literal::List list;
    for (const toml::node& item : *node.as_array()) {
      if (item.is_table()) {
        throw Error(place_of(item.source()), "no key takes a list of tables",
                    "name each table instead, as in [actors.player]");
      }
      list.push_back(literal_of(item));
    }
    return {std::move(list)};
  }

  Text text_of(const toml::value<std::string>& node) const {
    Text text{node.get(), place_of(node.source()),
              node.source().end.line > node.source().begin.line, folder_};
    if (!text.spans_lines) {
      ++text.place.column;
      return text;
    }
    // TOML drops a line break that comes right after the three opening quotes.
    const int line = text.place.line;
    const bool starts_below = count_characters(lines_[line - 1]) == text.place.column + 2;
    text.place = starts_below ? start_.at(line + 1, 1) : start_.at(line, text.place.column + 3);
    return text;
  }

  const Place& start_;
  const std::string& folder_;
  std::vector<std::string_view> lines_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> read_toml_entries(const Place& start, const std::string& folder) {
  check_nesting(start);
  Flattener flattener(start, folder);
  try {
    return flattener.entries_of(toml::parse(*start.source));
  } catch (const toml::parse_error& error) {
    const std::string_view cause = error.description();
    const bool backslash = cause.find("escape") != std::string_view::npos;
    throw Error(flattener.place_of(error.source()), "not valid TOML: " + printable(cause),
                backslash ? "write paths with / or in 'single quotes'" : "");
  }
}

}  // namespace hazumi
