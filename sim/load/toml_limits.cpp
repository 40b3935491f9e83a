#include "sim/load/toml_limits.hpp"

#include <algorithm>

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
    } else if (text[at] == quote[0] && text.substr(at).starts_with(quote)) {
      return quote.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return text.size();
}

int64_t count_tiles(std::string_view rows) {
  return std::ranges::count_if(rows, [](char c) { return c == '#' || c == '=' || c == '.'; });
}

}  // namespace

void check_toml_limits(const Place& start) {
  const std::string_view text = *start.source;
  size_t at = 0;
  const auto here = [&] { return place_of_offset(start, at); };
  int brackets = 0;
  int dots = 0;
  int64_t values = 0;
  int64_t actors = 0;
  std::string_view up_to_key;
  for (; at < text.size(); ++at) {
    switch (text[at]) {
      case '"':
      case '\'': {
        const size_t end = end_of_string(text, at);
        if (up_to_key.ends_with("tiles")) {
          limits::map_cells.check(count_tiles(text.substr(at, end - at)), here);
        }
        at = end;
        break;
      }
      case '#': at = std::min(text.find('\n', at), text.size()) - 1; break;
      case '[':
      case '{':
        limits::nesting.check(++brackets, here);
        limits::scene_values.check(++values, here);
        break;
      case ']':
      case '}': brackets = std::max(0, brackets - 1); break;
      case '.': limits::nesting.check(++dots, here); break;
      case '=':
        up_to_key = trim(text.substr(0, at).substr(at - std::min<size_t>(at, 80)));
        if (up_to_key.ends_with("kind")) limits::actors.check(++actors, here);
        [[fallthrough]];
      case ',': limits::scene_values.check(++values, here); [[fallthrough]];
      case '\n': dots = 0; break;
      default: break;
    }
  }
}

}  // namespace hazumi
