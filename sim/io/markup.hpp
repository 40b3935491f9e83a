#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/io/line_reader.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {

/// An element of XML, or an object or array of JSON, in file order and with its place.
///
/// From JSON, a scalar member becomes an attribute, and an object or array becomes a child named
/// by its key. Items of an array are children without names, but its numbers, of which a map has
/// millions, are joined into `text` with commas.
struct Markup {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Markup> children;
  std::string text;
  int line = 0;
  const std::string* file = nullptr;  ///< the document's

  Place place() const { return {file != nullptr ? *file : "", line}; }
  [[noreturn]] void refuse(const std::string& cause, const std::string& hint = {}) const;

  const Markup* child(std::string_view child_name) const;

  /// The children of that child, or none.
  const std::vector<Markup>& items(std::string_view child_name) const;

  const std::string* find(std::string_view attribute) const;
  std::string word(std::string_view attribute, std::string_view otherwise = {}) const;
  bool flag(std::string_view attribute, bool otherwise) const;

  /// An attribute that has no `otherwise` must be there.
  double number(std::string_view attribute, Range range,
                std::optional<double> otherwise = {}) const;
  int integer(std::string_view attribute, Range range, std::optional<int> otherwise = {}) const;
};

struct MarkupDocument {
  std::unique_ptr<const std::string> file;
  Markup root;
  bool is_json = false;
};

/// Tells XML from JSON by the first character.
MarkupDocument read_markup(LineReader& lines);

/// `start` holds the text, and `file` is for the nodes to point at.
Markup parse_xml(const Place& start, const std::string* file);
Markup parse_json(const Place& start, const std::string* file);

}  // namespace hazumi
