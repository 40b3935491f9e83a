#include "golden/frame_diff.hpp"

#include <fmt/format.h>

#include "raster/codec/frame_reader.hpp"
#include "raster/codec/png_decoder.hpp"
#include "raster/codec/png_encoder.hpp"
#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi::golden {
namespace {

constexpr double instant = 1e-6;  ///< times this close are the same

/// Browsers show a frame for 100 ms if its delay is under 11 ms.
enum class Timing { as_written, as_in_browsers };

/// One of the two files, being played.
struct Player {
  std::string path;
  Image& screen;
  std::string bytes;
  std::unique_ptr<FrameReader> reader;
  Timing timing = Timing::as_written;
  int frames = 0;
  double until = 0;  ///< when the current frame ends
  bool ended = false;
  bool has_short_delay = false;

  void open() {
    bytes = read_bytes(path, limits::image_bytes);
    start(Timing::as_written);
  }

  void start(Timing wanted) {
    reader = blaming({path}, [&] { return read_frames(bytes); });
    timing = wanted;
    frames = 0;
    until = 0;
    ended = false;
    advance();
  }

  void advance() {
    stop_if_interrupted();
    ended = ended || !blaming({path}, [&] { return reader->next(screen); });
    if (ended) return;
    ++frames;
    const bool is_short = reader->seconds && *reader->seconds < 0.011 - instant;
    has_short_delay |= is_short;
    until += is_short && timing == Timing::as_in_browsers ? 0.1 : reader->seconds.value_or(0);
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

Finding play_side_by_side(Player& expected, Player& actual, Comparing how) {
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

/// A GIF is meant for browsers, so their timing counts too. Other players keep to an APNG's delays.
Finding compare_animations(Player& expected, Player& actual, Comparing how) {
  Finding written = play_side_by_side(expected, actual, how);
  if (!written.fails() || !(expected.has_short_delay || actual.has_short_delay)) return written;
  expected.start(Timing::as_in_browsers);
  actual.start(Timing::as_in_browsers);
  how.evidence = false;
  Finding shown = play_side_by_side(expected, actual, how);
  if (shown.fails()) return written;
  const auto counts_as_shown = [](const Player& player) {
    return !player.has_short_delay || player.bytes.starts_with("GIF");
  };
  Finding& verdict = counts_as_shown(expected) && counts_as_shown(actual) ? shown : written;
  verdict.detail += verdict.detail.empty() ? "" : "; ";
  verdict.detail += "browsers show them alike, since they slow a delay under 11 ms to 100 ms";
  return verdict;
}

/// Where two stills differ only below their upper 8 bits, makes that one level on the screens.
void show_low_bits(const Player& expected, const Player& actual) {
  const std::vector<DeepColor> wanted = decode_deep_png(expected.bytes);
  const std::vector<DeepColor> found = decode_deep_png(actual.bytes);
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == found[i] || (wanted[i][3] == 0 && found[i][3] == 0)) continue;
    const Color other = expected.screen.pixels()[i];
    Color& pixel = actual.screen.pixels()[i];
    if (pixel == other || (pixel.a == 0 && other.a == 0)) pixel.a ^= 1;
  }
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
                                 const Comparing& how) {
  std::array players{Player{expected_path, screens_[0]}, Player{actual_path, screens_[1]}};
  for_each_in_order(players.size(), how.jobs, [&](size_t index, int) { players[index].open(); });
  auto& [expected, actual] = players;
  const bool is_exact = how.tolerances.levels == 0 && !how.tolerances.threshold;
  const bool hides_bits =
      is_exact && (expected.reader->deep || actual.reader->deep) && expected.bytes != actual.bytes;
  if (!expected.reader->seconds && !actual.reader->seconds) {
    if (hides_bits && expected.screen.bounds() == actual.screen.bounds()) {
      show_low_bits(expected, actual);
    }
    return compare_images(expected.screen, actual.screen, how);
  }
  Finding finding = compare_animations(expected, actual, how);
  if (hides_bits && !finding.fails()) {
    throw Error(Place{actual_path},
                "the upper 8 bits are the same, and the rest of a 16-bit animation is not compared",
                "--tolerance 1 accepts that");
  }
  return finding;
}

}  // namespace hazumi::golden
