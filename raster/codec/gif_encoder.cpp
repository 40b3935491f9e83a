#include "raster/codec/gif_encoder.hpp"

#include <algorithm>

#include "sim/base/vectorise.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi {
namespace {

/// A group of cels ends at either of these. They do not depend on the threads, and nor do the
/// bytes.
constexpr size_t cels_in_a_group = 16;
constexpr int64_t pixels_in_a_group = 32 << 20;

void append_word(std::string& out, int value) {
  out += {static_cast<char>(value), static_cast<char>(value >> 8)};
}

void append_colors(std::string& out, std::span<const FlatColor> colors, int bits) {
  for (const FlatColor color : colors) {
    out +=
        {static_cast<char>(color), static_cast<char>(color >> 8), static_cast<char>(color >> 16)};
  }
  out.append(3 * ((1 << bits) - colors.size()), '\0');
}

/// All of a cel that comes before its pixels. Without colours of its own, it has the file's.
std::string header_of(const Cel& cel, std::span<const FlatColor> colors = {}) {
  std::string out = "\x21\xF9\x04";
  out += static_cast<char>((cel.wipes ? 2 : 1) << 2 | 1);  // how to dispose of it; index 0 is clear
  append_word(out, cel.delay);
  out += {0, 0, ','};
  for (const int value : {cel.area.left, cel.area.top, cel.area.width(), cel.area.height()}) {
    append_word(out, value);
  }
  if (colors.empty()) return out += '\0';
  const int bits = bits_for(colors.size());
  out += static_cast<char>(0x80 | (bits - 1));
  append_colors(out, colors, bits);
  return out;
}

HAZUMI_VECTORISED void flatten_row(std::span<const Color> row, FlatColor* out) {
  for (size_t i = 0; i < row.size(); ++i) out[i] = flatten(row[i]);
}

HAZUMI_VECTORISED void clear_unchanged(std::span<FlatColor> wanted, const FlatColor* shown) {
  for (size_t i = 0; i < wanted.size(); ++i) wanted[i] = wanted[i] == shown[i] ? clear : wanted[i];
}

HAZUMI_VECTORISED void undo_drift(std::span<FlatColor> row, const FlatColor* latest, int most) {
  if (std::ranges::equal(row, std::span(latest, row.size()))) return;
  for (size_t i = 0; i < row.size(); ++i) {
    row[i] = levels_between(row[i], latest[i]) <= most ? latest[i] : row[i];
  }
}

}  // namespace

GifFrame::GifFrame(const Image& image, const Rect& its_area, bool counts) : area(its_area) {
  if (counts) runs = runs_of(image, area);
  for (const auto& [color, length] : runs) {
    if (color != clear) colors[color] += length;
    if (colors.size() > Palette::most_colors) break;
  }
  if (counts && colors.size() <= Palette::most_colors) return;
  runs = {};
  pixels.resize(area.area());
  for (int y = area.top; y < area.bottom; ++y) {
    flatten_row(image.row(y, area), &pixels[size_t{1} * (y - area.top) * area.width()]);
  }
}

GifEncoder::GifEncoder(OutputFile& file, const Rect& bounds, const Options& options)
    : file_(file),
      bounds_(bounds),
      options_(options),
      lossiness_(Lossiness::of(options.quality)),
      indexed_(bounds, [this](const Cel& cel, std::span<const uint8_t> wanted,
                              std::span<const uint8_t> shown) {
        std::string out = header_of(cel);
        lzw_.encode(out, wanted, shown);
        write(out);
      }) {
  file.hold_back();
}

/// The file's header, with space for that many colours in its palette.
std::string GifEncoder::header(size_t colors) const {
  const int bits = bits_for(colors);
  std::string header = "GIF89a";
  append_word(header, bounds_.width());
  append_word(header, bounds_.height());
  header += {static_cast<char>(0xF0 | (bits - 1)), 0, 0};  // one palette, of 2^bits colours
  append_colors(header, palette_.colors(), bits);
  if (options_.plays != 1) {
    header += "\x21\xFF\x0BNETSCAPE2.0\x03\x01";
    append_word(header, std::max(0, options_.plays - 1));  // it counts the plays after the first
    header += '\0';
  }
  return header;
}

