#include "sim/load/sheet/loose_art.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/load/sheet/frame_names.hpp"
#include "sim/load/sheet/tag_match.hpp"
#include "sim/load/sheet/tag_player.hpp"

namespace hazumi {

namespace {

bool is_art_file(const std::string& path) {
  return is_among(extension_of(path), ".png .apng .gif .aseprite .ase");
}

struct ArtFile {
  std::shared_ptr<const ImageFile> image;
  StripName title;
  bool is_strip = false;

  bool is_still() const { return image->milliseconds.front() == 0; }
  bool is_marked() const {
    return title.frames > 0 || (title.cell_width > 0 && title.cell_height > 0);
  }
};

/// A wide picture is a strip, and so are all of its height. One of a numbered series is more likely
/// a frame, and must be wider to count.
void find_strips(std::vector<ArtFile>& art) {
  std::map<std::string, int> members;
  for (const ArtFile& file : art) ++members[split_name(file.title.name).stem];
  std::set<int> heights;
  for (const ArtFile& file : art) {
    const auto [stem, number] = split_name(file.title.name);
    const bool is_in_series = number && members[stem] > 1;
    const bool is_wide = file.image->width >= (is_in_series ? 4 : 2) * file.image->height;
    if (file.is_still() && is_wide && !file.is_marked()) heights.insert(file.image->height);
  }
  for (ArtFile& file : art) {
    file.is_strip = file.is_still() && (file.is_marked() || heights.contains(file.image->height));
  }
}

/// Stills come first, so that a preview of the same name does not take a strip's place.
std::vector<ArtFile> art_at(const std::string& path, FileCache& files) {
  const std::filesystem::path place(path);
  std::vector<ArtFile> art;
  if (!is_folder(path)) {
    art.push_back({files.image(path), read_strip_name(place.filename().string())});
  }
  int64_t pixels = 0;
  for (const std::string& name : art.empty() ? files_under(path) : std::vector<std::string>{}) {
    if (!is_art_file(name)) continue;
    art.push_back({files.image((place / name).string()), read_strip_name(name)});
    const ImageFile& image = *art.back().image;
    limits::sheet_pixels.check(pixels += image.pixels());
  }
  if (art.empty()) throw Error("there is no PNG, GIF or Aseprite file in " + in_quotes(path));
  std::stable_partition(art.begin(), art.end(), std::mem_fn(&ArtFile::is_still));
  find_strips(art);
  return art;
}

class ArtCutter {
 public:
  ArtCutter(const std::string& path, std::optional<Grid> cell) : sheet_{path}, cell_(cell) {}

  Sheet cut(const std::vector<ArtFile>& art) {
    std::vector<std::string> names;  // of the stills that are one frame each, which come first
    std::vector<std::pair<const ArtFile*, Grid>> others;
    for (const ArtFile& file : art) {
      const Grid grid = grid_of(file);
      if (grid.count() == 1 && file.is_still()) {
        add_cell(file, 0, grid.cell(0));
        names.push_back(file.title.name + ".png");
      } else {
        others.emplace_back(&file, grid);
      }
    }
    sheet_.tags = tags_by_name(names);
    for (const auto& [file, grid] : others) add_animation(*file, grid, art.size() > 1);
    limits::named_tables.check(std::ssize(sheet_.tags));
    if (art.size() > 1) drop_common_start();
    stand_on_one_spot();
    return std::move(sheet_);
  }

 private:
  Grid grid_of(const ArtFile& file) {
    const int width = file.image->width;
    const int height = file.image->height;
    const StripName& title = file.title;
    std::vector<Grid> choices;
    if (file.is_still() && title.frames > 0) choices.push_back({width / title.frames, height});
    if (file.is_still()) choices.push_back({title.cell_width, title.cell_height});
    if (file.is_still() && cell_) choices.push_back(*cell_);
    const size_t told = choices.size();
    if (file.is_strip) choices.push_back({height, height});
    for (size_t i = 0; i < choices.size(); ++i) {
      Grid& grid = choices[i];
      if (grid.cell_width == 0 || grid.cell_height == 0 || width % grid.cell_width != 0 ||
          height % grid.cell_height != 0) {
        continue;
      }
      grid.fit(*file.image);
      if (i >= told && grid.count() > 1 && sheet_.guessed_side == 0) sheet_.guessed_side = height;
      return grid;
    }
    if (file.is_strip && width >= 2 * height) {
      sheet_.warnings.push_back(
          {{file.image->path},
           fmt::format("this {}x{} picture is taken for one frame", width, height),
           "if it is a strip, give the size of a frame in sprite.cell, or in its name as (32x48)"});
    }
    return {.cell_width = width, .cell_height = height, .columns = 1, .rows = 1};
  }

