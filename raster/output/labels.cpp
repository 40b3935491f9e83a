#include "raster/output/labels.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

std::string with_braces_doubled(const std::string& text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '{' || c == '}' ? 2 : 1, c);
  return doubled;
}

}  // namespace

std::vector<std::string> labels_for(std::vector<std::string> given, int64_t variants) {
  if (given.size() == 1 && variants > 1) {
    const std::string text = given.front();
    const std::vector<std::string_view> parts = split(text, ',');
    const bool has_fields = text.find('{') != std::string::npos;
    if (has_fields && (std::ssize(parts) != variants || text.find(", ") != std::string::npos)) {
      return given;
    }
    given.clear();
    for (const std::string_view part : parts) given.emplace_back(trim(part));
  }
  if (given.size() > 1 && std::ssize(given) != variants) {
    throw Error(
        fmt::format("--label names {}, and there {} {}", counted(std::ssize(given), "panel"),
                    variants == 1 ? "is" : "are", variants),
        "give one for each variant, or one for all");
  }
  return given;
}

LabelledScene labelled(const Scene& scene, const Variants& variants, int64_t run,
                       const Framing& framing) {
  LabelledScene variant{.scene = scene, .fields = {{"run", std::to_string(run + 1)}}};

  for (size_t i = 0; i < variants.axes().size(); ++i) {
    const std::string value = variants.label(run, i);

    variant.fields.emplace_back(variants.name(i), value);
    variant.fields.emplace_back(variants.axes()[i].key(), value);
  }
  const std::vector<std::string>& labels = framing.labels;
  if (!labels.empty()) variant.label = labels[labels.size() == 1 ? 0 : run];
  if (!framing.columns) return variant;
  if (labels.empty()) variant.label = with_braces_doubled(variants.settings_of(run, "\n"));
  variant.name = variants.settings_of(run, ", ");
  return variant;
}

}  // namespace hazumi
