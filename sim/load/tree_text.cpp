#include "sim/load/tree_text.hpp"

#include <map>

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

class TreeBuilder {
 public:
  explicit TreeBuilder(const TreeOwner& owner) : owner_(owner) {}

  void add(std::string_view indent, std::string_view line, const Place& place) {
    while (!open_.empty() && !is_deeper(indent, open_.back().indent)) close();
    if (open_.empty() && !tree_.nodes.empty()) {
      throw Error("a tree has one root, and this is a second",
                  "put both under a sequence or a selector");
    }
    if (!open_.empty()) adopt(open_.back(), indent);
    limits::nesting.check(std::ssize(open_) + 1);
    limits::tree_nodes.check(std::ssize(tree_.nodes) + 1);

    const ReadNode node = read_node(line, owner_);
    open_.push_back({tree_.nodes.size(), words_of(line).front(), indent, node.children, place});
    tree_.nodes.push_back({node.rule, 0, node.children == Children::none ? label_of(line) : 0});
  }

  Tree finish() {
    while (!open_.empty()) close();
    return std::move(tree_);
  }

 private:
  struct Open {
    size_t node;
    std::string_view name;
    std::string_view indent;
    Children takes;
    Place place;
    std::string_view child_indent;  ///< empty until it has a child
  };

  static bool is_deeper(std::string_view indent, std::string_view than) {
    if (!indent.starts_with(than) && !than.starts_with(indent)) {
      throw Error("the indentation mixes tabs and spaces");
    }
    return indent.size() > than.size();
  }

  static void adopt(Open& parent, std::string_view indent) {
    if (parent.takes == Children::none) {
      throw Error("this is indented under " + in_quotes(parent.name) + ", which takes no children");
    }
    if (!parent.child_indent.empty() && indent != parent.child_indent) {
      throw Error("this lines up with no node above it");
    }
    if (!parent.child_indent.empty() && parent.takes == Children::one) {
      throw Error(in_quotes(parent.name) + " takes one child, and this is a second",
                  "put them under a sequence");
    }
    parent.child_indent = indent;
  }

  void close() {
    const Open& last = open_.back();
    if (last.takes != Children::none && last.child_indent.empty()) {
      throw Error(last.place, in_quotes(last.name) + " has no children", "indent them under it");
    }
    tree_.nodes[last.node].end = static_cast<int>(tree_.nodes.size());
    open_.pop_back();
  }

  /// The line, with nothing in it that a cell of a trace would have to quote.
  int label_of(std::string_view line) {
    const std::string label = single_spaced(line, " \t,");
    const auto [found, is_new] = labels_.emplace(label, tree_.labels.size());
    if (is_new) tree_.labels.push_back(label);
    return found->second;
  }

  const TreeOwner& owner_;
  Tree tree_;
  std::vector<Open> open_;
  std::map<std::string, int> labels_;
};

}  // namespace

Tree read_tree(const Text& text, const TreeOwner& owner) {
  TreeBuilder builder(owner);
  std::string_view rest = text.value;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = before_comment(take_line(rest));
    if (trim(line).empty()) continue;
    const std::string_view indent = line.substr(0, trim(line).data() - line.data());
    const Place place = text.place_of(number, static_cast<int>(indent.size()) + 1);
    blaming(place, [&] { builder.add(indent, trim(line), place); });
  }
  Tree tree = builder.finish();
  if (tree.nodes.empty()) throw Error(text.place, "the behaviour has no nodes");
  return tree;
}

}  // namespace hazumi
