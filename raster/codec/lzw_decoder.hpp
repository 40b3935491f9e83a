#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hazumi {

/// The first `count` indices in the codes of a GIF image. Throws if there are fewer.
std::vector<uint8_t> decode_lzw(std::string_view codes, int bits, size_t count);

}  // namespace hazumi
