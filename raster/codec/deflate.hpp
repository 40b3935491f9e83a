#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "raster/codec/filtered_row.hpp"
#include "raster/codec/huffman.hpp"

namespace hazumi {

/// Makes the zlib stream of a PNG from rows that have had the row above subtracted.
///
/// In a game's picture those are mostly zeros, with a few bytes at each edge. So it skips zeros by
/// the word, looks for earlier matches only at the edges, and takes rows that are all zeros by
/// their count. A frame costs what is in it, and not its area. The bytes depend on the rows alone.
class Deflater {
 public:
  /// The stream that is returned stays valid until the next call.
  std::span<uint8_t> compress(std::span<const FilteredRow> rows, int channels);

 private:
  /// A literal byte, the length of a match, or a part of its distance. Each is written as one code
  /// from a table, so that counting and writing them takes no branch.
  using Token = uint16_t;

  /// Where some bytes were seen.
  struct Sighting {
    uint16_t check = 0;  ///< more bits of their hash, and never 0
    uint16_t y = 0;
    int at = 0;
  };

  struct Match {
    int length = 0;
    int distance = 0;
  };

  /// So many blank rows come before this token.
  struct Blanks {
    size_t token;
    int rows;
  };

  static constexpr int hash_bits = 11;

  void begin(int row_size);
  void add_blank_rows(int count);
  void add_row(const FilteredRow& filtered, int y);
  Match best_match(const uint8_t* row, Sighting here, Sighting latest, size_t slot);
  void add_to_checksum(const FilteredRow& row);
  void write_block(bool is_last);

  int channels_ = 0;
  int row_bytes_ = 0;  ///< with its filter
  std::span<const FilteredRow> rows_;
  /// Sightings by the hash of six bytes. Each is one word, so that it is written and read whole.
  std::array<uint64_t, 1 << hash_bits> latest_{};
  std::array<std::array<Sighting, 3>, 256> older_{};  ///< of bytes that have been seen again since
  std::vector<Token> blank_row_;
  std::vector<Token> tokens_;  ///< of the open block, with room for one more row
  size_t token_count_ = 0;
  std::vector<Blanks> blanks_;
  std::vector<uint8_t> stream_;
  BitWriter out_{nullptr};
  uint64_t sum_ = 1;  ///< Adler's two
  uint64_t sum_of_sums_ = 0;
};

}  // namespace hazumi
