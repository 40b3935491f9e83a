#include "sim/load/sheet/split_layers.hpp"

#include <map>

#include "sim/load/sheet/tag_match.hpp"

namespace hazumi {

namespace {

/// The longest of the listed layers that is in a frame's name; or, with no list, what it has in
/// brackets.
std::string layer_in(const std::string& name, const std::vector<Markup>& listed) {
  std::string layer;
  for (const Markup& node : listed) {
    const std::string own = node.word("name");
    if (own.size() > layer.size() && name.find(own) != std::string::npos) layer = own;
  }
  const size_t open = name.rfind(" (");
  const size_t close = name.find(')', open);
  if (listed.empty() && close != std::string::npos) layer = name.substr(open + 2, close - open - 2);
  return parse_number(layer) ? "" : layer;
}

}  // namespace

void stack_split_layers(Sheet& sheet, const Markup& meta, const std::vector<std::string>& names) {
  const std::vector<Markup>& listed = meta.items("layers");
  if (listed.empty() && meta.word("app").find("aseprite") == std::string::npos) return;
  limits::named_tables.check(std::ssize(listed), meta.place());
  std::map<std::string, std::pair<int, std::string>> tops;  // by the rest of the name: cell, layer
  std::map<int, int> links;
  for (int cell = 0; cell < std::ssize(names); ++cell) {
    const std::string layer = layer_in(names[cell], listed);
    if (layer.empty() || names_a_role(layer)) {
      return;  // some artists keep an animation on each layer
    }
    const std::string rest = std::string(names[cell]).erase(names[cell].rfind(layer), layer.size());
    const auto [top, is_first] = tops.try_emplace(rest, cell, layer);
    if (is_first || top->second.second == layer) continue;
    links[top->second.first] = cell;
    top->second = {cell, layer};
  }
  for (const auto& [under, over] : links) sheet.atlas[under].over = over;
  if (links.empty() || !listed.empty()) return;
  sheet.warnings.push_back(
      {meta.place(), "the frames look split into layers, and are laid over each other",
       "export with the list of layers to confirm it, or give each clip its frames"});
}

}  // namespace hazumi
