#include "raster/codec/deflate.hpp"

#include <algorithm>
#include <bit>

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include "sim/base/error.hpp"

namespace hazumi {
namespace {

/// Larger pieces seldom come again, and copying them to find out would cost more than it saves.
constexpr size_t largest_remembered = 32 << 10;
constexpr size_t largest_repeat_piece = 128 << 10;

/// zlib's run-length mode is far slower than ISA-L, but codes zeros in a third of the bytes, and
/// these blocks are made only once.
std::vector<uint8_t> compress_runs(std::vector<uint8_t>& plain) {
  z_stream stream{};
  if (deflateInit2(&stream, 1, Z_DEFLATED, -15, 5, Z_RLE) != Z_OK) throw std::bad_alloc();
  std::vector<uint8_t> blocks(deflateBound(&stream, plain.size()) + 16);
  stream.next_in = plain.data();
  stream.avail_in = plain.size();
  stream.next_out = blocks.data();
  stream.avail_out = blocks.size();
  deflate(&stream, Z_FULL_FLUSH);
  deflateEnd(&stream);
  return {blocks.data(), stream.next_out};
}

}  // namespace

Deflater::Deflater() : tables_(ISAL_DEF_LVL1_DEFAULT) {}

void Deflater::begin() {
  stream_.assign({0x78, 0x01});
  checksum_ = 1;
  added_ = 0;
}

void Deflater::add(std::span<const uint8_t> rows) {
  if (rows.empty()) return;
  if (added_ == recent_.size()) recent_.emplace_back();
  Piece& piece = recent_[added_++];
  if (!std::equal(rows.begin(), rows.end(), piece.plain.begin(), piece.plain.end())) {
    compress(rows, piece);
    piece.plain.clear();
    if (rows.size() <= largest_remembered) piece.plain.assign(rows.begin(), rows.end());
  }
  splice(piece);
}

void Deflater::add_repeats(int count, size_t row_bytes) {
  // Powers of two, so that a handful of pieces make up any count.
  const size_t most = std::max<size_t>(1, largest_repeat_piece / row_bytes);
  while (count > 0) {
    const int rows = static_cast<int>(std::bit_floor(std::min<size_t>(count, most)));
    Piece& piece = repeats_[{rows, row_bytes}];
    if (piece.size == 0) {
      std::vector<uint8_t> plain(rows * row_bytes);
      for (int row = 0; row < rows; ++row) plain[row * row_bytes] = 2;  // filter "up", then zeros
      piece = {{}, plain.size(), isal_adler32(1, plain.data(), plain.size()), compress_runs(plain)};
    }
    splice(piece);
    count -= rows;
  }
}

std::span<uint8_t> Deflater::end() {
  stream_.insert(stream_.end(), {0x03, 0x00});  // an empty block, marked as the last
  for (int shift = 24; shift >= 0; shift -= 8) stream_.push_back(checksum_ >> shift);
  return stream_;
}

// When ISA-L starts with no history, its x86 code hashes the address of its own state in place of
// some of the input, so that what it writes changes from thread to thread and from run to run. The
// first byte is therefore stored as it is, and handed over as the history of the rest.
void Deflater::compress(std::span<const uint8_t> plain, Piece& piece) {
  auto* const first = const_cast<uint8_t*>(plain.data());
  piece.blocks.assign({0x00, 0x01, 0x00, 0xfe, 0xff, *first});  // a stored block of one byte

  const size_t room = plain.size() + plain.size() / 7 + 1024;  // no byte takes over nine bits
  if (scratch_.size() < room) scratch_.resize(room);
  isal_zstream stream;
  isal_deflate_init(&stream);
  stream.level = 1;
  stream.level_buf = tables_.data();
  stream.level_buf_size = tables_.size();
  stream.flush = FULL_FLUSH;
  stream.next_in = first + 1;
  stream.avail_in = plain.size() - 1;
  stream.next_out = scratch_.data();
  stream.avail_out = room;
  if (isal_deflate_set_dict(&stream, first, 1) != COMP_OK || isal_deflate(&stream) != COMP_OK ||
      stream.avail_in > 0 || stream.internal_state.state != ZSTATE_NEW_HDR) {
    throw Error("cannot compress a PNG image");
  }
  piece.blocks.insert(piece.blocks.end(), scratch_.data(), stream.next_out);
  piece.size = plain.size();
  piece.checksum = isal_adler32(1, plain.data(), plain.size());
}

void Deflater::splice(const Piece& piece) {
  stream_.insert(stream_.end(), piece.blocks.begin(), piece.blocks.end());
  checksum_ = adler32_combine(checksum_, piece.checksum, static_cast<z_off_t>(piece.size));
}

}  // namespace hazumi
