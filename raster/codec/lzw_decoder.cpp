#include "raster/codec/lzw_decoder.hpp"

#include <algorithm>

#include "sim/base/error.hpp"

namespace hazumi {

// Every string in the dictionary has already been written out once, so an entry is only a place
// and a length in the output.
std::vector<uint8_t> decode_lzw(std::string_view codes, int bits, size_t count) {
  struct Entry {
    size_t start;
    size_t length;
  };
  constexpr size_t most_codes = 4096;
  if (bits < 1 || bits > 8) throw Error("damaged GIF: a wrong code size");
  const size_t clear_code = size_t{1} << bits;
  std::vector<Entry> entries;
  std::vector<uint8_t> out;
  int width = bits + 1;
  uint32_t pending = 0;
  int pending_bits = 0;
  while (out.size() < count) {
    for (; pending_bits < width && !codes.empty(); pending_bits += 8) {
      pending |= static_cast<uint8_t>(codes.front()) << pending_bits;
      codes.remove_prefix(1);
    }
    const size_t code = pending & ((1U << width) - 1);
    if (pending_bits < width || code == clear_code + 1) {
      throw Error("damaged GIF: a frame is cut off");
    }
    pending >>= width;
    pending_bits -= width;
    if (code == clear_code) {
      entries.clear();
      width = bits + 1;
      continue;
    }

    const size_t start = out.size();
    if (code < clear_code) {
      out.push_back(static_cast<uint8_t>(code));
    } else {
      if (code - clear_code - 2 >= entries.size()) throw Error("damaged GIF: an unknown code");
      const Entry entry = entries[code - clear_code - 2];
      out.resize(start + entry.length);
      // The two stretches may overlap.
      for (size_t i = 0; i < entry.length; ++i) out[start + i] = out[entry.start + i];
    }
    // The next entry is this string and the first index of the next, which will follow it.
    const size_t next_code = clear_code + 2 + entries.size();
    if (next_code == most_codes) continue;
    entries.push_back({start, out.size() - start + 1});
    if (next_code >= size_t{1} << width) ++width;
  }
  out.resize(count);
  return out;
}

}  // namespace hazumi
