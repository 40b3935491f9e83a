#include "sim/load/map/selector.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/load/map/marks.hpp"

namespace hazumi {

Selector::Selector(std::string_view text) : layer_(lower_case(trim(text))) {
  const size_t equals = layer_.find('=');
  if (equals == std::string::npos) return;
  const size_t start = layer_.rfind('/', equals) + 1;
  value_ = trim(layer_.substr(equals + 1));
  property_ = trim(layer_.substr(start, equals - start));
  layer_.resize(start == 0 ? 0 : start - 1);
}

bool Selector::picks_value(const MapLayer& layer, const Properties& value) const {
  const size_t slash = layer_.rfind('/');
  const std::string owner = !property_.empty()           ? property_
                            : slash == std::string::npos ? ""
                                                         : layer_.substr(0, slash);
  const std::string word = property_.empty() ? layer_.substr(slash + 1) : value_;
  return (owner.empty() || contains(layer.names, owner, lower_case)) &&
         contains(value, word, [](const auto& each) { return lower_case(each.second); });
}

bool Selector::picks(const MapLayer& layer, const Properties& own) const {
  if (layer.is_backdrop) return false;
  if (own.contains(int_grid_value) && picks_value(layer, own)) return true;
  if ((!layer_.empty() || property_.empty()) && !contains(layer.names, layer_, lower_case)) {
    return false;
  }
  if (property_.empty()) return true;
  const Properties& holder = own.contains(property_) ? own : layer.properties;
  const auto found = holder.find(property_);
  return found != holder.end() &&
         (lower_case(found->second) == value_ || (value_ == "true" && found->second == "1"));
}

bool Selector::picks_any(const Map& map) const {
  bool any = false;
  for (const MapLayer& layer : map.layers) {
    for_each_thing(map, layer, [&](const Properties& own) { any = any || picks(layer, own); });
  }
  return any;
}

std::string list_layers(const Map& map) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (names.size() < 50 && !contains(names, in_quotes(name))) names.push_back(in_quotes(name));
  };
  for (const MapLayer& layer : map.layers) {
    if (!layer.is_backdrop) add(layer.names.front());
    for_each_thing(map, layer, [&](const Properties& own) {
      if (own.contains(int_grid_value)) add(selector_of_value(layer, own));
    });
  }
  return names.empty() ? "it has no layers" : "its layers are " + join(names, ", ");
}

}  // namespace hazumi
