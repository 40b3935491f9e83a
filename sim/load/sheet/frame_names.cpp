#include "sim/load/sheet/frame_names.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {

namespace {

std::string_view without_ending(std::string_view name) {
  const size_t dot = name.rfind('.');
  const bool has_one =
      dot != std::string_view::npos && dot + 1 < name.size() && is_letter(name[dot + 1]);
  return has_one ? name.substr(0, dot) : name;
}

std::string without_separators(std::string_view stem) {
  return std::string(stem.substr(0, stem.find_last_not_of(" _-:/#.(") + 1));
}

}  // namespace

NumberedName split_name(std::string_view name) {
  name = without_ending(name);
  if (name.ends_with(')')) name.remove_suffix(1);
  const size_t digits = name.find_last_not_of("0123456789") + 1;
  return {without_separators(name.substr(0, digits)), parse_number(name.substr(digits))};
}

std::vector<Tag> tags_by_name(const std::vector<std::string>& names) {
  std::vector<Tag> tags;
  std::map<std::string, size_t> by_stem;
  std::vector<double> numbers;
  for (const std::string& name : names) {
    const auto [stem, number] = split_name(name);
    const auto [found, is_new] = by_stem.emplace(stem, tags.size());
    if (is_new) tags.push_back({stem.empty() ? "all" : stem});
    tags[found->second].cycle.push_back(static_cast<int>(numbers.size()));
    numbers.push_back(number.value_or(0));
  }
  for (Tag& tag : tags) {
    std::ranges::stable_sort(tag.cycle, {}, [&](int cell) { return numbers[cell]; });
  }
  return tags;
}

StripName read_strip_name(const std::string& file) {
  static const std::regex size(R"([ _(\[-]*(\d{1,4}) ?x ?(\d{1,4})(?:px)?[)\]]?(?=[^/]*$))",
                               std::regex::icase);
  static const std::regex count(R"([ _(-]*(?:strip[ _-]?(\d{1,4})|(\d{1,4})[ _-]?frames)\)?$)",
                                std::regex::icase);
  StripName strip{std::string(without_ending(file))};
  std::smatch found;
  if (std::regex_search(strip.name, found, size)) {
    strip = {found.prefix().str() + found.suffix().str(), std::stoi(found[1]), std::stoi(found[2])};
  }
  if (std::regex_search(strip.name, found, count)) {
    strip.frames = std::stoi(found[1].matched ? found[1] : found[2]);
    strip.name = found.prefix().str();
  }
  return strip;
}

}  // namespace hazumi
