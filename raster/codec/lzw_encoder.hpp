#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hazumi {

/// The compression of GIF images. It keeps its dictionary's memory from one to the next.
class LzwEncoder {
 public:
  /// Appends a GIF's image data: the code size, then the codes in sub-blocks.
  ///
  /// Where `wanted` equals `shown`, the pixel may be written either as it is or as index 0, which
  /// is clear and lets the old one through. Clear pixels pay where much stands still, but break
  /// up the runs of a small moving shape, so both ways are tried and the shorter is kept.
  void encode(std::string& out, std::span<const uint8_t> wanted, std::span<const uint8_t> shown);

 private:
  bool pack(std::span<const uint8_t> wanted, const uint8_t* shown, size_t most_bytes);
  void put(int code);
  void reset();

  int bits_ = 0;                  ///< of the highest index in this image
  std::vector<uint16_t> longer_;  ///< for each code and index, the code of that string; or 0
  std::vector<uint32_t> used_;    ///< the places of `longer_` that are set
  int width_ = 0;                 ///< of codes now
  uint64_t pending_ = 0;
  int pending_bits_ = 0;
  std::string packed_;
  std::string best_;
};

}  // namespace hazumi
