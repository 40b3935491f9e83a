#include "sim/load/toml_entries.hpp"

#include <algorithm>
#include <set>

#include <toml++/toml.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/load/toml_limits.hpp"

namespace hazumi {
namespace {

/// The lines that end in three quotes, each with the column of the first of those.
std::set<std::pair<int, int>> triple_quotes_at_ends(std::string_view text) {
  std::set<std::pair<int, int>> found;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.ends_with(R"(""")") || line.ends_with("'''")) {
      found.emplace(number, count_characters(line) - 2);
    }
  }
  return found;
}

class Flattener {
 public:
  Flattener(const Place& start, const std::string& folder)
      : start_(start), folder_(folder), quotes_at_ends_(triple_quotes_at_ends(*start.source)) {}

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
    const bool starts_below = quotes_at_ends_.contains({line, text.place.column});
    text.place = starts_below ? start_.at(line + 1, 1) : start_.at(line, text.place.column + 3);
    return text;
  }

  const Place& start_;
  const std::string& folder_;
  std::set<std::pair<int, int>> quotes_at_ends_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> read_toml_entries(const Place& start, const std::string& folder) {
  check_toml_limits(start);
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