void GifEncoder::write(std::string_view bytes) {
  constexpr size_t small_file = 1 << 18;
  if (file_.size() > 0) return file_.write(bytes);
  if ((unwritten_ += bytes).size() > small_file) {
    file_.write(header(Palette::most_colors + 1) + unwritten_);
  }
}

void GifEncoder::add(GifFrame& frame, int64_t delay) {
  if (has_one_palette() && frame.pixels.empty() &&
      palette_.grow(frame.colors, lossiness_.colors, lossiness_.drift)) {
    palette_.map(frame.runs, indices_);
    return indexed_.add(frame.area, indices_, delay);
  }
  if (has_one_palette()) give_up_the_palette();
  const Rect& area = frame.area;
  if (frame.pixels.empty()) {
    expanded_.resize(std::max<size_t>(expanded_.size(), area.area()));
    FlatColor* out = expanded_.data();
    for (const auto& [color, length] : frame.runs) out = std::fill_n(out, length, color);
  }
  const auto pixels = std::span(frame.pixels.empty() ? expanded_ : frame.pixels).first(area.area());
  for (int y = 0; y < area.height(); ++y) {
    undo_drift(pixels.subspan(size_t{1} * y * area.width(), area.width()),
               colored_->latest(area.left, area.top + y), lossiness_.drift);
  }
  colored_->add(area, pixels, delay);
}

/// A pixel that has not changed is left clear, so it never flickers, whatever the palettes are.
void GifEncoder::give_up_the_palette() {
  coders_.resize(std::min<size_t>(options_.jobs, cels_in_a_group), LossyCoder(lossiness_));
  const auto take = [this](const Cel& cel, std::vector<FlatColor>& wanted,
                           std::span<const FlatColor> shown) {
    clear_unchanged(wanted, shown.data());
    waiting_.push_back({cel, std::move(wanted)});
    if (!spare_.empty()) {
      wanted = std::move(spare_.back());
      spare_.pop_back();
    }
    pixels_waiting_ += cel.area.area();
    // The first cel goes alone, so that the others have its palette to try.
    if (!scene_ || waiting_.size() == cels_in_a_group || pixels_waiting_ > pixels_in_a_group) {
      write_waiting();
    }
  };
  colored_.emplace(
      indexed_, [&](uint8_t index) { return palette_.colors()[index]; }, take);
}

void GifEncoder::write_waiting() {
  const ScenePalette before = scene_.value_or(ScenePalette{});
  scene_ = before;
  std::vector<CodedCel> coded(waiting_.size());
  for_each_in_order(
      waiting_.size(), static_cast<int>(coders_.size()),
      [&](size_t i, int worker) { coded[i] = coders_[worker].code(waiting_[i], before); },
      [&](size_t i) {
        write(header_of(waiting_[i].cel, coded[i].colors));
        write(coded[i].bytes);
        const bool is_large = 4 * waiting_[i].cel.area.area() >= bounds_.area();
        if (coded[i].new_palette && is_large) scene_ = std::move(coded[i].new_palette);
      });
  for (LossyCel& cel : waiting_) spare_.push_back(std::move(cel.pixels));
  waiting_.clear();
  pixels_waiting_ = 0;
}

void GifEncoder::finish() {
  if (colored_) {
    colored_->finish(options_.plays != 1);
    write_waiting();
  } else {
    indexed_.finish(options_.plays != 1);
  }
  write(";");
  if (file_.size() == 0) return file_.write(header(palette_.colors().size()) + unwritten_);
  file_.overwrite(0, header(Palette::most_colors + 1));
}

}  // namespace hazumi
