#include "sim/load/sheet/atlas_tags.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"

namespace hazumi {
namespace {

struct FrameTag {
  const Markup* node;
  int from;
  int to;
  bool backward;
  bool pingpong;
  int repeats;  ///< 0 for no end
};

/// "walk_0012.png" is "walk" and 12.
std::pair<std::string, double> split_name(std::string_view name) {
  if (const size_t dot = name.rfind('.');
      dot != std::string_view::npos && dot + 1 < name.size() && is_letter(name[dot + 1])) {
    name = name.substr(0, dot);
  }
  if (name.ends_with(')')) name.remove_suffix(1);
  const size_t digits = name.find_last_not_of("0123456789") + 1;
  const std::string_view stem = name.substr(0, digits);
  return {std::string(stem.substr(0, stem.find_last_not_of(" _-:/#.(") + 1)),
          parse_number(name.substr(digits)).value_or(0)};
}

/// Aseprite numbers a tag's frames within its own source file, even in a sheet packed from several.
/// Where the frames are named after their tags, the names tell where it really is.
FrameTag read_frame_tag(const Markup& node, const std::vector<Tag>& named, int frames) {
  const std::vector<std::string> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
  const std::string direction = node.word("direction", "forward");
  if (!contains(directions, direction)) {
    node.refuse("unknown direction " + in_quotes(direction), suggest(direction, directions));
  }
  FrameTag tag{&node,
               node.integer("from", {0, 1e9}),
               node.integer("to", {0, 1e9}),
               direction.ends_with("reverse"),
               direction.starts_with("pingpong"),
               node.integer("repeat", {0, 65'535}, 0)};

  const auto group = std::ranges::find(named, node.word("name"), &Tag::name);
  if (group != named.end() && std::ssize(group->cycle) == tag.to - tag.from + 1 &&
      group->cycle.back() - group->cycle.front() == tag.to - tag.from) {
    tag.from = group->cycle.front();
    tag.to = group->cycle.back();
  }
  if (tag.from > tag.to || tag.to >= frames) {
    node.refuse(
        fmt::format("the tag {} is out of range: it has frames {} to {}, and the sheet has 0 to {}",
                    in_quotes(node.word("name")), tag.from, tag.to, frames - 1),
        "export again without leaving out empty frames");
  }
  return tag;
}

/// Writes out tags as Aseprite plays them, where one inside another keeps its own direction and
/// count.
class TagPlayer {
 public:
  explicit TagPlayer(const std::vector<FrameTag>& tags) : tags_(tags) {}

  /// Each way of a pingpong is a pass, and the frame at a turn is not shown twice.
  std::vector<int> play(const FrameTag& tag, int passes, bool flipped = false, int depth = 0) {
    limits::nesting.check(depth);
    std::vector<int> cells;
    for (int pass = 0; pass < passes; ++pass) {
      const bool backward = (tag.backward != flipped) != (tag.pingpong && pass % 2 == 1);
      const std::vector<int> once = play_once(tag, backward, depth);
      const bool turns = tag.pingpong && pass > 0 && once.size() > 1;
      cells.insert(cells.end(), once.begin() + (turns ? 1 : 0), once.end());
    }
    return cells;
  }

 private:
  std::vector<int> play_once(const FrameTag& tag, bool backward, int depth) {
    std::vector<int> cells;
    for (int at = backward ? tag.to : tag.from; at >= tag.from && at <= tag.to;) {
      limits::tag_frames.check(++written_);
      const FrameTag* inner = widest_inside(tag, at, backward);
      if (inner == nullptr) {
        cells.push_back(at);
      } else {
        const int one_round = inner->pingpong ? 2 : 1;
        const std::vector<int> part =
            play(*inner, inner->repeats > 0 ? inner->repeats : one_round, backward, depth + 1);
        cells.insert(cells.end(), part.begin(), part.end());
        at = backward ? inner->from : inner->to;
      }
      at += backward ? -1 : 1;
    }
    return cells;
  }

  const FrameTag* widest_inside(const FrameTag& outer, int start, bool backward) const {
    const FrameTag* widest = nullptr;
    for (const FrameTag& tag : tags_) {
      if ((backward ? tag.to : tag.from) != start || tag.from < outer.from || tag.to > outer.to ||
          tag.to - tag.from == outer.to - outer.from) {
        continue;
      }
      if (widest == nullptr || tag.to - tag.from > widest->to - widest->from) widest = &tag;
    }
    return widest;
  }

  const std::vector<FrameTag>& tags_;
  int64_t written_ = 0;
};

void add_frame_tags(std::vector<Tag>& tags, const std::vector<Markup>& nodes,
                    const std::vector<std::string>& names) {
  if (nodes.empty()) return;
  limits::named_tables.check(std::ssize(nodes), nodes.front().place());
  const std::vector<Tag> named = tags_by_name(names);
  std::vector<FrameTag> ranges;
  ranges.reserve(nodes.size());
  for (const Markup& node : nodes) {
    ranges.push_back(read_frame_tag(node, named, static_cast<int>(names.size())));
  }
  TagPlayer player(ranges);
  for (const FrameTag& range : ranges) {
    blaming(range.node->place(), [&] {
      Tag tag{range.node->word("name"), player.play(range, range.pingpong ? 2 : 1),
              player.play(range, range.repeats)};
      if (range.pingpong) tag.cycle.pop_back();  // the first frame comes next
      tags.push_back(std::move(tag));
    });
  }
}

}  // namespace

void add_tags(std::vector<Tag>& tags, const Markup& root, const std::vector<std::string>& names) {
  if (const Markup* meta = root.child("meta")) {
    add_frame_tags(tags, meta->items("frameTags"), names);
  }
  std::map<std::string_view, int> cells;
  for (const std::string& name : names) cells.emplace(name, &name - names.data());
  for (const Markup& animation : root.items("animations")) {
    Tag tag{animation.name};
    for (const Markup& frame : animation.children) {
      const auto cell = cells.find(frame.text);
      if (cell == cells.end()) {
        frame.refuse("the atlas has no frame " + in_quotes(frame.text), suggest(frame.text, names));
      }
      tag.cycle.push_back(cell->second);
    }
    if (!tag.cycle.empty()) tags.push_back(std::move(tag));
  }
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
    numbers.push_back(number);
  }
  for (Tag& tag : tags) {
    std::ranges::stable_sort(tag.cycle, {}, [&](int cell) { return numbers[cell]; });
  }
  return tags;
}

}  // namespace hazumi
