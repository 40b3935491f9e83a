#include "raster/codec/deflate.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "raster/codec/runs.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/vectorise.hpp"

namespace hazumi {
namespace {

constexpr int longest_match = 258;
constexpr int window = 32'768;
constexpr uint64_t adler_modulus = 65'521;
constexpr int end_of_block = 256;
constexpr size_t tokens_in_a_block = 1 << 16;

/// Three codes, each with the five extra bits of a length, then fit in one write.
constexpr int longest_code = 13;

/// Where each kind of token starts, after the literals. A token of plain bits has up to seven, and
/// a 1 above them.
constexpr int first_length = 256;
constexpr int first_distance = 512;
constexpr int first_plain = 544;
constexpr int kinds_of_token = 800;

struct Bits {
  uint32_t bits = 0;
  uint32_t count = 0;
};

/// Deflate has four symbols of length for each power of two. Returns the symbol and the extra bits
/// for a length of 3 more than this.
constexpr std::pair<unsigned, Bits> spell_length(unsigned over) {
  if (over + 3 == longest_match) return {285, {}};
  const unsigned count = std::bit_width(over >> 3);
  return {257 + 4 * count + (over >> count), {over & ((1 << count) - 1), count}};
}

/// Deflate has two symbols of distance for each power of two.
uint16_t* add_match(uint16_t* out, int length, int distance) {
  const unsigned beyond = distance - 1;
  const int count = std::bit_width(beyond >> 1 | 1) - 1;
  const unsigned extra = 1 << count | (beyond & ((1 << count) - 1));
  const int low_count = std::min(count, 7);
  out[0] = first_length + length - 3;
  out[1] = first_distance + 2 * count + (beyond >> count);
  out[2] = first_plain + (1 << low_count | (extra & 127));
  out[3] = first_plain + (extra >> low_count);
  return out + 2 + (count + 6) / 7;
}

/// Adds at least three zeros, as matches of the zero before them.
uint16_t* add_zeros(uint16_t* out, int count) {
  for (; count >= longest_match + 3; count -= longest_match) out = add_match(out, longest_match, 1);
  if (count <= longest_match) return add_match(out, count, 1);
  return add_match(add_match(out, 3, 1), count - 3, 1);
}

/// The count is fixed and the two cannot overlap, so this takes only a few instructions.
template <int count>
void add_literals(uint16_t* __restrict out, const uint8_t* __restrict bytes) {
  std::copy_n(bytes, count, out);
}

/// For how many bytes, up to `most`, the two are the same. It may read 32 past them.
int common_length(const uint8_t* a, const uint8_t* b, int most) {
  for (int length = 0; length < most; length += 32) {
    if (const uint32_t unequal = unequal_bytes(a + length, b + length); unequal != 0) {
      return std::min(most, length + std::countr_zero(unequal));
    }
  }
  return most;
}

HAZUMI_VECTORISED void put_tokens(BitWriter& writer, std::span<const uint16_t> tokens,
                                  const Bits* table) {
  BitWriter out = writer;
  for (; tokens.size() >= 3; tokens = tokens.subspan(3)) {
    const Bits a = table[tokens[0]];
    const Bits b = table[tokens[1]];
    const Bits c = table[tokens[2]];
    out.put(a.bits | (b.bits | uint64_t{c.bits} << b.count) << a.count,
            static_cast<int>(a.count + b.count + c.count));
  }
  for (const uint16_t token : tokens) {
    out.put(table[token].bits, static_cast<int>(table[token].count));
  }
  writer = out;
}

using Counts = std::array<uint32_t, kinds_of_token>;

/// Neighbours are counted apart, since they are often the same and would wait for each other.
Counts count_tokens(std::span<const uint16_t> tokens) {
  std::array<Counts, 4> lanes{};
  for (; tokens.size() >= 4; tokens = tokens.subspan(4)) {
    for (size_t i = 0; i < 4; ++i) ++lanes[i][tokens[i]];
  }
  for (const uint16_t token : tokens) ++lanes[0][token];
  for (size_t i = 0; i < kinds_of_token; ++i) {
    lanes[0][i] += lanes[1][i] + lanes[2][i] + lanes[3][i];
  }
  return lanes[0];
}

/// The Huffman codes of one block.
struct Codes {
  std::array<Code, 286> symbols;
  std::array<Code, 30> distances;

