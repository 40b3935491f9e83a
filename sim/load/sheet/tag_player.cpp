#include "sim/load/sheet/tag_player.hpp"

#include "sim/base/limits.hpp"

namespace hazumi {

namespace {

using FrameTag = AsepriteFile::Tag;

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

}  // namespace

std::vector<Tag> played_tags(const std::vector<FrameTag>& ranges) {
  TagPlayer player(ranges);
  std::vector<Tag> tags;
  for (const FrameTag& range : ranges) {
    tags.push_back({range.name, player.play(range, range.pingpong ? 2 : 1),
                    player.play(range, range.repeats)});
    if (range.pingpong) tags.back().cycle.pop_back();  // the first frame comes next
  }
  return tags;
}

}  // namespace hazumi
