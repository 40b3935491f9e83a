#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/base/rows.hpp"
#include "sim/io/csv_reader.hpp"

namespace hazumi {

/// A CSV file with a row for each tick, from someone's own game. Ticks and cells may be missing.
struct Recording {
  std::vector<std::string> names;
  std::vector<int> ticks;  ///< rising
  Rows rows;               ///< one for each of those

  /// For each column that cannot be taken as numbers, the reason.
  std::vector<std::optional<Error>> not_numbers;

  Warnings warnings;
};

/// Throws if there is none.
size_t tick_column_of(const CsvReader& csv);

/// Reads the rest of the file, keeping only these of its columns.
Recording read_recording(CsvReader& csv, const std::vector<size_t>& columns);

/// All the columns that have names, but `tick`. A bare `x` is called `player.x`, and so on.
Recording read_recording(LineReader& lines);

/// Whether a column of this name, with nobody's name in front, is taken for the player's.
bool is_bare_quantity(std::string_view name);

}  // namespace hazumi