  explicit Codes(const Counts& counts) {
    std::array<uint32_t, 286> symbol_counts{};
    std::copy_n(counts.begin(), 256, symbol_counts.begin());
    symbol_counts[end_of_block] = 1;
    for (int i = 0; i < 256; ++i) symbol_counts[spell_length(i).first] += counts[first_length + i];
    make_huffman_code(symbol_counts, longest_code, symbols);
    make_huffman_code(std::span(counts).subspan(first_distance, 30), longest_code, distances);
  }

  /// What is written for each token.
  std::array<Bits, kinds_of_token> table() const {
    std::array<Bits, kinds_of_token> all;
    for (unsigned i = 0; i < 256; ++i) {
      all[i] = {symbols[i].bits, symbols[i].length};
      const auto [symbol, extra] = spell_length(i);
      const auto [bits, length] = symbols[symbol];
      all[first_length + i] = {bits | extra.bits << length, length + extra.count};
      const unsigned count = std::bit_width(i | 1) - 1;
      all[first_plain + i] = {i ^ 1 << count, count};
    }
    for (int i = 0; i < 30; ++i) all[first_distance + i] = {distances[i].bits, distances[i].length};
    return all;
  }
};

}  // namespace

HAZUMI_VECTORISED void Deflater::add_row(const FilteredRow& filtered, int y) {
  constexpr int shortest_match = 6;  // that is worth its distance
  add_to_checksum(filtered);
  const uint8_t* const row = filtered.bytes() - 1;
  const int size = row_bytes_;
  const int channels = channels_;
  Token* out = &tokens_[token_count_];
  *out++ = FilteredRow::filter;
  int at = 1;
  // In fine detail few matches are found, and each search costs a mispredicted branch. So the more
  // that recent literal bytes outnumber matched ones, the more pixels pass between searches.
  constexpr int most_pixels_in_a_step = 8;
  constexpr int misses_for_a_pixel = 8;
  int missed = 0;
  // The next row has left the cache since it was filtered, and is fetched during this one's search.
  const uint8_t* const next = y + 1 < std::ssize(rows_) ? rows_[y + 1].bytes() : nullptr;
  const uint8_t* const soon = next != nullptr ? next : row;
  while (at + shortest_match <= size) {
    __builtin_prefetch(soon + at);
    if (word_at<uint32_t>(row + at) == 0) {
      // A run is one zero, unless the byte before is one already, and then matches of that.
      const int first = row[at - 1] != 0 ? 1 : 0;
      *out = 0;
      at += first;
      int end = std::max(at, 1 + filtered.from());
      end += common_length(row + end, row + end - 1, std::max(0, 1 + filtered.to() - end));
      if (end > filtered.to()) end = size;
      out = add_zeros(out + first, end - at);
      missed = std::max(0, missed - (end - at));
      at = end;
      continue;
    }
    const uint64_t hash =
        (word_at<uint64_t>(row + at) << (64 - 8 * shortest_match)) * 0x9E3779B97F4A7C15;
    const size_t slot = hash >> (64 - hash_bits);
    const Sighting here{static_cast<uint16_t>(hash >> 36 | 1), static_cast<uint16_t>(y), at};
    const auto latest =
        std::bit_cast<Sighting>(std::exchange(latest_[slot], std::bit_cast<uint64_t>(here)));
    if (latest.check == here.check) {
      if (const auto [length, distance] = best_match(row, here, latest, slot);
          length >= shortest_match) {
        out = add_match(out, length, distance);
        at += length;
        missed = std::max(0, missed - length);
        continue;
      }
    }
    add_literals<4 * most_pixels_in_a_step>(out, row + at);
    const int step = std::min(channels * (1 + missed / misses_for_a_pixel), size - at);
    missed = std::min(missed + step, (most_pixels_in_a_step - 1) * misses_for_a_pixel);
    out += step;
    at += step;
  }
  out = std::copy(row + at, row + size, out);
  token_count_ = out - tokens_.data();
}

std::span<uint8_t> Deflater::compress(std::span<const FilteredRow> rows, int channels) {
  channels_ = channels;
  rows_ = rows;
  begin(rows.front().size());
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const auto busy = std::find_if_not(row, rows.end(), std::mem_fn(&FilteredRow::is_blank));
    add_blank_rows(static_cast<int>(busy - row));
    if (row = busy; row == rows.end()) break;
    if (token_count_ > tokens_in_a_block) write_block(false);
    add_row(*row, static_cast<int>(row - rows.begin()));
  }
  write_block(true);
  uint8_t* end = out_.end();
  const uint64_t checksum = sum_of_sums_ % adler_modulus << 16 | sum_ % adler_modulus;
  for (int shift = 24; shift >= 0; shift -= 8) *end++ = checksum >> shift;
  return {stream_.data(), end};
}

