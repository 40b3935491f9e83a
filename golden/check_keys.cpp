#include "golden/check_keys.hpp"

#include <array>

#include "sim/base/limits.hpp"
#include "sim/load/keys/parameter_field.hpp"

namespace hazumi {
namespace {

golden::CheckSettings& check_in(Settings& settings) {
  if (!settings.more.has_value()) settings.more.emplace<golden::CheckSettings>();
  return std::any_cast<golden::CheckSettings&>(settings.more);
}

}  // namespace

HAZUMI_HOME(golden::CheckSettings, scene, true, check_in(s));
HAZUMI_HOME(golden::Tolerances, scene, true, check_in(s).tolerances);

namespace golden {
namespace {

constexpr Traits in_lanes = Traits::of(Trait::in_lanes);

// clang-format off
constexpr std::array check_rows{
  field<&CheckSettings::frames>({"check.frames", {}, {1, limits::ticks.most}, "Ticks whose frames are goldens"}, in_lanes).evicts("every"),
  field<&CheckSettings::every>({"check.every", {"ticks", -1, "s"}, {0, limits::ticks.most}, "Keep a golden frame of every Nth tick, from tick 1"}, in_lanes).evicts("frames"),
  field<&CheckSettings::scale>({"check.scale", {}, {1, limits::image_side.most}, "Enlarge the frames N times"}, in_lanes),
  field<&CheckSettings::crop>({"check.crop", {"px"}, {}, "Keep only this part of the frames"}, in_lanes),
  field<&CheckSettings::trace>({"check.trace", {}, {}, "Keep a golden trace; on if columns is set, or if the case checks nothing else"}, in_lanes),
  field<&CheckSettings::columns>({"check.columns", {}, {}, "Columns of the trace; unset, all"}, in_lanes),
  field<&CheckSettings::expect>({"check.expect", {}, {}, "Comparisons on metrics that must hold"}, in_lanes),
  field<&CheckSettings::reach>({"check.reach", {}, {}, "Conditions that some route must reach"}, in_lanes),
  field<&Sources::search_budget>({"check.budget", {}, {1, 1e15}, "The most ticks that a search for a route may simulate; unset, as for solve"}, in_lanes),
  field<&Tolerances::levels>({"check.tolerance", {}, {0, 255}, "Levels by which each channel may differ"}, in_lanes),
  field<&Tolerances::threshold>({"check.threshold", {}, {0, 1}, "Count only differences that show, as diff --threshold does"}, in_lanes),
  field<&Tolerances::max_pixels>({"check.max_pixels", {}, {0, limits::image_pixels.most}, "Pixels of a frame that may differ"}, in_lanes),
  field<&Tolerances::ignore>({"check.ignore", {"px"}, {}, "Parts of the frames to pass over"}, in_lanes),
  field<&Tolerances::abs>({"check.abs", {}, {0, 1e15}, "By how much numbers in the trace may differ"}, in_lanes),
};
// clang-format on

}  // namespace

const KeyTable& case_keys() {
  static const KeyTable table(check_rows);
  return table;
}

const CheckSettings& check_settings(const Settings& settings) {
  static const CheckSettings unset;
  return settings.more.has_value() ? std::any_cast<const CheckSettings&>(settings.more) : unset;
}

}  // namespace golden
}  // namespace hazumi