  int add_cell(const ArtFile& file, int frame, const Rect& source) {
    limits::tag_frames.check(sheet_.count() + 1);
    const Box whole = to_box({0, 0, source.width(), source.height()});
    sheet_.atlas.push_back({.image = file.image,
                            .source = source,
                            .canvas = whole,
                            .feet = {whole.right / 2, whole.bottom},
                            .milliseconds = file.image->milliseconds[frame],
                            .frame = file.is_still() ? std::nullopt : std::optional(frame)});
    return sheet_.count() - 1;
  }

  void add_animation(const ArtFile& file, const Grid& grid, bool is_among_others) {
    const int first = sheet_.count();
    Tag whole{file.title.name.empty() ? "all" : file.title.name};
    for (int frame = 0; frame < std::ssize(file.image->milliseconds); ++frame) {
      for (int i = 0; i < grid.count(); ++i) {
        whole.cycle.push_back(add_cell(file, frame, grid.cell(i)));
      }
    }
    std::vector<AsepriteFile::Tag> ranges;
    if (is_aseprite(file.image->bytes)) ranges = read_aseprite_file(file.image->bytes).tags;
    const int last = static_cast<int>(whole.cycle.size()) - 1;
    std::erase_if(ranges, [&](const auto& range) { return range.from > std::min(range.to, last); });
    for (AsepriteFile::Tag& range : ranges) {
      range.from += first;
      range.to = first + std::min(range.to, last);
      if (is_among_others) range.name = whole.name + '/' + range.name;
    }
    for (Tag& tag : ranges.empty() ? std::vector{whole} : played_tags(ranges)) {
      sheet_.tags.push_back(std::move(tag));
    }
  }

  /// "knight_run" and "knight_wall_run" become "run" and "wall_run", so that the first is the whole
  /// name that a clip prefers.
  void drop_common_start() {
    std::string_view common = sheet_.tags.front().name;
    for (const Tag& tag : sheet_.tags) {
      common = common.substr(0, std::ranges::mismatch(common, tag.name).in1 - common.begin());
    }
    const size_t length = common.find_last_of(" _-/") + 1;
    if (sheet_.tags.size() == 1 || std::ranges::any_of(sheet_.tags, [&](const Tag& tag) {
          return tag.name.size() == length;
        })) {
      return;
    }
    for (Tag& tag : sheet_.tags) tag.name.erase(0, length);
  }

  /// Pictures of other sizes are lined up with the standing one, in which `sprite.anchor` is.
  void stand_on_one_spot() {
    const Tag* stand = match_tag(sheet_, Role::stand, "");
    if (stand == nullptr) stand = match_tag(sheet_, Role::walk, "");
    const Vec2 feet =
        sheet_.atlas[(stand != nullptr ? *stand : sheet_.tags.front()).cycle.front()].feet;
    for (SheetCell& cell : sheet_.atlas) {
      cell.canvas = cell.canvas + (feet - cell.feet);
      cell.feet = feet;
    }
  }

  Sheet sheet_;
  std::optional<Grid> cell_;
};

}  // namespace

Sheet read_loose_art(const std::string& path, std::optional<Grid> cell, FileCache& files) {
  const std::vector<ArtFile> art = art_at(path, files);
  if (!is_folder(path) && art.front().is_still() && !art.front().is_strip && !cell) {
    throw Error(in_quotes(path) + " is an image, not an atlas or a strip",
                "a plain grid goes in sprite.image");
  }
  limits::sheet_pixels.check(art.front().image->pixels());
  return ArtCutter(path, cell).cut(art);
}

bool is_loose_art(const std::string& path) { return is_folder(path) || is_art_file(path); }

std::vector<std::shared_ptr<const ImageFile>> unmarked_strips(const std::string& path,
                                                              FileCache& files) {
  std::vector<std::shared_ptr<const ImageFile>> strips;
  for (const ArtFile& file : art_at(path, files)) {
    if (file.is_strip && !file.is_marked()) strips.push_back(file.image);
  }
  return strips;
}

}  // namespace hazumi
