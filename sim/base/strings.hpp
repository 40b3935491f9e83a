#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

/// Text helpers that know UTF-8 and ASCII letter case, and nothing of the locale.
namespace hazumi {

/// It comes with text that is pasted from a web page.
inline constexpr std::string_view no_break_space = "\u00A0";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

bool is_ascii(std::string_view text);

/// A letter or underscore, then letters, digits and underscores.
bool is_identifier(std::string_view text);

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
bool same_in_any_case(std::string_view a, std::string_view b);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Removes the first piece from `text`, with the separator after it, and returns the piece.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + 1));
  return piece;
}

inline std::string_view take_line(std::string_view& text) { return take_until(text, '\n'); }

/// A line of a script or a tree, up to any `#`.
inline std::string_view before_comment(std::string_view line) { return take_until(line, '#'); }

/// Removes the first word from `text`, and returns it; an empty one if there are no more.
std::string_view take_word(std::string_view& text, std::string_view separators);

/// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");

/// Whether `word` is one of `words`, which are parted by spaces.
bool is_among(std::string_view word, std::string_view words);

/// The words of a name such as "heroRun_left", in lower case.
std::vector<std::string> name_words(std::string_view name);

/// Those words run together, so that "One-Way" is "oneway".
std::string squeezed(std::string_view name);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// The words of the text, with one space between each and the next.
std::string single_spaced(std::string_view text, std::string_view separators);

/// "1 frame", "2 frames".
std::string counted(long long count, std::string_view noun);

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that
/// does not begin valid UTF-8 is removed alone and comes back as `invalid_character`.
char32_t take_character(std::string_view& text);
inline constexpr char32_t invalid_character = 0x110000;

void append_character(std::string& text, char32_t character);
int count_characters(std::string_view text);

/// Where the character numbered `index` begins, or the size of `text` if it has none.
size_t offset_of_character(std::string_view text, int index);

/// `text` made safe for a terminal: control characters and broken UTF-8 are replaced.
std::string printable(std::string_view text);

/// A user's word as a message shows it: printable, cut short if very long, between quotes.
std::string in_quotes(std::string_view text);

}  // namespace hazumi
