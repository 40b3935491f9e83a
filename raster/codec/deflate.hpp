#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace hazumi {

/// Builds the zlib stream of a PNG out of pieces that are compressed one by one. Each piece is
/// whole deflate blocks that refer to nothing before them, so one that was compressed for an
/// earlier frame can be spliced in again. What is written depends on the input alone.
class Deflater {
 public:
  Deflater();

  void begin();

  /// Adds filtered rows.
  void add(std::span<const uint8_t> rows);

  /// Adds `count` filtered rows of `row_bytes` each, all saying "the same as the row above".
  void add_repeats(int count, size_t row_bytes);

  /// The stream, good until the next `begin`.
  std::span<uint8_t> end();

 private:
  struct Piece {
    std::vector<uint8_t> plain;  ///< kept only to recognise it again
    size_t size = 0;
    uint32_t checksum = 1;
    std::vector<uint8_t> blocks;
  };

  void compress(std::span<const uint8_t> plain, Piece& piece);
  void splice(const Piece& piece);

  std::vector<uint8_t> tables_;
  std::vector<uint8_t> scratch_;
  std::map<std::pair<int, size_t>, Piece> repeats_;  ///< by count and row size
  std::vector<Piece> recent_;                        ///< by position in the last stream
  size_t added_ = 0;
  std::vector<uint8_t> stream_;
  uint32_t checksum_ = 1;
};

}  // namespace hazumi
