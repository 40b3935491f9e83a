#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// Past this a double cannot tell whole numbers apart, so a game's value is kept as its text.
inline bool fits_a_cell(double number) { return std::abs(number) <= 1e15; }

/// A batch of a game's rows, for consecutive ticks.
///
/// A cell is a double. One that is empty or holds text is a NaN, so it fails every comparison and
/// loops over numbers need no other test. The spare bits of the NaN say which text it is.
class Rows {
 public:
  static constexpr double empty = std::numeric_limits<double>::quiet_NaN();

  /// Makes it `count` rows, whose cells are then yours to fill in.
  void reshape(size_t width, int first_tick, int count) {
    width_ = width;
    first_tick_ = first_tick;
    count_ = count;
    cells_.resize(width * count);
    letters_.clear();
    ends_.resize(1);
  }

  std::span<double> add_row() {
    cells_.resize(width_ * ++count_);
    return (*this)[count_ - 1];
  }

  size_t width() const { return width_; }
  int count() const { return count_; }
  int tick(int row) const { return first_tick_ + row; }

  std::span<double> operator[](int row) { return {cells_.data() + row * width_, width_}; }
  std::span<const double> operator[](int row) const {
    return {cells_.data() + row * width_, width_};
  }

  /// A cell for these rows that holds the text.
  double cell_of(std::string_view text) {
    if (text.empty()) return empty;
    ends_.push_back((letters_ += text).size());
    return std::bit_cast<double>(std::bit_cast<uint64_t>(empty) | (ends_.size() - 1));
  }

  /// A cell for these rows that holds what one of `other` does.
  double cell_like(double cell, const Rows& other) {
    return std::isnan(cell) ? cell_of(other.text(cell)) : cell;
  }

  /// Empty for a number too.
  std::string_view text(double cell) const {
    const uint32_t index = std::isnan(cell) ? std::bit_cast<uint64_t>(cell) : 0;
    if (index == 0) return {};
    return {letters_.data() + ends_[index - 1], ends_[index] - ends_[index - 1]};
  }

  bool has_text() const { return !letters_.empty(); }

 private:
  size_t width_ = 0;
  int first_tick_ = 0;
  int count_ = 0;
  std::vector<double> cells_;
  std::string letters_;
  std::vector<size_t> ends_{0};  ///< of each text in `letters_`
};

}  // namespace hazumi
