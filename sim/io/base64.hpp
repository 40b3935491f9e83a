#pragma once

#include <string>
#include <string_view>

namespace hazumi {

std::string encode_base64(std::string_view bytes);

/// Passes over white space. Throws on anything else that does not belong.
std::string decode_base64(std::string_view text);

}  // namespace hazumi
