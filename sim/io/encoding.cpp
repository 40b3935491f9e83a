#include "sim/io/encoding.hpp"

#include <iterator>
#include <utility>

#include <utf8.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

std::string take_as_utf8(std::string& bytes, Encoding& encoding, bool is_last) {
  if (encoding == Encoding::unknown) {
    const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool little = bytes.starts_with("\xFF\xFE") || (one_zero && bytes[1] == '\0');
    const bool big = bytes.starts_with("\xFE\xFF") || one_zero;
    encoding = little ? Encoding::utf16_little : big ? Encoding::utf16_big : Encoding::utf8;
  }

  std::string text;
  if (encoding >= Encoding::utf16_little) {
    const size_t high = encoding == Encoding::utf16_little ? 1 : 0;
    std::u16string units;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
      units += static_cast<char16_t>(bytes[at + high] << 8 | (bytes[at + 1 - high] & 0xFF));
    }
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();  // half of a pair
    bytes.erase(0, 2 * units.size());
    if (is_last && !bytes.empty()) throw Error("the file ends within a UTF-16 character");
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
      throw Error("this is not a text file, or is damaged UTF-16", "save it in UTF-8");
    }
    return text;
  }

  if (is_ascii(bytes)) return std::exchange(bytes, {});
  constexpr std::u32string_view from_0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  auto at = bytes.begin();
  while (at != bytes.end()) {
    const auto invalid = utf8::find_invalid(at, bytes.end());
    text.append(std::exchange(at, invalid), invalid);
    if (bytes.end() - at < (is_last ? 1 : 4)) break;
    const auto byte = static_cast<uint8_t>(*at++);
    append_character(text, byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    encoding = Encoding::windows_1252;
  }
  bytes.erase(bytes.begin(), at);
  return text;
}

}  // namespace hazumi
