#include "golden/frame_diff.hpp"

#include <fmt/format.h>

#include "raster/codec/frame_reader.hpp"
#include "raster/codec/png_encoder.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi::golden {
namespace {

constexpr double instant = 1e-6;  ///< times this close are the same

/// One of the two files, being played.
struct Player {
  std::string path;
  Image& screen;
  std::string bytes;
  std::unique_ptr<FrameReader> reader;
  int frames = 0;
  double until = 0;  ///< when the current frame ends
  bool ended = false;

  void open() {
    bytes = read_bytes(path, limits::image_bytes);
    reader = blaming({path}, [&] { return read_frames(bytes); });
    advance();
  }

  void advance() {
    ended = ended || !blaming({path}, [&] { return reader->next(screen); });
    if (ended) return;
    ++frames;
    until += reader->seconds.value_or(0);
  }
};

std::string playing_of(const Player& player) {
  const int plays = player.reader->plays;
  if (!player.reader->seconds) return "a still";
  return fmt::format("{} in {:.6g} s, played {}", counted(player.frames, "frame"), player.until,
                     plays == 0 ? "for ever" : counted(plays, "time"));
}

bool play_alike(const Player& a, const Player& b) {
  if (!a.reader->seconds || !b.reader->seconds) return a.frames == 1 && b.frames == 1;
  return std::abs(a.until - b.until) < instant && a.reader->plays == b.reader->plays;
}

/// Folds what one frame showed into the finding for the whole animation.
void note_frame(Finding& whole, Finding part, int frame, double time) {
  for (Snapshot& snapshot : part.snapshots) {
    snapshot.label = fmt::format("frame {}", frame);
    whole.snapshots.push_back(std::move(snapshot));
  }
  if (whole.fails() || (!part.fails() && part.pixels.pixels <= whole.pixels.pixels)) return;
  whole.status = part.status;
  whole.pixels = part.pixels;
  whole.frame = frame;
  whole.detail = fmt::format("frame {}, at {:.6g} s: {}", frame, time, part.detail);
}

Finding compare_animations(Player& expected, Player& actual, Comparing how) {
  Finding whole{.kind = Finding::Kind::image};
  for (double time = 0; !expected.ended && !actual.ended;) {
    how.evidence = how.evidence && whole.snapshots.size() < most_snapshots;
    note_frame(whole, compare_images(expected.screen, actual.screen, how), expected.frames, time);
    time = std::min(expected.until, actual.until);
    for (Player* player : {&expected, &actual}) {
      if (player->until < time + instant) player->advance();
    }
  }
  for (Player* player : {&expected, &actual}) {
    while (!player->ended) player->advance();  // damage further on is still an error
  }
  const bool same_count = expected.until > 0 || expected.frames == actual.frames;
  if (!play_alike(expected, actual) || !same_count) {
    whole.status = Finding::Status::different;
    whole.detail += fmt::format("{}expected {}, got {}", whole.detail.empty() ? "" : "; ",
                                playing_of(expected), playing_of(actual));
  }
  return whole;
}

Snapshot take_snapshot(const Image& expected, const Image& actual, const Tolerances& tolerances) {
  return {{},
          encode_png(expected),
          encode_png(actual),
          encode_png(draw_difference(expected, actual, tolerances))};
}

}  // namespace

Finding compare_images(const Image& expected, const Image& actual, const Comparing& how) {
  Finding finding{.kind = Finding::Kind::image,
                  .pixels = compare_pixels(expected, actual, how.tolerances)};
  const auto& [pixels, bounds, levels] = finding.pixels;
  if (expected.bounds() != actual.bounds()) {
    finding.status = Finding::Status::different;
    finding.detail = fmt::format("expected {}x{} pixels, got {}x{}", expected.width(),
                                 expected.height(), actual.width(), actual.height());
  } else if (pixels > 0) {
    if (pixels > how.tolerances.max_pixels) finding.status = Finding::Status::different;
    finding.detail = fmt::format(
        "{} by up to {}, within {},{},{},{}",
        pixels == 1 ? "1 pixel differs" : counted(pixels, "pixel") + " differ",
        counted(levels, "level"), bounds.left, bounds.top, bounds.width(), bounds.height());
  }
  if (finding.fails() && how.evidence) {
    finding.snapshots.push_back(take_snapshot(expected, actual, how.tolerances));
    finding.snapshots.back().focus = bounds;
  }
  return finding;
}

Finding PictureComparer::compare(const std::string& expected_path, const std::string& actual_path,
                                 const Comparing& how, Warnings& warnings) {
  std::array players{Player{expected_path, screens_[0]}, Player{actual_path, screens_[1]}};
  for_each_in_order(players.size(), how.jobs, [&](size_t index, int) { players[index].open(); });
  auto& [expected, actual] = players;
  if (expected.reader->deep && actual.reader->deep && expected.bytes != actual.bytes) {
    warnings.push_back(
        {{actual_path}, "only the upper 8 bits of each 16-bit channel are compared"});
  }
  if (expected.reader->seconds || actual.reader->seconds) {
    return compare_animations(expected, actual, how);
  }
  return compare_images(expected.screen, actual.screen, how);
}

}  // namespace hazumi::golden
