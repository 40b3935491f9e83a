#pragma once

#include <string>
#include <string_view>

namespace hazumi {

/// Undoes "zlib", "gzip" or "zstd". The result must be exactly `size` bytes, and no more memory
/// than that is taken, whatever the data says.
std::string decompress(std::string_view method, std::string_view data, size_t size);

}  // namespace hazumi
