#include "sim/run/watchlist.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {

Watchlist::Watchlist(std::span<const Column> columns) {
  for (const Column& column : columns) add(column);
}

size_t Watchlist::add(const Column& column) {
  const auto [found, is_new] = places_.emplace(column.id, columns_.size());
  if (is_new) columns_.push_back(column);
  return found->second;
}

size_t Watchlist::add_number(const Column& column) {
  const size_t place = add(column);
  if (column.type == Column::Type::any && !contains(numbers_, place)) numbers_.push_back(place);
  return place;
}

void Watchlist::check_numbers(const Rows& rows) const {
  for (int row = 0; rows.has_text() && row < rows.count(); ++row) {
    for (const size_t place : numbers_) {
      const std::string_view text = rows.text(rows[row][place]);
      if (text.empty()) continue;
      throw Error(fmt::format("at tick {}, {} is {}, where a number is needed", rows.tick(row),
                              printable(columns_[place].name), in_quotes(text)));
    }
  }
}

}  // namespace hazumi