void Deflater::begin(int row_size) {
  latest_.fill({});
  older_.fill({});
  if (std::exchange(row_bytes_, 1 + row_size) != 1 + row_size) {
    tokens_.resize(tokens_in_a_block + row_bytes_ + 32);
    FilteredRow blank(row_size);
    blank.replace(0, {});
    add_row(blank, 0);
    blank_row_.assign(tokens_.data(), &tokens_[std::exchange(token_count_, 0)]);
  }
  sum_ = 1;
  sum_of_sums_ = 0;
  stream_.resize(std::max<size_t>(stream_.size(), 16));
  out_ = BitWriter(stream_.data());
  out_.put(0x0178, 16);
}

void Deflater::add_blank_rows(int count) {
  if (count == 0) return;
  blanks_.push_back({token_count_, count});
  const uint64_t rows = count;
  sum_of_sums_ += row_bytes_ * (rows * sum_ + FilteredRow::filter * rows * (rows + 1) / 2);
  sum_ += FilteredRow::filter * rows;
}

/// Tries the latest sighting, and the few before it.
Deflater::Match Deflater::best_match(const uint8_t* row, Sighting here, Sighting latest,
                                     size_t slot) {
  static_assert(limits::image_side.most <= UINT16_MAX);
  auto& older = older_[slot % older_.size()];
  const std::array sightings{latest, older[0], older[1], older[2]};
  older = {latest, older[0], older[1]};
  Match best;
  for (const Sighting there : sightings) {
    const int distance = (here.y - there.y) * row_bytes_ + here.at - there.at;
    if (there.check != here.check || distance > window) break;
    const int most = std::min(row_bytes_ - std::max(here.at, there.at), longest_match);
    const int length = common_length(row + here.at, rows_[there.y].bytes() - 1 + there.at, most);
    if (length > best.length) best = {length, distance};
  }
  return best;
}

// Updates the Adler-32 checksum. A byte is in its second sum once for each place from its own on,
// so zeros can be passed over, and columns of bytes can be summed side by side.
void Deflater::add_to_checksum(const FilteredRow& row) {
  constexpr int columns = FilteredRow::padding;
  constexpr int most_lines = 22;  // before a sum of sums would overflow
  sum_ = (sum_ + FilteredRow::filter) % adler_modulus;
  sum_of_sums_ = sum_of_sums_ % adler_modulus + sum_ * row_bytes_;
  for (int at = row.from(); at < row.to();) {
    std::array<uint16_t, columns> sums{};
    std::array<uint16_t, columns> sums_of_sums{};
    for (const int end = std::min(row.to(), at + columns * most_lines); at < end; at += columns) {
      for (int i = 0; i < columns; ++i) sums_of_sums[i] += sums[i] += row.bytes()[at + i];
    }
    int sum = 0;
    int weighted = 0;
    for (int i = 0; i < columns; ++i) {
      sum += sums[i];
      weighted += columns * sums_of_sums[i] - i * sums[i];
    }
    sum_ += sum;
    sum_of_sums_ += int64_t{sum} * (row.size() - at) + weighted;
  }
}

void Deflater::write_block(bool is_last) {
  const std::span<const Token> tokens(tokens_.data(), std::exchange(token_count_, 0));
  Counts counts = count_tokens(tokens);
  size_t blank_rows = 0;
  for (const Blanks& blanks : blanks_) blank_rows += blanks.rows;
  for (const Token token : blank_row_) counts[token] += blank_rows;
  const Codes codes(counts);
  const auto table = codes.table();
  out_.make_room(stream_, 1024 + 3 * (tokens.size() + blank_rows * blank_row_.size()));

  // A blank row is the same few bits each time.
  std::vector<uint8_t> row(3 * blank_row_.size() + 16);
  BitWriter row_writer(row.data());
  put_tokens(row_writer, blank_row_, table.data());
  const size_t row_bits = row_writer.bits_since(row.data());

  BitWriter out = out_;
  put_block_header(out, is_last, codes.symbols, codes.distances);
  size_t done = 0;
  for (const auto& [token, rows] : blanks_) {
    put_tokens(out, tokens.subspan(done, token - done), table.data());
    for (int i = 0; i < rows; ++i) out.put_all(row.data(), row_bits);
    done = token;
  }
  put_tokens(out, tokens.subspan(done), table.data());
  out.put(codes.symbols[end_of_block].bits, codes.symbols[end_of_block].length);
  blanks_.clear();
  out_ = out;
}

}  // namespace hazumi
