#include "golden/evidence_budget.hpp"

namespace hazumi::golden {
namespace {

/// A new vector, so that the memory of the rest is given back.
template <class Item, class Keep>
size_t keep_only(std::vector<Item>& items, const Keep& keep) {
  std::vector<Item> kept;
  for (Item& item : items) {
    if (keep(item)) kept.push_back(std::move(item));
  }
  items.swap(kept);
  return kept.size() - items.size();
}

}  // namespace

bool EvidenceBudget::admits(size_t bytes) {
  constexpr size_t room = size_t{most_evidence_mib} << 20;
  if (used_ > 0 && used_ + bytes > (kept_of_case_ == 0 ? room : room / 2)) return false;
  used_ += bytes;
  ++kept_of_case_;
  return true;
}

void EvidenceBudget::trim(Finding& finding) {
  finding.left_out += keep_only(finding.snapshots, [&](const Snapshot& shot) {
    constexpr size_t markup = 512;
    const size_t files = shot.expected.size() + shot.actual.size() + shot.difference.size();
    return admits(files * 4 / 3 + markup);  // in base64
  });
  finding.left_out +=
      keep_only(finding.charts, [&](const Chart& chart) { return admits(svg_of({chart}).size()); });
}

}  // namespace hazumi::golden
