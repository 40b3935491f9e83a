#include "sim/base/suggest.hpp"

#include <algorithm>
#include <numeric>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> older(b.size() + 1);
  std::vector<size_t> previous(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view word,
                                        const std::vector<std::string>& names) {
  constexpr size_t longest = 200;
  const std::string wanted = lower_case(word.substr(0, longest));
  size_t best = std::min<size_t>((wanted.size() + 1) / 3, 3) + 1;
  std::optional<std::string> nearest;
  for (const std::string& name : names) {
    const size_t distance = edit_distance(wanted, lower_case(name.substr(0, longest)));
    if (distance < best) {
      best = distance;
      nearest = name;
    }
  }
  return nearest;
}

std::optional<size_t> likest_code(std::string_view wanted, const std::vector<std::string>& pieces) {
  const std::vector<std::string> words = name_words(wanted);
  std::optional<size_t> best;
  int64_t most = 0;
  for (size_t i = 0; i < pieces.size(); ++i) {
    const std::vector<std::string> own = name_words(pieces[i]);
    // Each word that is the same or nearly counts by its letters, and each other word counts
    // against.
    int64_t likeness = -std::ssize(own);
    for (const std::string& word : words) {
      likeness += nearest_name(word, own) ? 3 + std::ssize(word) : -2;
    }
    if (likeness > most) std::tie(most, best) = std::tie(likeness, i);
  }
  return best;
}

std::string suggest(std::string_view word, const std::vector<std::string>& names) {
  const std::string ending = "." + std::string(word);
  for (const std::string& name : names) {
    if (name.ends_with(ending)) return "did you mean " + in_quotes(name) + "?";
  }
  if (const auto nearest = nearest_name(word, names)) {
    return "did you mean " + in_quotes(*nearest) + "?";
  }
  if (names.empty() || names.size() > 32) return {};
  return "choose from: " + printable(join(names, ", "));
}

}  // namespace hazumi
