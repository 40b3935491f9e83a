#include "sim/run/sweep_rows.hpp"

#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

constexpr int64_t labels_kept = 1024;

}  // namespace

SweepRows::SweepRows(const Variants& variants, std::span<const Metric> metrics, Format format)
    : variants_(variants),
      json_(format == Format::json),
      header_{"run"},
      labels_(variants.axes().size(), std::vector<Label>(labels_kept)) {
  for (size_t i = 0; i < variants.axes().size(); ++i) header_.push_back(variants.name(i));
  for (const Metric& metric : metrics) header_.push_back(metric.name);
  for (const std::string& name : header_) {
    leads_.push_back(json_ ? ", " + json_string(name) + ": " : ",");
  }
  leads_.front() = json_ ? "\n  {\"run\": " : "";
}

std::string SweepRows::opening(bool with_header) const {
  if (json_) return "[";
  return with_header ? format_table({header_}, Format::csv) : "";
}

const std::string& SweepRows::label(int64_t run, size_t axis) {
  const int64_t index = variants_.index(run, axis);
  Label& kept = labels_[axis][index % labels_kept];
  if (kept.index != index) {
    const std::string value =
        json_ ? json_text(variants_.value(run, axis)) : csv_cell(variants_.label(run, axis));
    kept = {index, leads_[1 + axis] + value};
  }
  return kept.text;
}

void SweepRows::append(std::string& text, int64_t run, std::span<const Reading> readings,
                       bool is_first) {
  if (json_ && !is_first) text += ',';
  append_number(text += leads_.front(), static_cast<double>(run + 1));
  for (size_t axis = 0; axis < labels_.size(); ++axis) text += label(run, axis);
  for (size_t i = 0; i < readings.size(); ++i) {
    text += leads_[1 + labels_.size() + i];
    if (readings[i]) {
      append_number(text, *readings[i]);
    } else if (json_) {
      text += "null";
    }
  }
  text += json_ ? '}' : '\n';
}

}  // namespace hazumi
