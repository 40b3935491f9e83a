#include "sim/load/literal.hpp"

#include "sim/base/strings.hpp"

namespace hazumi {

Place Text::place_of(int line, int column) const {
  if (line == 1) return place.at(place.line, std::max(place.column, 1) + column - 1);
  return spans_lines ? place.at(place.line + line - 1, column) : place;
}

Literal typed_literal(const std::string& flag, std::string_view text) {
  const bool quoted = text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
                      text.find(text.front(), 1) == text.size() - 1;
  const std::string bare(quoted ? text.substr(1, text.size() - 2) : text);
  return {Literal::Typed{{bare, flag_place(flag, bare)}}};
}

std::vector<std::string> split_list(std::string_view text) {
  std::vector<std::string> pieces;
  size_t start = 0;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') {
      if (const size_t close = text.find(c, at + 1); close != std::string_view::npos) at = close;
    } else if (c == '(' || c == '[' || c == '{') {
      ++depth;
    } else if (c == ')' || c == ']' || c == '}') {
      --depth;
    } else if (c == ',' && depth <= 0) {
      pieces.emplace_back(trim(text.substr(start, at - start)));
      start = at + 1;
    }
  }
  pieces.emplace_back(trim(text.substr(start)));
  return pieces;
}

}  // namespace hazumi
