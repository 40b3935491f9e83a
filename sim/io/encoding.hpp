#pragma once

#include <cstdint>
#include <string>

namespace hazumi {

/// What a text file has shown itself to be so far.
enum class Encoding : uint8_t { unknown, utf8, windows_1252, utf16_little, utf16_big };

/// Takes the next piece of a text file out of `bytes`, and returns it as UTF-8. Unless it is the
/// last piece, a character that is cut off stays there for the next call.
///
/// UTF-16 shows by its byte-order mark, or by the zero half of a first character in ASCII. In any
/// other file, a byte that is not valid UTF-8 is Windows-1252.
std::string take_as_utf8(std::string& bytes, Encoding& encoding, bool is_last);

}  // namespace hazumi
