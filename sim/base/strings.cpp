#include "sim/base/strings.hpp"

#include <algorithm>
#include <iterator>

#include <utf8.h>

#include "sim/base/ranges.hpp"

namespace hazumi {

namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

bool is_ascii(std::string_view text) {
  char bits = 0;
  for (const char c : text) bits |= c;  // with no way out, the loop is vectorised
  return (bits & 0x80) == 0;
}

bool is_identifier(std::string_view text) {
  const auto belongs = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return !text.empty() && !is_digit(text.front()) && std::all_of(text.begin(), text.end(), belongs);
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

bool same_in_any_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  // No letter or digit ever parts words, and most characters are one.
  const auto separates = [&](char c) {
    return !is_digit(c) && !is_letter(c) && contains(separators, c);
  };
  const auto* const start = std::find_if_not(text.begin(), text.end(), separates);
  const auto* const end = std::find_if(start, text.end(), separates);
  text = {end, text.end()};
  return {start, end};
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = take_word(text, separators)).empty();) words.push_back(word);
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  return contains(words_of(words), word);
}

std::vector<std::string> name_words(std::string_view name) {
  std::vector<std::string> words;
  char before = ' ';
  const auto belongs = [](char c) { return is_letter(c) || is_digit(c); };
  for (const char c : name) {
    if (belongs(c)) {
      const bool hump = before >= 'a' && c >= 'A' && c <= 'Z';
      if (!belongs(before) || hump || is_digit(before) != is_digit(c)) words.emplace_back();
      words.back() += lower(c);
    }
    before = c;
  }
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string result;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) result += separator;
    result += pieces[i];
  }
  return result;
}

std::string squeezed(std::string_view name) { return join(name_words(name), ""); }

std::string single_spaced(std::string_view text, std::string_view separators) {
  return join(strings_of(words_of(text, separators)), " ");
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

char32_t take_character(std::string_view& text) {
  const char* at = text.data();
  const char* const end = utf8::find_invalid(at, at + std::min<size_t>(text.size(), 4));
  const char32_t character = at == end ? invalid_character : utf8::next(at, end);
  text.remove_prefix(std::max<size_t>(1, at - text.data()));
  return character;
}

void append_character(std::string& text, char32_t character) {
  utf8::append(character, std::back_inserter(text));
}

int count_characters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

size_t offset_of_character(std::string_view text, int index) {
  std::string_view rest = text;
  for (; index > 0 && !rest.empty(); --index) take_character(rest);
  return text.size() - rest.size();
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (character == '\t' || character == '\n') character = ' ';
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    append_character(result, control || character == invalid_character ? U'\uFFFD' : character);
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  const size_t end = offset_of_character(text, 200);
  return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

}  // namespace hazumi
