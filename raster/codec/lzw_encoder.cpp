#include "raster/codec/lzw_encoder.hpp"

#include <algorithm>
#include <bit>

namespace hazumi {
namespace {

constexpr int most_codes = 4096;
constexpr size_t block_bytes = 255;

}  // namespace

void LzwEncoder::put(int code) {
  pending_ |= static_cast<uint64_t>(code) << pending_bits_;
  for (pending_bits_ += width_; pending_bits_ >= 8; pending_bits_ -= 8) {
    packed_ += static_cast<char>(pending_);
    pending_ >>= 8;
  }
}

void LzwEncoder::reset() {
  for (const uint32_t place : used_) longer_[place] = 0;
  used_.clear();
  width_ = bits_ + 1;
}

void LzwEncoder::encode(std::string& out, std::span<const uint8_t> wanted,
                        std::span<const uint8_t> shown) {
  uint8_t all_bits = 3;
  for (const uint8_t index : wanted) all_bits |= index;
  bits_ = std::bit_width(all_bits);
  longer_.resize(std::max<size_t>(longer_.size(), most_codes << bits_));

  pack(wanted, shown.data(), SIZE_MAX);
  best_.swap(packed_);
  if (pack(wanted, nullptr, best_.size())) best_.swap(packed_);

  out += static_cast<char>(bits_);
  for (size_t at = 0; at < best_.size(); at += block_bytes) {
    out += static_cast<char>(std::min(block_bytes, best_.size() - at));
    out.append(best_, at, block_bytes);
  }
  out += '\0';
}

/// Fills `packed_`, or gives up and returns false once it is over `most_bytes`. With `shown`, an
/// unchanged pixel is written clear unless only its own index continues the string being matched.
bool LzwEncoder::pack(std::span<const uint8_t> wanted, const uint8_t* shown, size_t most_bytes) {
  const int clear_code = 1 << bits_;
  const auto next_code = [&] { return clear_code + 2 + static_cast<int>(used_.size()); };
  const auto put_string = [&](int code) {
    put(code);
    if (next_code() == 1 << width_ && width_ < 12) ++width_;
  };
  const auto preferred = [&](size_t i) {
    return shown != nullptr && shown[i] == wanted[i] ? 0 : wanted[i];
  };
  packed_.clear();
  pending_ = pending_bits_ = 0;
  reset();
  put(clear_code);

  int code = preferred(0);
  for (size_t i = 1; i < wanted.size(); ++i) {
    const int index = preferred(i);
    const uint16_t* longer = &longer_[code << bits_];
    if (const int matched = longer[index] != 0 ? longer[index] : longer[wanted[i]]; matched != 0) {
      code = matched;
      continue;
    }
    if (packed_.size() > most_bytes) return false;
    put_string(code);
    if (next_code() < most_codes) {
      longer_[(code << bits_) + index] = next_code();
      used_.push_back((code << bits_) + index);
    } else {
      put(clear_code);
      reset();
    }
    code = index;
  }
  put_string(code);
  put(clear_code + 1);
  if (pending_bits_ > 0) packed_ += static_cast<char>(pending_);
  return packed_.size() <= most_bytes;
}

}  // namespace hazumi
