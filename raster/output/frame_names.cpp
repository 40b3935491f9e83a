#include "raster/output/frame_names.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr std::string_view tick_field = "{tick}";
constexpr int tick_digits = 5;

int digits_for(const Ticks& ticks) {
  return std::max(tick_digits, static_cast<int>(std::to_string(ticks.last()).size()));
}

}  // namespace

FrameNames::FrameNames(std::string prefix, std::string suffix, int least_digits,
                       const Ticks& numbers)
    : prefix_(std::move(prefix)),
      suffix_(std::move(suffix)),
      least_digits_(least_digits),
      digits_(least_digits),
      numbers_(numbers) {}

FrameNames FrameNames::in_folder(const std::string& folder, const Ticks& ticks) {
  FrameNames names(folder.ends_with('/') ? folder : folder + '/', ".png", tick_digits, ticks);
  names.digits_ = digits_for(ticks);
  return names;
}

std::optional<FrameNames> FrameNames::from_pattern(const std::string& path, const Ticks& ticks) {
  const size_t file = path.rfind('/') + 1;
  if (const size_t at = path.find(tick_field); at != std::string::npos) {
    if (at < file || at != path.rfind(tick_field)) {
      throw Error("{tick} goes once in the name of the file, not of its folder: " +
                  in_quotes(path));
    }
    FrameNames names(path.substr(0, at), path.substr(at + tick_field.size()), tick_digits, ticks);
    names.digits_ = digits_for(ticks);
    return names;
  }
  for (size_t at = path.find('%', file); at != std::string::npos; at = path.find('%', at + 1)) {
    const size_t end = path.find_first_not_of("0123456789", at + 1);
    if (end == std::string::npos || path[end] != 'd' || end - at > 3) continue;
    const int digits = end == at + 1 ? 1 : std::stoi(path.substr(at + 1, end - at - 1));
    return FrameNames(path.substr(0, at), path.substr(end + 1), digits, {1, ticks.count()});
  }
  return std::nullopt;
}

std::string FrameNames::path(int index) const {
  return fmt::format("{}{:0{}}{}", prefix_, numbers_.at(index), std::max(digits_, 1), suffix_);
}

std::vector<std::string> FrameNames::leftovers() const {
  const std::string folder = prefix_.substr(0, prefix_.rfind('/') + 1);
  const bool by_tick = least_digits_ == tick_digits;
  std::vector<std::string> found;
  std::error_code unreadable;
  for (const auto& entry :
       std::filesystem::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
    const std::string name = folder + entry.path().filename().string();
    const int digits = static_cast<int>(name.size() - prefix_.size() - suffix_.size());
    if (digits < std::max(least_digits_, 1) || digits > std::max(least_digits_, 9) ||
        !name.starts_with(prefix_) || !name.ends_with(suffix_)) {
      continue;
    }
    const std::string number = name.substr(prefix_.size(), digits);
    if (!std::ranges::all_of(number, is_digit) || !entry.is_regular_file(unreadable)) continue;
    const int64_t value = std::strtoll(number.c_str(), nullptr, 10);
    if (value < 1 || value > 100'000'000) continue;  // no run has such a frame
    // Frames named by tick are padded further in a long run; a printf pattern pads only as it says.
    if (!by_tick && digits > least_digits_ && number.front() == '0') continue;
    const bool ours =
        numbers_.contains(value) && name == path((value - numbers_.from) / numbers_.every);
    if (!ours) found.push_back(name);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace hazumi
